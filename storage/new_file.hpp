#pragma once

#include "storage/files.hpp"

#include <functional>

namespace ciphertally {

enum class Overwrite { refuse, allow };
enum class Readers { anyone, owner };

/// Throws unless a file may be written here. It lets a command fail before its long work and not after.
void require_writable(const Path& file, Overwrite overwrite);

/// Throws if the name's ending promises a kind of document, such as ".pdf", other than that of the ending `written`.
void require_true_ending(const Path& file, std::string_view written);

/// Whether only the file's owner can read it. A FAT memory stick cannot keep a file so.
[[nodiscard]] bool is_private(const Path& file);

/// A file that appears under its name whole and on disk, or not at all. Until commit() it is a draft beside its
/// destination, which the destructor removes.
class NewFile {
public:
    enum class Draft {
        nameless, ///< Not even a kill leaves it behind, where the file system has such files. Elsewhere it is named.
        // For SQLite to open, these are named. The next one of the kind for that destination removes what a kill left.
        new_board,
        copied_board,
    };

    /// Only a board ever replaces a database.
    NewFile(Path destination, Overwrite overwrite, Readers readers = Readers::anyone, Draft draft = Draft::nameless);
    NewFile(const NewFile&) = delete;
    NewFile& operator=(const NewFile&) = delete;
    ~NewFile();

    [[nodiscard]] static Path draft_of(const Path& destination, Draft draft);

    /// Whether a draft of this name exists, and its writer has died.
    [[nodiscard]] static bool was_abandoned(const Path& draft);

    /// With any symbolic link followed, so that the file is replaced and not the link.
    [[nodiscard]] const Path& destination() const { return destination_; }
    [[nodiscard]] const Path& draft() const { return draft_; }
    [[nodiscard]] Overwrite overwrite() const { return overwrite_; }

    void write(std::string_view text);

    /// The hash of what has been written, up to its first MiB: enough to know the file again by mark_of().
    [[nodiscard]] Digest mark();
    [[nodiscard]] static Digest mark_of(const Path& file);

    /// Does the slow part of commit() ahead of it.
    void sync();
    void commit();

private:
    void claim_draft_name(const std::function<bool()>& create);
    [[nodiscard]] bool link_as(const Path& name) const;
    void flush();

    Path destination_;
    Path draft_;
    Overwrite overwrite_;
    int descriptor_ = -1;
    bool is_named_ = false;
    SecretBytes buffer_;
};

void write_file(const Path& file, ByteView contents, Overwrite overwrite, Readers readers = Readers::anyone);

} // namespace ciphertally
