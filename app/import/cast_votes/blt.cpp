#include "app/import/cast_votes/ballot_pile.hpp"
#include "app/import/cast_votes/cast_formats.hpp"
#include "app/import/tables/table.hpp"
#include "app/input/numbers.hpp"
#include "app/input/refusal.hpp"
#include "app/text/escaping.hpp"
#include "app/text/names.hpp"

#include <algorithm>
#include <fmt/core.h>
#include <set>

// A BLT file has the numbers of candidates and seats, any withdrawn candidates as negative numbers, a line for each
// ballot, a line with 0, the names, and a title.

namespace ciphertally::input {
namespace {

/// Up to a comment.
std::vector<std::string_view> blt_words(std::string_view line) {
    std::vector<std::string_view> words;
    for (const std::string_view part : list_items(line.substr(0, line.find('#')), '\t')) {
        std::ranges::copy(list_items(part, ' '), std::back_inserter(words));
    }
    return words;
}

/// The texts in double quotes with which a line starts. Within one, a doubled quote is a quote.
std::vector<std::string> quoted_texts(std::string_view line) {
    std::vector<std::string> texts;
    while ((line = trimmed(line)).starts_with('"')) {
        std::string& text = texts.emplace_back();
        while (line.starts_with('"')) {
            const std::size_t end = line.find('"', 1);
            if (end == std::string_view::npos) {
                refuse("a name's quote is not closed");
            }
            text.append(line.substr(1, end - 1));
            line.remove_prefix(end + 1);
            text.append(line.starts_with('"') ? "\"" : "");
        }
    }
    return texts;
}

/// All of a file but its ballots, which can be understood only once the names below them are known.
struct BltOutline {
    std::uint64_t candidates = 0;
    std::uint64_t seats = 0;
    std::set<std::uint64_t> withdrawn;
    std::uint64_t ballots_after = 0; ///< A line's number, as is the next.
    std::uint64_t ballots_before = 0;
    std::vector<std::string> by_line;  ///< The names and the title, if each has a line.
    std::vector<std::string> by_quote; ///< The same, if several share one.

    [[nodiscard]] std::uint64_t candidate(std::string_view word) const {
        const auto number = decimal_whole_number(word);
        if (!number || *number == 0 || *number > candidates) {
            refuse(fmt::format("{} is no candidate; they are numbered from 1 to {}", in_quotes(word), candidates));
        }
        return *number;
    }

    void read_above_names(std::uint64_t line, std::span<const std::string_view> words) {
        if (ballots_after == 0) {
            if (words.size() != 2) {
                refuse("a BLT file starts with the numbers of candidates and of seats");
            }
            candidates = decimal_whole_number(words[0]).value_or(0);
            seats = decimal_whole_number(words[1]).value_or(0);
            check_limit(candidates, limits::options, "options in all");
            ballots_after = line;
        } else if (words[0].starts_with('-') && words.back() != "0") {
            for (const std::string_view word : words) {
                withdrawn.insert(candidate(word.substr(word.starts_with('-') ? 1 : 0)));
            }
        } else if (words.size() == 1 && words[0] == "0") {
            ballots_before = line;
        }
    }

    /// A second text on a name's line is its party.
    void read_name(std::string_view line) {
        const std::vector<std::string> texts = quoted_texts(line);
        const bool has_party = texts.size() == 2 && !texts[1].empty();
        by_line.push_back(bounded_name(texts.empty() ? std::string(line)
                                       : has_party   ? texts[0] + " (" + texts[1] + ")"
                                                     : texts[0]));
        by_quote.insert(by_quote.end(), texts.begin(), texts.end());
    }

