#include "storage/new_file.hpp"

#include "storage/sqlite.hpp"
#include <algorithm>
#include <cerrno>

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>
#include <utility>

namespace ciphertally {
namespace {

constexpr std::size_t buffer_bytes = 1U << 16;
constexpr std::size_t marked_bytes = 1U << 20;
constexpr const char* descriptors = "/proc/self/fd";

FileError write_error(const Path& file) {
    return system_error(ErrorCode::storage, file, "written");
}

FileError exists_error(const Path& file) {
    return {ErrorCode::invalid_input, file, "exists already; choose another name", FileError::Kind::exists};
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

/// Takes the lock that tells others that a draft's writer is alive; false if someone has it. It is on one byte far past
/// any data, since a lock on the whole file would bar SQLite on a network share.
bool show_life(int descriptor, short kind) {
    struct flock lock{};
    lock.l_type = kind;
    lock.l_start = off_t{1} << 62U;
    lock.l_len = 1;
    return fcntl(descriptor, F_OFD_SETLK, &lock) == 0 || errno != EAGAIN;
}

int open_nameless([[maybe_unused]] const Path& folder, [[maybe_unused]] mode_t mode) {
#ifdef O_TMPFILE
    if (access(descriptors, X_OK) == 0) {
        return open(folder.c_str(), O_RDWR | O_TMPFILE | O_CLOEXEC, mode);
    }
#endif
    return -1;
}

bool move_file(const Path& from, const Path& to, Overwrite overwrite) {
    if (overwrite == Overwrite::refuse) {
#ifdef RENAME_NOREPLACE
        if (renameat2(AT_FDCWD, from.c_str(), AT_FDCWD, to.c_str(), RENAME_NOREPLACE) == 0) {
            return true;
        }
#endif
        // Not every file system can refuse in the same step.
        if (is_taken(to)) {
            errno = EEXIST;
            return false;
        }
    }
    return rename(from.c_str(), to.c_str()) == 0;
}

} // namespace

void require_writable(const Path& file, Overwrite overwrite) {
    std::error_code ignored;
    if (std::filesystem::exists(file, ignored) && !std::filesystem::is_regular_file(file, ignored)) {
        throw FileError(ErrorCode::invalid_input, file, "is a folder or a device; give the name of a file");
    }
    if (const std::string name = followed(file);
        name.ends_with("-journal") && sqlite::is_database(name.substr(0, name.rfind('-')))) {
        throw FileError(ErrorCode::invalid_input, file,
                        "is the name of a database's journal, which SQLite would delete; choose another");
    }
    if (overwrite == Overwrite::refuse && is_taken(file)) {
        throw exists_error(file);
    }
    if (access(folder_of(file).c_str(), W_OK) != 0) {
        throw write_error(file);
    }
}

void require_true_ending(const Path& file, std::string_view written) {
    static constexpr std::array<std::string_view, 11> documents = {".pdf",  ".svg",  ".png", ".jpg",  ".jpeg", ".gif",
                                                                   ".html", ".docx", ".odt", ".xlsx", ".ods"};
    std::string ending = file.extension();
    std::ranges::transform(ending, ending.begin(), [](unsigned char symbol) { return std::tolower(symbol); });
    ending += ending == ".htm" ? "l" : "";
    if (ending != written && std::ranges::count(documents, ending) > 0) {
        throw FileError(ErrorCode::invalid_input, file,
                        "cannot be saved as " + ending + "; choose a name with " +
                            (written.empty() ? "another ending" : "the ending " + std::string(written)));
    }
}

bool is_private(const Path& file) {
    struct stat status{};
    return stat(file.c_str(), &status) == 0 && (status.st_mode & (S_IRGRP | S_IROTH)) == 0;
}

NewFile::NewFile(Path destination, Overwrite overwrite, Readers readers, Draft draft)
    : destination_(std::move(destination)), overwrite_(overwrite) {
    require_writable(destination_, overwrite_);
    destination_ = followed(destination_);
    draft_ = draft_of(destination_, draft);
    if (draft == Draft::nameless && sqlite::is_database(destination_)) {
        throw FileError(ErrorCode::invalid_input, destination_,
                        "holds an election or another database, so it was not replaced; choose another name");
    }
    const mode_t mode = readers == Readers::owner ? 0600 : 0666;
    const auto take = [&](int descriptor) {
        descriptor_ = descriptor;
        return descriptor >= 0 && show_life(descriptor, F_WRLCK);
    };
    if (draft != Draft::nameless || !take(open_nameless(folder_of(destination_), mode))) {
        claim_draft_name([&] { return take(open(draft_.c_str(), O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, mode)); });
    }
}

NewFile::~NewFile() {
    if (is_named_) {
        unlink(draft_.c_str());
    }
    close(descriptor_);
}

Path NewFile::draft_of(const Path& destination, Draft draft) {
    const Path target = followed(destination);
    const std::string name = to_hex(sha256(bytes_of(target.filename().native()))).substr(0, 16);
    return folder_of(target) / (".ciphertally-draft-" + name + (draft == Draft::copied_board ? "-copy" : ""));
}

bool NewFile::was_abandoned(const Path& draft) {
    const int descriptor = open(draft.c_str(), O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);
    const bool is_free = descriptor >= 0 && show_life(descriptor, F_RDLCK);
    close(descriptor);
    return is_free;
}

void NewFile::claim_draft_name(const std::function<bool()>& create) {
    if (was_abandoned(draft_)) {
        unlink(draft_.c_str());
    }
    is_named_ = create();
    if (!is_named_) {
        throw errno == EEXIST || errno == EAGAIN
            ? FileError(ErrorCode::storage, destination_, "another program is writing it, as " + draft_.string())
            : write_error(destination_);
    }
}

bool NewFile::link_as(const Path& name) const {
    const Path self = Path(descriptors) / std::to_string(descriptor_);
    return linkat(AT_FDCWD, self.c_str(), AT_FDCWD, name.c_str(), AT_SYMLINK_FOLLOW) == 0;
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

Digest NewFile::mark() {
    flush();
    SecretBytes start(marked_bytes);
    const ssize_t count = pread(descriptor_, start.data(), start.size(), 0);
    if (count < 0) {
        throw write_error(destination_);
    }
    return sha256(ByteView(start).first(count));
}

Digest NewFile::mark_of(const Path& file) {
    SecretBytes start(marked_bytes);
    return sha256(ByteView(start).first(InputFile(file).read(start)));
}

void NewFile::sync() {
    flush();
    if (fsync(descriptor_) != 0) {
        throw write_error(destination_);
    }
}

void NewFile::commit() {
    sync();
    if (is_named_ || !link_as(destination_)) {
        if (!is_named_) {
            // Only a rename replaces a file in one step, and that needs a name.
            require_writable(destination_, overwrite_);
            claim_draft_name([&] { return link_as(draft_); });
        }
        if (!move_file(draft_, destination_, overwrite_)) {
            throw errno == EEXIST ? exists_error(destination_) : write_error(destination_);
        }
    }
    is_named_ = false;
    close(std::exchange(descriptor_, -1)); // Now, before anyone here can have opened it as a database.
    sync_folder(folder_of(destination_));
}

void write_file(const Path& file, ByteView contents, Overwrite overwrite, Readers readers) {
    NewFile output(file, overwrite, readers);
    output.write(text_of(contents));
    output.commit();
}

} // namespace ciphertally
