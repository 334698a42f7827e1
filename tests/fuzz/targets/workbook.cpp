#include "app/import/rolls/roll_file.hpp"
#include "tests/fuzz/fuzzing.hpp"

#include <archive.h>
#include <archive_entry.h>
#include <memory>

namespace ciphertally::testing {
namespace {

/// Each line of the text is a part's name, a space and its contents.
std::string zipped(std::string_view parts) {
    const std::vector<std::string_view> lines = lines_in(parts);
    std::string zip(2 * parts.size() + 300 * (lines.size() + 1), '\0');
    std::size_t size = 0;
    const std::unique_ptr<archive, decltype(&archive_write_free)> writer(archive_write_new(), archive_write_free);
    archive_write_set_format_zip(writer.get());
    archive_write_zip_set_compression_store(writer.get());
    archive_write_open_memory(writer.get(), zip.data(), zip.size(), &size);
    for (const std::string_view line : lines) {
        const std::string name(line.substr(0, line.find(' ')));
        const std::string_view contents = line.substr(std::min(name.size() + 1, line.size()));
        const std::unique_ptr<archive_entry, decltype(&archive_entry_free)> entry(archive_entry_new(),
                                                                                  archive_entry_free);
        archive_entry_set_pathname(entry.get(), name.c_str());
        archive_entry_set_filetype(entry.get(), AE_IFREG);
        archive_entry_set_size(entry.get(), static_cast<la_int64_t>(contents.size()));
        archive_write_header(writer.get(), entry.get());
        archive_write_data(writer.get(), contents.data(), contents.size());
    }
    archive_write_close(writer.get());
    return zip.substr(0, size);
}

Roll roll_in_workbook(std::string_view input) {
    const Definition definition{.title = "Board", .contests = {{.name = "Chair", .options = {"Ada", "Chen"}}}};
    const std::string zip = input.starts_with("PK") ? std::string(input) : zipped(input);
    return read_roll(file_with(bytes_of(zip)), definition);
}

Seeds workbook_seeds() {
    Seeds seeds;
    for (const std::string& parts : seeds_in("workbook")) {
        insist(roll_in_workbook(parts).size() == 3);
        seeds.insert(seeds.end(), {parts, zipped(parts)});
    }
    return seeds;
}

/// Few mutations get past a zip's checksums, so the input is either an archive or the parts to make one of.
void try_workbook(ByteView input) {
    may_refuse([&] { insist(!roll_in_workbook(text_of(input)).empty()); });
}

const FuzzTarget workbook_target("workbook", workbook_seeds, try_workbook);

} // namespace
} // namespace ciphertally::testing
