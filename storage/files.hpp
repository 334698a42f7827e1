#pragma once

#include "crypto/arithmetic/bytes.hpp"
#include "crypto/arithmetic/progress.hpp"

#include <filesystem>

namespace ciphertally {

using Path = std::filesystem::path;

/// An Error about one file, worded "file: cause".
class FileError : public Error {
public:
    /// The causes that a caller can do something about.
    enum class Kind { other, exists, missing, damaged, locked, database };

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
        std::throw_with_nested(
            FileError(error.code(), file, error.what(), named != nullptr ? named->kind() : FileError::Kind::other));
    }
}

/// For the failure that errno holds. `act` is "read" or "written".
[[nodiscard]] FileError system_error(ErrorCode code, const Path& file, std::string_view act);

/// Where a symbolic link leads; any other name stays as it is.
[[nodiscard]] Path followed(const Path& file);

[[nodiscard]] Path folder_of(const Path& file);
/// Makes the folder if it is missing, and throws unless files can be written in it.
void make_folder(const Path& folder);

/// An open file, read from start to end. It refuses a database, which only SQLite may open: see sqlite::is_database().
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
    int descriptor_ = -1;
};

/// A whole small file. Throws ErrorCode::invalid_input if it is missing or longer than `most_bytes`.
[[nodiscard]] SecretBytes read_file(const Path& file, std::size_t most_bytes);

/// Keeps out other holders of the same lock, in any process. It is on the file's folder, because the file itself is
/// replaced when it changes.
class FileLock {
public:
    FileLock(const Path& file, Progress& progress);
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
