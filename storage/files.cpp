#include "storage/files.hpp"

#include "crypto/arithmetic/random.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>

namespace ciphertally {
namespace {

constexpr std::size_t buffer_bytes = 1U << 16;

std::string system_cause() {
    std::string cause = std::generic_category().message(errno);
    cause.front() = static_cast<char>(std::tolower(cause.front()));
    return cause;
}

FileError write_error(const Path& file) {
    return FileError(ErrorCode::storage, file, "cannot be written: " + system_cause());
}

FileError exists_error(const Path& file) {
    return FileError(ErrorCode::invalid_input, file, "exists already; choose another name, or replace it with --force");
}

Path folder_of(const Path& file) {
    return file.has_parent_path() ? file.parent_path() : Path(".");
}

/// Where a symbolic link leads, so that the file is replaced and not the link.
Path followed(const Path& file) {
    std::error_code none;
    const Path target = std::filesystem::is_symlink(file, none) ? std::filesystem::canonical(file, none) : Path();
    return target.empty() ? file : target;
}

bool is_taken(const Path& file) {
    struct stat status{};
    return lstat(file.c_str(), &status) == 0;
}

/// Makes a change of name survive a power cut. Not every file system can.
void sync_folder(const Path& folder) {
    const int descriptor = open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (descriptor >= 0) {
        fsync(descriptor);
        close(descriptor);
    }
}

} // namespace

void require_writable(const Path& file, Overwrite overwrite) {
    std::error_code ignored;
    if (std::filesystem::exists(file, ignored) && !std::filesystem::is_regular_file(file, ignored)) {
        throw FileError(ErrorCode::invalid_input, file, "is a folder or a device; give the name of a file");
    }
    if (overwrite == Overwrite::refuse && is_taken(file)) {
        throw exists_error(file);
    }
    if (access(folder_of(file).c_str(), W_OK) != 0) {
        throw write_error(file);
    }
}

InputFile::InputFile(Path file) : file_(std::move(file)), descriptor_(open(file_.c_str(), O_RDONLY | O_CLOEXEC)) {
    if (descriptor_ < 0) {
        throw FileError(ErrorCode::invalid_input, file_, "cannot be read: " + system_cause());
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
            throw FileError(ErrorCode::invalid_input, file_, "cannot be read: " + system_cause());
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

NewFile::NewFile(Path destination, Overwrite overwrite, Readers readers)
    : destination_(std::move(destination)), overwrite_(overwrite) {
    require_writable(destination_, overwrite_);
    destination_ = followed(destination_);
    draft_ = folder_of(destination_) / (".ciphertally-draft-" + to_hex(system_random().bytes(8)));
    descriptor_ =
        open(draft_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, readers == Readers::owner ? 0600 : 0666);
    if (descriptor_ < 0) {
        throw write_error(destination_);
    }
}

NewFile::~NewFile() {
    close(descriptor_);
    unlink(draft_.c_str());
}

void NewFile::write(std::string_view text) {
    const std::size_t start = buffer_.size();
    buffer_.resize(start + text.size());
    std::copy(text.begin(), text.end(), buffer_.data() + start);
    if (buffer_.size() >= buffer_bytes) {
        flush();
    }
}

void NewFile::flush() {
    for (std::size_t written = 0; written < buffer_.size();) {
        const ssize_t count = ::write(descriptor_, &buffer_[written], buffer_.size() - written);
        if (count >= 0) {
            written += count;
        } else if (errno != EINTR) {
            throw write_error(destination_);
        }
    }
    buffer_.clear();
}

void NewFile::commit() {
    flush();
    if (fsync(descriptor_) != 0) {
        throw write_error(destination_);
    }
    // A link fails if the name was taken meanwhile, where a rename would replace it. Memory sticks have no links.
    if (overwrite_ == Overwrite::allow || link(draft_.c_str(), destination_.c_str()) != 0) {
        if (overwrite_ == Overwrite::refuse && is_taken(destination_)) {
            throw exists_error(destination_);
        }
        if (rename(draft_.c_str(), destination_.c_str()) != 0) {
            throw write_error(destination_);
        }
    }
    unlink(draft_.c_str());
    sync_folder(folder_of(destination_));
}

void write_file(const Path& file, ByteView contents, Overwrite overwrite, Readers readers) {
    NewFile output(file, overwrite, readers);
    output.write(text_of(contents));
    output.commit();
}

FileLock::FileLock(const Path& file)
    : descriptor_(open(folder_of(followed(file)).c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC)) {
    if (descriptor_ < 0 || flock(descriptor_, LOCK_EX) != 0) {
        const std::string cause = system_cause();
        close(descriptor_);
        throw FileError(ErrorCode::storage, file, "cannot be locked: " + cause);
    }
}

FileLock::~FileLock() {
    close(descriptor_);
}

TemporaryFolder::TemporaryFolder() {
    std::error_code none;
    const Path parent = std::filesystem::temp_directory_path(none);
    std::string pattern = ((none ? Path("/tmp") : parent) / "ciphertally-XXXXXX").string();
    if (mkdtemp(pattern.data()) == nullptr) {
        throw write_error(pattern);
    }
    path_ = pattern;
}

TemporaryFolder::~TemporaryFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

} // namespace ciphertally
