#include "storage/archive_reader.hpp"

#include <archive.h>
#include <archive_entry.h>
#include <clocale>

namespace ciphertally {
namespace {

/// libarchive gives no name at all for a file whose name the thread's locale cannot spell.
class NamesInUtf8 {
public:
    NamesInUtf8() : before_(uselocale(utf8())) {}
    NamesInUtf8(const NamesInUtf8&) = delete;
    NamesInUtf8& operator=(const NamesInUtf8&) = delete;
    ~NamesInUtf8() { uselocale(before_); }

private:
    static locale_t utf8() {
        static locale_t locale = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
        return locale;
    }

    locale_t before_;
};

} // namespace

FileError damaged_archive(const Path& file, const char* detail) {
    // A library's sentence may quote the archive's own bytes.
    std::string said = detail != nullptr ? detail : "";
    std::erase_if(said, [](char letter) { return letter < ' ' || letter > '~'; });
    return {ErrorCode::invalid_input, file,
            "cannot be unpacked" + (said.empty() ? "" : " (" + said + ")") +
                "; if it was cut off or damaged on its way, download it again"};
}

ArchiveReader::ArchiveReader(const GivenFile& file, Packing packing)
    : file_(file), block_(1U << 16), archive_(archive_read_new(), archive_read_free) {
    if (!archive_) {
        throw std::bad_alloc();
    }
    allow_only(packing);
    open();
}

ArchiveReader::~ArchiveReader() = default;

void ArchiveReader::allow_only(Packing packing) {
    archive* const reader = archive_.get();
    // Anything but ARCHIVE_OK means that the library would run an outside program. Naming the filter keeps it from
    // guessing at further layers, which could multiply without ever yielding a byte.
    const auto stream = [&](int filter) {
        return archive_read_support_filter_by_code(reader, filter) == ARCHIVE_OK &&
               archive_read_append_filter(reader, filter) == ARCHIVE_OK &&
               archive_read_support_format_raw(reader) == ARCHIVE_OK;
    };
    const bool is_built_in = packing == Packing::zip    ? archive_read_support_format_zip_seekable(reader) == ARCHIVE_OK
                             : packing == Packing::gzip ? stream(ARCHIVE_FILTER_GZIP)
                             : packing == Packing::xz   ? stream(ARCHIVE_FILTER_XZ)
                                                        : stream(ARCHIVE_FILTER_ZSTD);
    if (!is_built_in) {
        throw FileError(ErrorCode::invalid_input, file_.name(),
                        "is packed in a way that this system's libarchive was built without; unpack it first");
    }
    if (packing == Packing::zip) {
        archive_read_set_seek_callback(reader, [](archive*, void* self, la_int64_t distance, int whence) -> la_int64_t {
            auto& me = *static_cast<ArchiveReader*>(self);
            return me.guarded([&] {
                const std::uint64_t from = whence == SEEK_SET ? 0 : whence == SEEK_CUR ? me.offset_ : me.file_.size();
                return static_cast<std::int64_t>(me.offset_ = from + distance);
            });
        });
    }
}

void ArchiveReader::open() {
    const auto fetch = [](archive*, void* self, const void** bytes) -> la_ssize_t {
        auto& me = *static_cast<ArchiveReader*>(self);
        return me.guarded([&] {
            me.file_.progress().check();
            const std::size_t count = me.file_.read(me.offset_, me.block_);
            me.offset_ += count;
            me.fetched_ += count;
            *bytes = me.block_.data();
            return static_cast<std::int64_t>(count);
        });
    };
    if (archive_read_open(archive_.get(), this, nullptr, fetch, nullptr) != ARCHIVE_OK) {
        fail();
    }
}

std::optional<Path> ArchiveReader::next_file() {
    const NamesInUtf8 names;
    for (;;) {
        archive_entry* entry = nullptr;
        const int status = archive_read_next_header(archive_.get(), &entry);
        if (failure_ || (status != ARCHIVE_OK && status != ARCHIVE_WARN && status != ARCHIVE_EOF)) {
            fail();
        }
        if (status == ARCHIVE_EOF) {
            return std::nullopt;
        }
        if (archive_entry_is_encrypted(entry) != 0) {
            throw FileError(ErrorCode::invalid_input, file_.name(), "is locked with a password; unpack it first");
        }
        if (archive_entry_filetype(entry) == AE_IFREG) {
            const char* const name = archive_entry_pathname(entry);
            return name != nullptr ? name : "";
        }
    }
}

std::size_t ArchiveReader::read(std::span<std::uint8_t> buffer) {
    std::size_t filled = 0;
    while (filled < buffer.size()) {
        const la_ssize_t count = archive_read_data(archive_.get(), &buffer[filled], buffer.size() - filled);
        if (failure_ || count < 0) {
            fail();
        }
        if (count == 0) {
            break;
        }
        filled += count;
    }
    return filled;
}

std::int64_t ArchiveReader::guarded(const std::function<std::int64_t()>& action) noexcept {
    try {
        return action();
    } catch (...) {
        failure_ = std::current_exception();
        return ARCHIVE_FATAL;
    }
}

void ArchiveReader::fail() const {
    if (failure_) {
        std::rethrow_exception(failure_);
    }
    throw damaged_archive(file_.name(), archive_error_string(archive_.get()));
}

} // namespace ciphertally
