#include "app/import/cast_votes/cast_votes.hpp"

#include "app/import/cast_votes/cast_formats.hpp"
#include "app/import/cast_votes/under_method.hpp"
#include "app/import/tables/headings.hpp"
#include "app/text/names.hpp"

#include <algorithm>

namespace ciphertally {
namespace {

using namespace input;

/// The first lines that are not blank, each cut to a length that is enough to tell the kind of file.
std::vector<std::string> opening_lines(const std::filesystem::path& file) {
    TextSource source(file);
    std::string_view text = source.peek();
    std::vector<std::string> lines;
    while (!(text = trimmed(text)).empty() && lines.size() < 40) {
        const std::string_view line = text.substr(0, text.find('\n'));
        lines.push_back(folded_name(line.substr(0, 100)));
        text.remove_prefix(line.size());
    }
    return lines;
}

bool is_json(std::string_view first_line) {
    const std::string_view rest = trimmed(first_line.substr(std::min<std::size_t>(first_line.size(), 1)));
    const bool opens = first_line.starts_with('{') || first_line.starts_with('[');
    return (opens && (rest.empty() || rest.find_first_of("\"{[]}") == 0)) || first_line.starts_with("//");
}

bool is_preflib_heading(std::string_view line) {
    if (!line.starts_with('#')) {
        return false;
    }
    const std::string key = heading_key(line.substr(1, line.find(':')));
    return key == "numberalternatives" || key.starts_with("alternativename");
}

/// Whether the file opens with counts of candidates, as older formats of ranked ballots do.
bool is_counted_list(std::span<const std::string> lines) {
    return lines.size() > 2 && lines[0].find_first_not_of("0123456789 ") == std::string::npos &&
           (lines[0].find(' ') != std::string::npos || lines[1].starts_with("1,"));
}

/// The separator of a Pabulib file, which is the one in the header below META.
std::optional<char> pabulib_separator(const std::filesystem::path& file) {
    TextSource source(file);
    bool after_meta = false;
    for (std::string line; source.lines_read() < 40 && source.read_line(line);) {
        const std::string key = heading_key(std::string_view(line).substr(0, 100));
        if (after_meta && !key.empty()) {
            const std::size_t at = line.find_first_of(";,\t");
            const bool pabulib = key == "keyvalue" || (at != std::string::npos && line[at] == ';');
            return pabulib && at != std::string::npos ? std::optional(line[at]) : std::nullopt;
        }
        after_meta = after_meta || key == "meta";
    }
    return std::nullopt;
}

CastVotes read_any_kind(const WatchedFile& file, std::optional<Method> method) {
    const std::vector<std::string> lines = opening_lines(file.path);
    const std::size_t first = lines.size() > 1 && lines[0].starts_with("```") ? 1 : 0;
    if (!lines.empty() && is_json(lines[first])) {
        return read_nist(file);
    }
    if (std::ranges::any_of(lines, is_preflib_heading)) {
        return read_preflib(file, method.value_or(Method::points));
    }
    const auto header = std::ranges::find_if(lines, [](const std::string& line) { return !line.starts_with('#'); });
    if (method && header != lines.end() && is_blt_header(*header)) {
        return read_blt(file, *method);
    }
    if (is_counted_list(lines)) {
        refuse(
            "this looks like a BLT file or PrefLib's format of before September 2022; choose a method for a BLT file, "
            "such as irv or schulze, or use a current PrefLib file, whose first lines start with #");
    }
    if (const auto separator = pabulib_separator(file.path)) {
        return read_pabulib(file, *separator, method.value_or(Method::points));
    }
    TableReader table(file.path);
    const std::vector<Row> rows = table.first_rows();
    if (rows.empty()) {
        refuse("the file is empty");
    }
    if (const auto last = find_dominion_header(rows)) {
        return read_dominion(file, table.separator(), std::span(rows).first(*last + 1));
    }
    return read_plain_csv(file, table.separator(), rows);
}

} // namespace

CastVotes read_cast_votes(const std::filesystem::path& file, Progress& progress) {
    return in_file(file.string(), [&] { return read_any_kind({file, progress}, std::nullopt); });
}

CastVotes read_cast_votes(const std::filesystem::path& file, Method method, Progress& progress) {
    return in_file(file.string(), [&] { return under_method(read_any_kind({file, progress}, method), method); });
}

} // namespace ciphertally
