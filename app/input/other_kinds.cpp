#include "app/input/other_kinds.hpp"

#include "app/input/refusal.hpp"

#include <array>

namespace ciphertally::input {

void refuse_other_kinds(std::string_view start) {
    using namespace std::string_view_literals;
    constexpr auto workbook = "this is a workbook or an office document, where a text file is needed";
    constexpr auto old_office = "this is an old .xls workbook, or an office file with a password; open it, and save it "
                                "as .xlsx, .ods or CSV without a password";
    constexpr auto utf32 = "this is UTF-32 text; save it as UTF-8";
    constexpr auto image = "this is an image; export the data as CSV from the program that holds it";
    static constexpr auto signatures = std::to_array<std::pair<std::string_view, const char*>>({
        {"\xD0\xCF\x11\xE0"sv, old_office},
        {"PK\x03\x04"sv, is_an_archive},
        {"PK\x05\x06"sv, is_an_archive},
        {"\x1F\x8B"sv, is_an_archive},
        {"BZh91AY"sv, is_an_archive},
        {"\xFD\x37zXZ"sv, is_an_archive},
        {"7z\xBC\xAF"sv, is_an_archive},
        {"Rar!\x1A"sv, is_an_archive},
        {"\x28\xB5\x2F\xFD"sv, is_an_archive},
        {"%PDF-"sv, "this is a PDF document; export the data as CSV from the program that made it"},
        {"{\\rtf"sv, "this is a rich-text document; save it as plain text"},
        {"SQLite format 3"sv, is_a_database},
        {"\x89PNG"sv, image},
        {"\xFF\xD8\xFF"sv, image},
        {"\xFF\xFE\0\0"sv, utf32},
        {"\0\0\xFE\xFF"sv, utf32},
    });
    if (start.starts_with("PK\x03\x04")) {
        for (const auto part : {"[Content_Types].xml"sv, "xl/workbook"sv, "opendocument"sv, "Index/Document"sv}) {
            if (start.find(part) != std::string_view::npos) {
                refuse(workbook);
            }
        }
    }
    for (const auto& [signature, cause] : signatures) {
        if (start.starts_with(signature)) {
            refuse(cause);
        }
    }
}

} // namespace ciphertally::input
