#pragma once

#include "storage/unpacking.hpp"

#include <memory>
#include <optional>

struct archive;

namespace ciphertally {

/// libarchive, over one layer of one kind of packing. It never starts another program.
class ArchiveReader {
public:
    ArchiveReader(const GivenFile& file, Packing packing);
    ArchiveReader(const ArchiveReader&) = delete;
    ArchiveReader& operator=(const ArchiveReader&) = delete;
    ~ArchiveReader();

    /// Turns to the next plain file, and gives its name with its folders. A stream counts as one file.
    [[nodiscard]] std::optional<Path> next_file();
    /// Fills as much of the buffer as that file has left.
    [[nodiscard]] std::size_t read(std::span<std::uint8_t> buffer);
    /// How many of the packed bytes have been fetched.
    [[nodiscard]] std::uint64_t fetched() const { return fetched_; }

private:
    void allow_only(Packing packing);
    void open();
    /// For the library's callbacks, through which no exception may pass.
    [[nodiscard]] std::int64_t guarded(const std::function<std::int64_t()>& action) noexcept;
    [[noreturn]] void fail() const;

    const GivenFile& file_;
    Bytes block_;
    std::uint64_t offset_ = 0;
    std::uint64_t fetched_ = 0;
    std::exception_ptr failure_;
    std::unique_ptr<archive, int (*)(archive*)> archive_;
};

/// `detail` is the unpacking library's own word, if it has one.
[[nodiscard]] FileError damaged_archive(const Path& file, const char* detail);

} // namespace ciphertally