    [[nodiscard]] const std::vector<std::string>& names() const {
        const bool share_lines =
            by_line.size() < candidates || (by_line.size() == candidates && by_quote.size() == candidates + 1);
        return share_lines ? by_quote : by_line;
    }
};

BltOutline outline_of_blt(const WatchedFile& file) {
    BltOutline outline;
    TextSource source(file);
    for (std::string line; outline.by_line.size() <= outline.candidates && source.read_line(line);) {
        const std::vector<std::string_view> words = blt_words(line);
        if (!words.empty()) {
            at_line(source.lines_read(), [&] {
                outline.ballots_before == 0 ? outline.read_above_names(source.lines_read(), words)
                                            : outline.read_name(line);
            });
        }
    }
    if (outline.ballots_before == 0) {
        refuse("no line with only 0 ends the ballots; the file may have been cut short");
    }
    if (outline.names().size() < outline.candidates) {
        refuse(fmt::format("there are {} candidates, but only {} names below the ballots", outline.candidates,
                           std::max(outline.by_line.size(), outline.by_quote.size())));
    }
    return outline;
}

class BltReader {
public:
    BltReader(BltOutline outline, Method method) : outline_(std::move(outline)) {
        pile_.add_contest("election", rules_for_rankings(method));
        std::vector<std::string> withdrawn;
        for (std::uint64_t number = 1; number <= outline_.candidates; ++number) {
            const std::string& name = outline_.names()[number - 1];
            if (outline_.withdrawn.contains(number)) {
                withdrawn.push_back(name);
            } else {
                options_[number] = pile_.add_option(0, name.empty() ? std::to_string(number) : name);
            }
        }
        pile_.warn_of("Withdrawn candidates left out", withdrawn);
        if (outline_.seats > 1) {
            pile_.warn(
                fmt::format("The file's election filled {} seats, by a rule that is not replayed", outline_.seats));
        }
    }

    [[nodiscard]] bool wants(std::uint64_t line) const { return line < outline_.ballots_before; }

    void read(std::uint64_t number, std::string_view line) {
        // A ballot may start with its id in brackets.
        const std::size_t start = trimmed(line).starts_with('(') ? line.find(')') + 1 : 0;
        const std::vector<std::string_view> words = blt_words(line.substr(start));
        if (number <= outline_.ballots_after || words.empty() || (words[0].starts_with('-') && words.back() != "0")) {
            return;
        }
        const auto count = decimal_whole_number(words[0]);
        if (!count || words.size() < 2 || words.back() != "0") {
            refuse("a ballot must be a whole number of voters, their choices and 0, such as 12 3 1=2 0");
        }
        cast(std::span(words).subspan(1, words.size() - 2), *count);
    }

    CastVotes finish() && {
        const std::vector<std::string>& names = outline_.names();
        return std::move(pile_).finish("BLT", names.size() > outline_.candidates ? names[outline_.candidates] : "");
    }

private:
    /// A rank is candidates joined by =, or - if it was skipped.
    void cast(std::span<const std::string_view> ranks, std::uint64_t count) {
        std::uint64_t place = 0;
        bool names_withdrawn = false;
        for (const std::string_view rank : ranks) {
            ++place;
            if (rank.starts_with('=') || rank.ends_with('=')) {
                refuse("a tie is written without spaces, such as 1=2");
            }
            for (const std::string_view word : list_items(rank == "-" ? "" : rank, '=')) {
                if (const auto found = options_.find(outline_.candidate(word)); found != options_.end()) {
                    pile_.rank(0, found->second, place);
                } else {
                    names_withdrawn = true;
                }
            }
        }
        pile_.cast(count);
        pile_.count(irregular::withdrawn_choice, names_withdrawn ? count : 0);
    }

    BltOutline outline_;
    BallotPile pile_;
    std::map<std::uint64_t, std::uint32_t> options_;
};

} // namespace

bool is_blt_header(std::string_view line) {
    const std::vector<std::string_view> words = blt_words(line);
    return words.size() == 2 && decimal_whole_number(words[0]) && decimal_whole_number(words[1]);
}

CastVotes read_blt(const WatchedFile& file, Method method) {
    BltReader reader(outline_of_blt(file), method);
    TextSource source(file);
    for (std::string line; source.read_line(line) && reader.wants(source.lines_read());) {
        at_line(source.lines_read(), [&] { reader.read(source.lines_read(), line); });
    }
    return std::move(reader).finish();
}

} // namespace ciphertally::input
