#pragma once

#include "tests/support/files.hpp"
#include "tests/support/process.hpp"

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
    /// Requires that the command succeeds, and returns its output.
    std::string ok(std::string_view line, const Arguments& more = {}) const;
    /// Checks that the command ends with this status and says these words, and that it changed no file.
    void refuses(std::string_view line, int status, const std::string& words,
                 const Confinement& confinement = {}) const;

    /// Runs `new`, `keygen` and `open` for e.db, with codes.csv and e.key.
    void open_election(const std::string& options = "--roll roll.csv") const;
    std::string code_of(const std::string& voter) const;
    /// Returns the tracking code.
    std::string vote(const std::string& voter, const std::string& choices, const std::string& out,
                     const std::string& board = "e.db") const;

    std::string read(std::string_view name) const { return contents_of(path() / name); }
    /// Copies a file from another office, as one would send it.
    void receive(const Office& sender, const std::string& name) const { write(name, sender.read(name)); }
    std::map<std::string, std::string> all_files() const;
};

} // namespace ciphertally::testing
