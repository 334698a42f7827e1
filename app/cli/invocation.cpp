#include "app/cli/command.hpp"
#include "app/cli/terminal.hpp"
#include "app/text/escaping.hpp"
#include "app/text/names.hpp"
#include "app/text/numbers.hpp"

#include <charconv>

namespace ciphertally::cli {
namespace {

constexpr std::size_t most_passphrase_bytes = 1U << 16;

/// The arguments that name a file, which another argument may not overwrite.
constexpr std::array file_arguments = {"DB",           "COPY",
                                       "BOARD",        "RECORD",
                                       "PACKET",       "REPLY",
                                       "--definition", "--roll",
                                       "--codes",      "--key",
                                       "--out",        "--challenge",
                                       "--report",     "--extends",
                                       "--merge",      "--votes",
                                       "--turnout",    "--passphrase-file",
                                       "--letters",    "--remind",
                                       "--receipt",    "--tracking-codes",
                                       "--results",    "--find-file",
                                       "--checkpoint"};

bool are_one_file(const Path& first, const Path& second) {
    std::error_code failure;
    const auto resolved = [&](const Path& file) {
        return std::filesystem::weakly_canonical(std::filesystem::absolute(file, failure), failure);
    };
    return std::filesystem::equivalent(first, second, failure) || (resolved(first) == resolved(second) && !failure);
}

/// Without the byte-order mark and line ends that an editor may add.
std::vector<SecretBytes> passphrases_in(const Path& file) {
    const SecretBytes contents = read_file(file, most_passphrase_bytes);
    const auto ends_line = [](std::uint8_t byte) { return byte == '\n' || byte == '\r'; };
    auto start = contents.begin() + (text_of(contents).starts_with("\xef\xbb\xbf") ? 3 : 0);
    if (start == contents.end() || ends_line(*start)) {
        throw FileError(ErrorCode::invalid_input, file, "its first line, the passphrase, is empty");
    }
    std::vector<SecretBytes> lines;
    while (start != contents.end()) {
        const auto end = std::find_if(start, contents.end(), ends_line);
        lines.emplace_back(start, end);
        start = std::find_if_not(end, contents.end(), ends_line);
    }
    return lines;
}

SecretBytes ask_passphrase(const Path& key, bool is_new) {
    SecretBytes passphrase = ask_secret("Passphrase for " + key.string() + ": ", "--passphrase-file");
    require(!is_new || passphrase == ask_secret("The same again: ", "--passphrase-file"), ErrorCode::invalid_input,
            "the two passphrases differ");
    return passphrase;
}

} // namespace

const std::vector<std::string>& Invocation::texts(std::string_view name) const {
    static const std::vector<std::string> none;
    const auto found = values_.find(name);
    return found == values_.end() ? none : found->second;
}

std::string Invocation::text(std::string_view name, std::string_view fallback) const {
    return has(name) ? texts(name).back() : std::string(fallback);
}

std::vector<std::uint64_t> Invocation::numbers(std::string_view name) const {
    std::vector<std::uint64_t> values;
    for (const std::string& typed : texts(name)) {
        const auto [end, error] = std::from_chars(typed.data(), typed.data() + typed.size(), values.emplace_back());
        if (error != std::errc() || end != typed.data() + typed.size() || values.back() == 0) {
            throw Error(ErrorCode::invalid_input, std::string(name) +
                                                      (error == std::errc::result_out_of_range
                                                           ? " cannot be as large as "
                                                           : " takes a positive whole number in plain digits, not ") +
                                                      in_quotes(typed));
        }
    }
    return values;
}

std::uint64_t Invocation::number(std::string_view name, std::uint64_t fallback) const {
    return has(name) ? numbers(name).back() : fallback;
}

std::uint64_t Invocation::amount(std::string_view name, std::uint64_t fallback) const {
    return text(name) == "0" ? 0 : number(name, fallback);
}

std::optional<Digest> Invocation::digest(std::string_view name) const {
    if (!has(name)) {
        return std::nullopt;
    }
    const std::optional<Digest> hash = parse_hash(text(name));
    if (!hash) {
        throw Error(ErrorCode::invalid_input, std::string(name) + " takes 64 hexadecimal digits");
    }
    return hash;
}

std::vector<Path> Invocation::paths(std::string_view name) const {
    return {texts(name).begin(), texts(name).end()};
}

Path Invocation::target(std::string_view name, std::string_view ending) const {
    if (text(name).empty()) {
        throw Error(ErrorCode::invalid_input, std::string(name) + " needs the name of a file");
    }
    require_true_ending(path(name), ending);
    for (const std::string_view other : file_arguments) {
        for (const Path& file : other == name ? std::vector<Path>() : paths(other)) {
            if (are_one_file(file, path(name))) {
                throw FileError(ErrorCode::invalid_input, path(name),
                                "is given as both " + std::string(name) + " and " + std::string(other) +
                                    "; choose another name for one");
            }
        }
    }
    return path(name);
}

Path Invocation::output(std::string_view name, std::string_view ending) const {
    require_writable(target(name, ending), overwrite());
    return path(name);
}

void Invocation::require_either(std::string_view first, std::string_view second) const {
    if (has(first) == has(second)) {
        throw Error(ErrorCode::invalid_input, "give either " + std::string(first) + " or " + std::string(second) +
                                                  (has(first) ? ", not both" : ""));
    }
}

void Invocation::require_consent(std::string_view word, std::string_view what) const {
    if (is_attended() && !has("--force")) {
        const auto answer = ask("Type " + in_quotes(word) + " to " + std::string(what) + ": ");
        require(folded_name(answer.value_or("")) == word, ErrorCode::refused, "nothing was changed");
    }
}

Choice Invocation::choice() const {
    return parse_choice(text("--scheme", default_scheme), number("--security", default_security));
}

std::optional<Reserve> Invocation::reserve() const {
    if (!has("--reserve") && !has("--reserve-weight")) {
        return std::nullopt;
    }
    return Reserve{amount("--reserve"), amount("--reserve-weight", amount("--reserve"))};
}

FormatVersion Invocation::version() const {
    return format_numbered(number("--record-version")).value_or(newest_format);
}

Evidence Invocation::evidence() const {
    return {digest("--head"), paths("--receipt"),
            has("--checkpoint") ? std::optional(CheckpointFile{target("--checkpoint")}) : std::nullopt};
}

SecretBytes Invocation::passphrase(bool is_new) const {
    return has("--passphrase-file") ? passphrases_in(path("--passphrase-file")).front()
                                    : ask_passphrase(path("--key"), is_new);
}

std::vector<SecretBytes> Invocation::passphrases() const {
    const std::vector<Path> keys = paths("KEY");
    std::vector<SecretBytes> all =
        has("--passphrase-file") ? passphrases_in(path("--passphrase-file")) : std::vector<SecretBytes>();
    if (all.size() > 1 && all.size() != keys.size()) {
        throw FileError(ErrorCode::invalid_input, path("--passphrase-file"),
                        "needs a line for each key file, or one for all");
    }
    for (std::error_code unknown; all.size() < keys.size();) {
        const Path& key = keys[all.size()];
        all.push_back(has("--passphrase-file") ? all.front()
                                               : ask_passphrase(key, !std::filesystem::exists(key, unknown)));
    }
    return all;
}

} // namespace ciphertally::cli
