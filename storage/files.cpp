#include "storage/files.hpp"

#include "storage/sqlite.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>
#include <thread>

namespace ciphertally {

FileError system_error(ErrorCode code, const Path& file, std::string_view act) {
    const int number = errno;
    std::string cause = std::generic_category().message(number);
    cause.front() = static_cast<char>(std::tolower(cause.front()));
    return {code, file, "cannot be " + std::string(act) + ": " + cause,
            number == ENOENT ? FileError::Kind::missing : FileError::Kind::other};
}

Path followed(const Path& file) {
    std::error_code none;
    const Path target = std::filesystem::is_symlink(file, none) ? std::filesystem::canonical(file, none) : Path();
    return target.empty() ? file : target;
}

Path folder_of(const Path& file) {
    return file.has_parent_path() ? file.parent_path() : Path(".");
}

void make_folder(const Path& folder) {
    std::error_code unknown;
    std::filesystem::create_directories(folder, unknown);
    if (access((folder / ".").c_str(), W_OK) != 0) {
        throw system_error(ErrorCode::invalid_input, folder, "written");
    }
}

InputFile::InputFile(Path file) : file_(std::move(file)) {
    if (sqlite::is_database(file_)) {
        throw FileError(ErrorCode::invalid_input, file_,
                        "is an election file or another database, where a plain file is needed",
                        FileError::Kind::database);
    }
    descriptor_ = open(file_.c_str(), O_RDONLY | O_CLOEXEC);
    if (descriptor_ < 0) {
        throw system_error(ErrorCode::invalid_input, file_, "read");
    }
}

InputFile::~InputFile() {
    close(descriptor_);
}

std::size_t InputFile::read(std::span<std::uint8_t> buffer) {
    std::size_t filled = 0;
    while (filled < buffer.size()) {
        const ssize_t count = ::read(descriptor_, &buffer[filled], buffer.size() - filled);
        if (count == 0) {
            break;
        }
        if (count > 0) {
            filled += count;
        } else if (errno != EINTR) {
            throw system_error(ErrorCode::invalid_input, file_, "read");
        }
    }
    return filled;
}

SecretBytes read_file(const Path& file, std::size_t most_bytes) {
    InputFile input(file);
    SecretBytes contents;
    for (std::size_t filled = 0; filled == contents.size();) {
        contents.resize(std::min(2 * filled + 4096, most_bytes + 1));
        filled += input.read(std::span(contents).subspan(filled));
        if (filled > most_bytes) {
            throw FileError(ErrorCode::invalid_input, file,
                            "is longer than the " + std::to_string(most_bytes) + " bytes that such a file can have");
        }
        if (filled < contents.size()) {
            contents.resize(filled);
            break;
        }
    }
    return contents;
}

FileLock::FileLock(const Path& file, Progress& progress)
    : descriptor_(open(folder_of(followed(file)).c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC)) {
    try {
        while (descriptor_ < 0 || flock(descriptor_, LOCK_EX | LOCK_NB) != 0) {
            if (errno != EWOULDBLOCK) {
                throw system_error(ErrorCode::storage, file, "locked");
            }
            progress.wait_for("another program to finish with " + file.string());
            progress.check();
            std::this_thread::sleep_for(std::chrono::milliseconds(20));
        }
    } catch (const Error&) {
        close(descriptor_);
        throw;
    }
    progress.wait_for({});
}

FileLock::~FileLock() {
    close(descriptor_);
}

TemporaryFolder::TemporaryFolder() {
    std::error_code none;
    const Path parent = std::filesystem::temp_directory_path(none);
    std::string pattern = ((none ? Path("/tmp") : parent) / "ciphertally-XXXXXX").string();
    if (mkdtemp(pattern.data()) == nullptr) {
        throw system_error(ErrorCode::storage, pattern, "written");
    }
    path_ = pattern;
}

TemporaryFolder::~TemporaryFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

} // namespace ciphertally
