#pragma once

#include "storage/files.hpp"

namespace ciphertally {

/// The bytes of a file, or of standard input, which can be read in any order and again. For one thread at a time.
class GivenFile {
public:
    /// Standard input is kept, as far as it has been read, in a nameless temporary file that goes with the process.
    static constexpr std::uint64_t most_input_bytes = 64ULL << 30;

    [[nodiscard]] static bool is_standard_input(const Path& file) { return file == "-"; }
    /// What an error calls it.
    [[nodiscard]] static Path name_of(const Path& file) { return is_standard_input(file) ? "standard input" : file; }

    /// Refuses a database, as InputFile does. The progress can cancel a wait for input.
    GivenFile(const Path& file, Progress& progress);
    GivenFile(const GivenFile&) = delete;
    GivenFile& operator=(const GivenFile&) = delete;
    ~GivenFile();

    [[nodiscard]] const Path& name() const { return name_; }
    [[nodiscard]] Progress& progress() const { return progress_; }
    /// Waits for the end of standard input.
    [[nodiscard]] std::uint64_t size() const;
    /// Fills as much of the buffer as the file has from there on.
    std::size_t read(std::uint64_t offset, std::span<std::uint8_t> buffer) const;

private:
    Path name_;
    Progress& progress_;
    bool is_input_;
    int descriptor_ = -1;
};

/// A temporary file without a name, which no other user can reach and which goes even if the process is killed.
class Spool {
public:
    Spool();
    Spool(const Spool&) = delete;
    Spool& operator=(const Spool&) = delete;
    ~Spool();

    [[nodiscard]] std::uint64_t size() const { return size_; }
    void append(ByteView bytes);
    /// May be called while another thread appends.
    std::size_t read(std::uint64_t offset, std::span<std::uint8_t> buffer) const;

private:
    Path folder_;
    int descriptor_ = -1;
    std::uint64_t size_ = 0;
};

} // namespace ciphertally
