#include "storage/given_file.hpp"

#include <cerrno>
#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

namespace ciphertally {
namespace {

std::size_t read_at(int descriptor, const Path& name, std::uint64_t offset, std::span<std::uint8_t> buffer) {
    std::size_t filled = 0;
    while (filled < buffer.size()) {
        const ssize_t count =
            pread(descriptor, &buffer[filled], buffer.size() - filled, static_cast<off_t>(offset + filled));
        if (count == 0) {
            break;
        }
        if (count > 0) {
            filled += count;
        } else if (errno != EINTR) {
            throw system_error(ErrorCode::invalid_input, name, "read");
        }
    }
    return filled;
}

/// Waits for some bytes of standard input. None come only at its end.
ByteView next_input(std::span<std::uint8_t> buffer, const Progress& progress) {
    constexpr int patience_ms = 100;
    for (;;) {
        progress.check();
        pollfd input{STDIN_FILENO, POLLIN, 0};
        if (poll(&input, 1, patience_ms) <= 0) {
            continue;
        }
        if (const ssize_t count = read(STDIN_FILENO, buffer.data(), buffer.size()); count >= 0) {
            return buffer.first(count);
        }
        if (errno != EINTR && errno != EAGAIN) {
            throw system_error(ErrorCode::invalid_input, GivenFile::name_of("-"), "read");
        }
    }
}

/// A process has one standard input, so it has one copy of it.
const Spool& input_up_to(std::uint64_t end, const Progress& progress) {
    if (fcntl(STDIN_FILENO, F_GETFD) < 0) { // Else the copy would be given its number.
        throw system_error(ErrorCode::invalid_input, GivenFile::name_of("-"), "read");
    }
    static Spool kept;
    static bool has_ended = false;
    for (Bytes buffer(1U << 16); !has_ended && kept.size() < end;) {
        const ByteView bytes = next_input(buffer, progress);
        if (kept.size() + bytes.size() > GivenFile::most_input_bytes) {
            throw FileError(ErrorCode::invalid_input, GivenFile::name_of("-"),
                            "is longer than " + std::to_string(GivenFile::most_input_bytes >> 30) +
                                " GiB; save it, and name the file");
        }
        kept.append(bytes);
        has_ended = bytes.empty();
    }
    return kept;
}

} // namespace

GivenFile::GivenFile(const Path& file, Progress& progress)
    : name_(name_of(file)), progress_(progress), is_input_(is_standard_input(file)) {
    if (is_input_) {
        if (isatty(STDIN_FILENO) != 0) {
            throw FileError(ErrorCode::invalid_input, name_, "is a terminal; pipe a record into it, or name a file");
        }
        return;
    }
    const InputFile readable(file);
    descriptor_ = open(file.c_str(), O_RDONLY | O_CLOEXEC);
    if (descriptor_ < 0) {
        throw system_error(ErrorCode::invalid_input, name_, "read");
    }
}

GivenFile::~GivenFile() {
    if (!is_input_) {
        close(descriptor_);
    }
}

std::uint64_t GivenFile::size() const {
    if (is_input_) {
        return input_up_to(UINT64_MAX, progress_).size();
    }
    const off_t end = lseek(descriptor_, 0, SEEK_END);
    if (end < 0) {
        throw system_error(ErrorCode::invalid_input, name_, "read");
    }
    return end;
}

std::size_t GivenFile::read(std::uint64_t offset, std::span<std::uint8_t> buffer) const {
    return is_input_ ? input_up_to(offset + buffer.size(), progress_).read(offset, buffer)
                     : read_at(descriptor_, name_, offset, buffer);
}

Spool::Spool() {
    const TemporaryFolder folder;
    folder_ = folder.path().parent_path();
    descriptor_ = open((folder.path() / "spool").c_str(), O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, S_IRUSR | S_IWUSR);
    if (descriptor_ < 0) {
        throw system_error(ErrorCode::storage, folder_, "written");
    }
}

Spool::~Spool() {
    close(descriptor_);
}

void Spool::append(ByteView bytes) {
    while (!bytes.empty()) {
        const ssize_t count = write(descriptor_, bytes.data(), bytes.size());
        if (count >= 0) {
            bytes = bytes.subspan(count);
            size_ += count;
        } else if (errno != EINTR) {
            throw system_error(ErrorCode::storage, folder_, "written");
        }
    }
}

std::size_t Spool::read(std::uint64_t offset, std::span<std::uint8_t> buffer) const {
    return read_at(descriptor_, folder_, offset, buffer);
}

} // namespace ciphertally
