#include "app/import/cast_votes/ballot_pile.hpp"
#include "app/import/cast_votes/cast_formats.hpp"
#include "app/import/tables/headings.hpp"
#include "app/import/tables/table.hpp"
#include "app/input/numbers.hpp"
#include "app/text/escaping.hpp"
#include "app/text/names.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <utility>

namespace ciphertally::input {
namespace {

std::uint64_t whole_number(std::string_view text, const char* what) {
    const auto number = decimal_whole_number(trimmed(text));
    if (!number) {
        refuse(std::string(what) + " must be a whole number, not " + in_quotes(trimmed(text)));
    }
    return *number;
}

/// Takes the next rank or category from the front of a preference: one number, or any number of them in braces.
std::vector<std::string_view> take_group(std::string_view& rest) {
    const bool braced = rest.starts_with('{');
    const std::size_t end = rest.find(braced ? '}' : ',');
    if (braced && end == std::string_view::npos) {
        refuse("a { has no }");
    }
    const std::string_view group = braced ? rest.substr(1, end - 1) : rest.substr(0, end);
    rest = trimmed(rest.substr(std::min(end, rest.size() - 1) + 1));
    if (braced && rest.starts_with(',')) {
        rest = trimmed(rest.substr(1));
    }
    return list_items(group, ',');
}

class PreflibReader {
public:
    explicit PreflibReader(Method method) : method_(method) {}

    void read(std::string_view line) {
        if (line.starts_with('#')) {
            read_heading(line.substr(1));
        } else if (!line.empty()) {
            read_preference(line);
        }
    }

    CastVotes finish() && {
        if (stated_voters_) {
            pile_.expect_ballots(*stated_voters_);
        }
        return std::move(pile_).finish("PrefLib", title_);
    }

private:
    void read_heading(std::string_view line) {
        const std::size_t colon = line.find(':');
        if (colon == std::string_view::npos) {
            return;
        }
        const std::string key = heading_key(line.substr(0, colon));
        const std::string_view value = trimmed(line.substr(colon + 1));
        constexpr std::string_view name_key = "alternativename";
        if (key == "title") {
            title_ = value;
        } else if (key == "numbervoters") {
            stated_voters_ = decimal_whole_number(value);
        } else if (key == "datatype") {
            categories_ = categories_ || heading_key(value) == "cat";
            if (!value.empty() && !is_among(heading_key(value), "soc soi toc toi cat")) {
                refuse("PrefLib data of type " + in_quotes(value) + " holds no ballots; use soc, soi, toc, toi or cat");
            }
        } else if (key == "numbercategories") {
            categories_ = true;
        } else if (key == "numberalternatives") {
            stated_alternatives_ = whole_number(value, "the number of alternatives");
            check_limit(stated_alternatives_, limits::options, "options in all");
        } else if (key.starts_with(name_key)) {
            name_alternative(whole_number(key.substr(name_key.size()), "an alternative's number"), value);
        }
    }

    void name_alternative(std::uint64_t number, std::string_view name) {
        if (!options_.empty()) {
            refuse("an alternative is named after the first ballot; if two files were joined, read each by itself");
        }
        if (!names_.emplace(number, bounded_name(name)).second) {
            refuse(fmt::format("alternative {} is named twice", number));
        }
        check_limit(names_.size(), limits::options, "options in all");
    }

    /// Whether the first category is taken for approvals. Otherwise categories are ranks.
    [[nodiscard]] bool approves() const { return categories_ && method_ == Method::points; }

    void define_contest() {
        for (std::uint64_t number = 1; names_.size() < stated_alternatives_; ++number) {
            names_.try_emplace(number);
        }
        pile_.add_contest("election", approves() ? StatedRules{.mark = 1} : rules_for_rankings(method_));
        for (const auto& [number, name] : names_) {
            options_[number] = pile_.add_option(0, name.empty() ? fmt::format("{}", number) : name);
        }
        if (options_.empty()) {
            refuse("the header names no alternatives");
        }
    }

    std::uint32_t option(std::string_view number) const {
        const auto found = options_.find(whole_number(number, "an alternative"));
        if (found == options_.end()) {
            refuse("the header has no alternative " + in_quotes(number));
        }
        return found->second;
    }

    void read_preference(std::string_view line) {
        if (options_.empty()) {
            define_contest();
        }
        const std::size_t colon = line.find(':');
        if (colon == std::string_view::npos) {
            refuse("a ballot must be a count, a colon and the preference, such as 12: 3,1,2");
        }
        const std::uint64_t count = whole_number(line.substr(0, colon), "the count of voters");
        std::string_view rest = trimmed(line.substr(colon + 1));
        std::set<std::uint32_t> approved;
        bool has_others = false;
        for (std::uint64_t place = 1; !rest.empty(); ++place) {
            for (const std::string_view number : take_group(rest)) {
                if (!approves()) {
                    pile_.rank(0, option(number), place);
                } else if (place > 1) {
                    has_others = !approved.contains(option(number)) || has_others;
                } else if (approved.insert(option(number)).second) {
                    pile_.mark(0, option(number));
                }
            }
        }
        pile_.cast(count);
        pile_.count(irregular::later_categories, has_others ? count : 0);
    }

    Method method_;
    BallotPile pile_;
    std::string title_;
    bool categories_ = false;
    std::optional<std::uint64_t> stated_voters_;
    std::uint64_t stated_alternatives_ = 0;
    std::map<std::uint64_t, std::string> names_;
    std::map<std::uint64_t, std::uint32_t> options_;
};

} // namespace

CastVotes read_preflib(const WatchedFile& file, Method method) {
    PreflibReader reader(method);
    TextSource source(file);
    for (std::string line; source.read_line(line);) {
        at_line(source.lines_read(), [&] { reader.read(trimmed(line)); });
    }
    return std::move(reader).finish();
}

} // namespace ciphertally::input
