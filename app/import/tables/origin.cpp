#include "app/import/tables/origin.hpp"

#include "app/import/workbooks/sheet_reader.hpp"
#include "app/input/refusal.hpp"
#include "app/input/text_source.hpp"
#include "app/text/reasons/files.hpp"

#include <algorithm>

namespace ciphertally::input {
namespace {

/// The first few different values that have more than ASCII in them.
std::vector<std::string> accented_values(std::string_view text) {
    std::vector<std::string> values;
    for (std::size_t at = 0; at < text.size() && values.size() < 3;) {
        const std::string_view value = text.substr(at, text.find_first_of(",;|\"\t\n", at) - at);
        if (std::ranges::any_of(value, [](unsigned char byte) { return byte >= 0x80; }) &&
            std::ranges::count(values, in_quotes(trimmed(value))) == 0) {
            values.push_back(in_quotes(trimmed(value)));
        }
        at += value.size() + 1;
    }
    return values;
}

void note_encoding(Reading& reading, const WatchedFile& file) {
    TextSource source(file);
    std::string_view text = source.peek();
    for (; !text.empty() && source.encoding().empty(); text = source.peek()) {
        source.take(text.size());
    }
    reading.encoding = source.encoding().empty() ? "UTF-8" : source.encoding();
    reading.encoding_assumed = source.encoding_is_assumed();
    if (reading.encoding_assumed) {
        reading.doubts.push_back({reason::encoding_assumed(accented_values(text))});
    }
}

void note_sheets(Reading& reading, const WatchedFile& file) {
    const std::vector<SheetName> sheets = filled_sheets(file);
    const SheetReader reader(file, file.progress);
    if (reading.format.ends_with("CSV")) {
        reading.format.replace(reading.format.size() - 3, 3, reader.format());
    }
    reading.sheet = reader.sheet();
    std::vector<std::string> passed_over;
    for (const SheetName& other : sheets) {
        if (other.name != reading.sheet) {
            reading.other_sheets.push_back(other.name);
            passed_over.push_back(in_quotes(other.name));
        }
    }
    if (file.sheet.empty() && !passed_over.empty()) {
        reading.doubts.push_back({reason::sheets_passed_over(reading.sheet, passed_over)});
    }
}

} // namespace

void note_origin(Reading& reading, const WatchedFile& file) {
    if (is_workbook(file.path)) {
        note_sheets(reading, file);
    } else if (file.sheet.empty()) {
        note_encoding(reading, file);
    } else {
        refuse("this is a text file, so it has no sheet " + in_quotes(file.sheet));
    }
}

std::vector<std::string> sheets_to_try(const WatchedFile& file) {
    std::vector<std::string> names;
    try {
        std::ranges::transform(is_workbook(file.path) ? filled_sheets(file) : std::vector<SheetName>(),
                               std::back_inserter(names), &SheetName::name);
    } catch (const Error&) {
        file.progress.check(); // Any other fault has been told already.
    }
    return names;
}

} // namespace ciphertally::input
