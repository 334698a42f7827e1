#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace ciphertally::testing {

struct Outcome {
    int status = 0; ///< The exit status, or minus the signal that ended the process.
    std::string out;
    std::string err;
};

struct Confinement {
    std::string input;
    std::optional<std::size_t> file_bytes;   ///< No file may grow past this, as on a full disk.
    std::optional<std::size_t> memory_bytes; ///< Of data.
    std::optional<std::size_t> cpu_seconds;
    std::optional<std::size_t> open_files;
    bool unprivileged = false; ///< So that permissions bind, even where the tests run as root.
    bool on_terminal = false;  ///< The input is typed at one.
};

/// A running program.
class Process {
public:
    Process(std::vector<std::string> command, const std::filesystem::path& folder, const Confinement& confinement = {});
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process();

    bool is_running();
    /// What it has written to standard error so far.
    std::string errors() const;
    /// And to standard output.
    std::string output() const;
    int id() const { return id_; }
    void send(int signal) const;
    Outcome wait();

private:
    int id_ = -1;
    std::optional<int> status_;
    int keyboard_ = -1;
    std::FILE* in_;
    std::FILE* out_;
    std::FILE* err_;
};

} // namespace ciphertally::testing
