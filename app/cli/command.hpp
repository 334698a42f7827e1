#pragma once

#include "app/election/board/entries/fields.hpp"
#include "app/election/trustees/closed_board.hpp"
#include "crypto/schemes/catalogue.hpp"
#include "storage/new_file.hpp"

#include <functional>

// The commands are plain data, from which the parser and the help are made.

namespace ciphertally::cli {

enum class Exit {
    done = 0,
    refused = 1,    ///< A check failed, or a ballot was refused.
    unusable = 2,   ///< Wrong usage or unreadable input.
    unfinished = 3, ///< The audit found nothing wrong, but the election is not finished.
    interrupted = 130,
};

struct Argument {
    enum class Count { optional, required, any, some };

    std::string name;  ///< "--voters", or "DB" for one that is known by its place.
    std::string value; ///< What an option takes, such as "N" or "FILE"; empty for a flag.
    std::string help;
    Count count = Count::optional;
    std::vector<std::string> words; ///< If any, the only values that it takes.
};

/// What the user typed for one command. Accessors throw ErrorCode::invalid_input for a value that does not suit.
class Invocation {
public:
    using Values = std::map<std::string, std::vector<std::string>, std::less<>>;

    Invocation(Values values, Progress& progress) : values_(std::move(values)), progress_(progress) {}

    [[nodiscard]] bool has(std::string_view name) const { return !texts(name).empty(); }
    [[nodiscard]] const std::vector<std::string>& texts(std::string_view name) const;
    [[nodiscard]] std::string text(std::string_view name, std::string_view fallback = {}) const;
    [[nodiscard]] std::vector<std::uint64_t> numbers(std::string_view name) const;
    [[nodiscard]] std::uint64_t number(std::string_view name, std::uint64_t fallback = 0) const;
    /// The same, where 0 will do.
    [[nodiscard]] std::uint64_t amount(std::string_view name, std::uint64_t fallback = 0) const;
    [[nodiscard]] std::optional<Digest> digest(std::string_view name) const;
    [[nodiscard]] Path path(std::string_view name) const { return text(name); }
    [[nodiscard]] std::vector<Path> paths(std::string_view name) const;

    /// A file to write. Throws if it may not be, or if the command line also names it for something else: --force
    /// never lets an export or a reply replace the election or the key that it comes from. `ending` is that
    /// of the kind of document that will be written, if it is one.
    [[nodiscard]] Path output(std::string_view name, std::string_view ending = {}) const;
    /// The same, for a file whose writer judges for itself whether it may be replaced.
    [[nodiscard]] Path target(std::string_view name, std::string_view ending = {}) const;
    [[nodiscard]] Overwrite overwrite() const { return has("--force") ? Overwrite::allow : Overwrite::refuse; }

    /// Before what cannot be undone: has a person at a terminal type the word, unless --force is given. Throws
    /// ErrorCode::refused if they do not.
    void require_consent(std::string_view word, std::string_view what) const;
    /// Throws unless exactly one of the two was given.
    void require_either(std::string_view first, std::string_view second) const;

    /// From --scheme and --security.
    [[nodiscard]] Choice choice() const;

    /// From --reserve and --reserve-weight, if either is given.
    [[nodiscard]] std::optional<Reserve> reserve() const;
    /// From --record-version.
    [[nodiscard]] FormatVersion version() const;
    /// From --head, --receipt and --checkpoint.
    [[nodiscard]] Evidence evidence() const;
    /// For the file --key: from --passphrase-file, or else from a prompt, which asks twice for a new one.
    [[nodiscard]] SecretBytes passphrase(bool is_new) const;

    /// For each file of KEY likewise. The passphrase file has a line for each, or one for all.
    [[nodiscard]] std::vector<SecretBytes> passphrases() const;
    [[nodiscard]] Progress& progress() const { return progress_; }

private:
    Values values_;
    Progress& progress_;
};

struct Command {
    std::string name; ///< "cast", or "trustee start".
    std::string summary;
    std::string example; ///< Without the program's name.
    std::vector<Argument> arguments;
    std::function<Exit(const Invocation&)> run; ///< Empty for a name that only gathers others.
};

/// Every command, in the order of the help.
[[nodiscard]] std::vector<Command> commands();

/// The options that every command takes.
[[nodiscard]] std::vector<Argument> common_arguments();

[[nodiscard]] std::vector<Command> inspect_commands();
[[nodiscard]] std::vector<Command> setup_commands();
[[nodiscard]] std::vector<Command> voter_commands();
[[nodiscard]] std::vector<Command> voting_commands();
[[nodiscard]] std::vector<Command> network_commands();
[[nodiscard]] std::vector<Command> outcome_commands();
[[nodiscard]] std::vector<Command> backup_commands();
[[nodiscard]] std::vector<Command> mock_commands();
[[nodiscard]] std::vector<Command> trustee_commands();
[[nodiscard]] std::vector<Command> compare_commands();
[[nodiscard]] std::vector<Command> lab_commands();

// Arguments that several commands share.
[[nodiscard]] Argument election_argument();
[[nodiscard]] Argument board_argument();
[[nodiscard]] Argument key_argument();
[[nodiscard]] Argument scheme_argument();
[[nodiscard]] Argument security_argument();
[[nodiscard]] Argument format_argument();
[[nodiscard]] Argument json_argument();
[[nodiscard]] Argument head_argument();
[[nodiscard]] Argument receipt_argument();
[[nodiscard]] Argument version_argument();

/// Parses the command line, runs its command, and turns any error into a sentence and a status.
[[nodiscard]] Exit run(int argc, const char* const* argv);

} // namespace ciphertally::cli
