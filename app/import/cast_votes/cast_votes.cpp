#include "app/import/cast_votes/cast_votes.hpp"

#include "app/import/cast_votes/cast_formats.hpp"
#include "app/import/tables/headings.hpp"
#include "app/import/tables/origin.hpp"
#include "app/import/tables/table.hpp"
#include "app/text/names.hpp"

#include <algorithm>

namespace ciphertally {
namespace {

using namespace input;

/// The first lines that are not blank, each cut to a length that is enough to tell the kind of file.
std::vector<std::string> opening_lines(const UserFile& file) {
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
std::optional<char> pabulib_separator(const UserFile& file) {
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

/// Nothing if the file is a table.
std::optional<CastVotes> read_notation(const WatchedFile& file, std::optional<Method> method) {
    const std::vector<std::string> lines = opening_lines(file);
    const std::size_t first = lines.size() > 1 && lines[0].starts_with("```") ? 1 : 0;
    if (!lines.empty() && is_json(lines[first])) {
        return read_nist(file, method);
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
    if (const auto separator = pabulib_separator(file)) {
        return read_pabulib(file, *separator, method.value_or(Method::points));
    }
    return std::nullopt;
}

CastVotes read_any(const WatchedFile& file, std::optional<Method> method, const ReadingChoices& choices,
                   Extent extent) {
    const auto for_notation = extent == Extent::reading ? method.value_or(Method::points) : method;
    std::optional<CastVotes> noted = is_workbook(file.path) ? std::nullopt : read_notation(file, for_notation);
    if (noted && !choices.columns.empty()) {
        refuse("this is a " + noted->reading.format + " file, which has no columns to choose a role for");
    }
    CastVotes votes = noted ? std::move(*noted) : read_table(file, choices, method, extent);
    note_origin(votes.reading, file);
    return votes;
}

} // namespace

CastVotes read_cast_votes(const std::filesystem::path& file, Progress& progress) {
    return read_cast_votes(file, std::nullopt, {}, progress);
}

CastVotes read_cast_votes(const std::filesystem::path& file, Method method, Progress& progress) {
    return read_cast_votes(file, method, {}, progress);
}

CastVotes read_cast_votes(const std::filesystem::path& file, std::optional<Method> method,
                          const ReadingChoices& choices, Progress& progress) {
    return in_file(file.string(), [&] {
        // A contest that is asked for by name is counted even if it is ranked.
        method = method || choices.contest.empty() ? method : Method::points;
        CastVotes votes = read_any({user_file(file, choices), progress}, method, choices, Extent::ballots);
        if (!choices.contest.empty()) {
            votes = only_contest(std::move(votes), choices.contest);
        }
        return under_method(std::move(votes), method.value_or(Method::points));
    });
}

Reading preview_cast_votes(const std::filesystem::path& file, const ReadingChoices& choices, Progress& progress,
                           std::optional<Method> method) {
    return in_file(file.string(), [&] {
        return read_any({user_file(file, choices), progress}, method, choices, Extent::reading).reading;
    });
}

} // namespace ciphertally
