#pragma once

#include "crypto/arithmetic/bytes.hpp"
#include "crypto/arithmetic/error.hpp"

#include <filesystem>

namespace ciphertally {

using Path = std::filesystem::path;

enum class Overwrite { refuse, allow };
enum class Readers { anyone, owner };

/// An Error about one file, worded "file: cause".
class FileError : public Error {
public:
    /// The causes that a caller can do something about.
    enum class Kind { other, exists, missing, damaged };

    FileError(ErrorCode code, const Path& file, std::string_view cause, Kind kind = Kind::other)
        : Error(code, file.string() + ": " + std::string(cause)), file_(file), cause_(cause), kind_(kind) {}

    [[nodiscard]] const Path& file() const { return file_; }
    [[nodiscard]] const std::string& cause() const { return cause_; }
    [[nodiscard]] Kind kind() const { return kind_; }

private:
    Path file_;
    std::string cause_;
    Kind kind_;
};

/// Runs the action, and puts the file's name in front of any error but a cancellation or one that names it already.
template <typename Action>
decltype(auto) naming_file(const Path& file, const Action& action) {
    try {
        return action();
    } catch (const Error& error) {
        const auto* named = dynamic_cast<const FileError*>(&error);
        if (error.code() == ErrorCode::cancelled || (named != nullptr && named->file() == file)) {
            throw;
        }
        std::throw_with_nested(FileError(error.code(), file, error.what()));
    }
}

/// Throws unless a file may be written here. It lets a command fail before its long work and not after.
void require_writable(const Path& file, Overwrite overwrite);

/// An open file, read from start to end.
class InputFile {
public:
    explicit InputFile(Path file);
    InputFile(const InputFile&) = delete;
    InputFile& operator=(const InputFile&) = delete;
    ~InputFile();

    /// Fills as much of the buffer as the file has left.
    std::size_t read(std::span<std::uint8_t> buffer);

private:
    Path file_;
    int descriptor_;
};

/// A whole small file. Throws ErrorCode::invalid_input if it is missing or longer than `most_bytes`.
[[nodiscard]] SecretBytes read_file(const Path& file, std::size_t most_bytes);

/// A file that appears under its name whole and on disk, or not at all. Until commit() it is a draft beside its
/// destination, which the destructor removes.
class NewFile {
public:
    NewFile(Path destination, Overwrite overwrite, Readers readers = Readers::anyone);
    NewFile(const NewFile&) = delete;
    NewFile& operator=(const NewFile&) = delete;
    ~NewFile();

    [[nodiscard]] const Path& draft() const { return draft_; }
    void write(std::string_view text);
    void commit();

private:
    void flush();

    Path destination_;
    Path draft_;
    Overwrite overwrite_;
    int descriptor_ = -1;
    SecretBytes buffer_;
};

void write_file(const Path& file, ByteView contents, Overwrite overwrite, Readers readers = Readers::anyone);

/// Keeps out other holders of the same lock, in any process. It is on the file's folder, because the file itself is
/// replaced when it changes.
class FileLock {
public:
    explicit FileLock(const Path& file);
    FileLock(const FileLock&) = delete;
    FileLock& operator=(const FileLock&) = delete;
    ~FileLock();

private:
    int descriptor_;
};

/// A new folder that only its owner can enter, removed with everything in it by the destructor.
class TemporaryFolder {
public:
    TemporaryFolder();
    TemporaryFolder(const TemporaryFolder&) = delete;
    TemporaryFolder& operator=(const TemporaryFolder&) = delete;
    ~TemporaryFolder();

    [[nodiscard]] const Path& path() const { return path_; }

private:
    Path path_;
};

} // namespace ciphertally
