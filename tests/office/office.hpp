#pragma once

#include "tests/support/files.hpp"
#include "tests/support/process.hpp"
#include "tests/support/reasons.hpp"

#include <map>

namespace ciphertally::testing {

using Arguments = std::vector<std::string>;

std::vector<std::string> split(std::string_view text, char separator);

/// A folder in which someone runs `ciphertally`. It starts with a passphrase file, which every command is given, and
/// with a definition and a roll.
struct Office : ScratchFolder {
    Office();

    /// The program and its arguments. `line` is split at spaces.
    Arguments command(std::string_view line, const Arguments& more = {}) const;
    Outcome run(std::string_view line, const Arguments& more = {}, const Confinement& confinement = {}) const;
    /// With one of the mishaps of mishaps.cpp.
    Arguments command_with(const std::string& mishap, std::string_view line) const;
    Outcome run_with(const std::string& mishap, std::string_view line) const;

    /// Requires that the command succeeds, and returns its output.
    std::string ok(std::string_view line, const Arguments& more = {}) const;
    /// Checks that the command ends with this status and says these words or gives this reason, and that it changed no
    /// file.
    void refuses(std::string_view line, int status, const std::string& words,
                 const Confinement& confinement = {}) const;

    void refuses(std::string_view line, int status, const Wording& reason, const Confinement& confinement = {}) const;

    /// Runs `new`, `keygen` and `open` for e.db, with codes.csv and e.key.
    void open_election(const std::string& options = "--roll roll.csv") const;
    /// Creates e.db for so many numbered voters and one contest, "c", with the options "a" and "b".
    void create_plain(std::size_t voters, const std::string& scheme = "paillier") const;
    /// Opens that election, and writes a ballot for each voter to box/<number>.
    void fill_box(std::size_t voters) const;

    /// The tracking codes of e.db in order, from the board's lines and not from its index.
    std::vector<std::string> codes_on_board() const;

    std::string code_of(const std::string& voter) const;
    /// Returns the tracking code.
    std::string vote(const std::string& voter, const std::string& choices, const std::string& out,
                     const std::string& board = "e.db") const;

    std::string read(std::string_view name) const { return contents_of(path() / name); }
    /// Copies a file from another office, as one would send it.
    void receive(const Office& sender, const std::string& name) const { write(name, sender.read(name)); }
    std::map<std::string, std::string> all_files() const;

private:
    /// Returns what the command said.
    std::string refusal_of(std::string_view line, int status, const Confinement& confinement) const;
};

} // namespace ciphertally::testing
