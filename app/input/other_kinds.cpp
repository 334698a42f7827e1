#include "app/input/other_kinds.hpp"

#include "app/input/refusal.hpp"

#include <array>

namespace ciphertally::input {

void refuse_other_kinds(std::string_view start) {
    using namespace std::string_view_literals;
    constexpr auto workbook = "this is a workbook or an office document; open it and save the sheet as CSV";
    constexpr auto archive = "this is a compressed archive; unpack it and name the file inside";
    constexpr auto utf32 = "this is UTF-32 text; save it as UTF-8";
    constexpr auto image = "this is an image; export the data as CSV from the program that holds it";
    static constexpr auto signatures = std::to_array<std::pair<std::string_view, const char*>>({
        {"\xD0\xCF\x11\xE0"sv, workbook},
        {"PK\x03\x04"sv, archive},
        {"PK\x05\x06"sv, archive},
        {"\x1F\x8B"sv, archive},
        {"BZh91AY"sv, archive},
        {"\xFD\x37zXZ"sv, archive},
        {"7z\xBC\xAF"sv, archive},
        {"Rar!\x1A"sv, archive},
        {"\x28\xB5\x2F\xFD"sv, archive},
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
