#include "app/import/workbooks/package.hpp"

#include "app/import/workbooks/workbook_limits.hpp"
#include "app/input/refusal.hpp"

#include <algorithm>
#include <archive.h>
#include <archive_entry.h>
#include <memory>

namespace ciphertally::input {
namespace {

archive_entry* find_entry(archive& zip, std::string_view name) {
    const std::string wanted = folded_name(name);
    archive_entry* entry = nullptr;
    std::size_t parts = 0;
    for (int status = 0; (status = archive_read_next_header(&zip, &entry)) != ARCHIVE_EOF;) {
        if (status < ARCHIVE_WARN) {
            refuse_damaged("its list of parts cannot be read");
        }
        check_limit(++parts, workbook_limits::parts, "files in the archive");
        const char* path = archive_entry_pathname(entry);
        if (path != nullptr && folded_name(path) == wanted) {
            return entry;
        }
    }
    return nullptr;
}

} // namespace

Package::Package(std::filesystem::path file, Progress& progress) : file_(std::move(file)), progress_(&progress) {
    std::error_code failure;
    const std::uint64_t size = std::filesystem::file_size(file_, failure);
    if (failure) {
        refuse("the file cannot be read (" + failure.message() + ")");
    }
    if (size > workbook_limits::file_bytes) {
        refuse("this archive is larger than " + with_commas(workbook_limits::file_bytes) +
               " bytes, the limit for a workbook; unpack it, or save the sheet as CSV");
    }
    allowance_ =
        std::clamp(size * workbook_limits::growth, workbook_limits::least_allowance, workbook_limits::most_allowance);
}

ByteSource Package::part(std::string_view name) const {
    const std::shared_ptr<archive> zip(archive_read_new(), archive_read_free);
    archive_read_support_format_zip_seekable(zip.get());
    if (archive_read_open_filename(zip.get(), file_.c_str(), 1U << 16) != ARCHIVE_OK) {
        refuse_damaged("it may be cut short");
    }
    archive_entry* entry = find_entry(*zip, name);
    if (entry == nullptr) {
        return {};
    }
    if (archive_entry_is_encrypted(entry) != 0) {
        refuse(has_a_password);
    }
    check_unpacked(static_cast<std::uint64_t>(archive_entry_size(entry)));
    // The size that an archive states may be a lie.
    return [zip, package = *this](std::span<char> buffer) {
        const la_ssize_t size = archive_read_data(zip.get(), buffer.data(), buffer.size());
        if (size < 0) {
            refuse_damaged("a part cannot be unpacked");
        }
        package.check_unpacked(*package.unpacked_ += static_cast<std::uint64_t>(size));
        package.progress_->check();
        return static_cast<std::size_t>(size);
    };
}

void Package::check_unpacked(std::uint64_t bytes) const {
    if (bytes > allowance_) {
        refuse("the workbook unpacks to more than " + with_commas(allowance_) +
               " bytes, which is the limit for a file of its size; save the sheet as CSV");
    }
}

void refuse_damaged(const std::string& detail) {
    refuse("the workbook is damaged (" + detail + "); open it in a spreadsheet and save it again");
}

} // namespace ciphertally::input
