#include "app/import/cast_votes/ballot_pile.hpp"

#include "app/import/tables/clues.hpp"
#include "app/input/refusal.hpp"
#include "app/text/escaping.hpp"
#include "app/text/names.hpp"
#include "app/text/numbers.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>
#include <utility>

namespace ciphertally::input {
namespace {

std::pair<std::uint32_t, std::uint32_t> place_of(const CastMark& mark) {
    return {mark.contest, mark.option};
}

std::string_view marks_as_bytes(std::span<const CastMark> marks) {
    static_assert(std::has_unique_object_representations_v<CastMark>);
    return {reinterpret_cast<const char*>(marks.data()), marks.size_bytes()};
}

template <typename Value>
void sort_distinct(std::vector<Value>& values) {
    std::ranges::sort(values);
    values.erase(std::unique(values.begin(), values.end()), values.end());
}

} // namespace

std::string distinct_name(TakenNames& taken, std::string_view text) {
    const std::string name = bounded_name(text);
    std::string distinct = name;
    while (!taken.emplace(distinct, 1).second) {
        distinct = fmt::format("{} ({})", name, ++taken[name]);
    }
    return distinct;
}

std::uint32_t BallotPile::add_contest(std::string_view name, const StatedRules& rules) {
    check_limit(contests_.size() + 1, limits::contests, "contests");
    votes_.definition.contests.push_back(
        {.name = distinct_name(contest_names_, name), .method = rules.is_ranked ? Method::schulze : Method::points});
    contests_.push_back({.rules = rules});
    return static_cast<std::uint32_t>(contests_.size() - 1);
}

std::uint32_t BallotPile::add_option(std::uint32_t contest, std::string_view name) {
    check_limit(++options_, limits::options, "options in all");
    auto& options = votes_.definition.contests.at(contest).options;
    options.push_back(distinct_name(contests_[contest].option_names, name));
    return static_cast<std::uint32_t>(options.size() - 1);
}

void BallotPile::offer(std::uint32_t contest) {
    if (offered_.empty() || offered_.back() != contest) {
        offered_.push_back(contest);
    }
}

void BallotPile::mark(std::uint32_t contest, std::uint32_t option, std::uint64_t value) {
    check_limit(value, limits::mark, "points for one option");
    if (value > 0) {
        marks_.push_back({contest, option, static_cast<std::uint32_t>(value)});
    }
}

void BallotPile::cast_card(std::uint64_t count) {
    if (offered_.empty()) {
        this->count(irregular::empty_card, count);
        return;
    }
    sort_distinct(offered_);
    store(style_of(std::exchange(offered_, {})), count);
}

void BallotPile::merge_marks() {
    std::ranges::sort(marks_, {}, place_of);
    std::size_t size = 0;
    for (const CastMark& mark : marks_) {
        if (size > 0 && place_of(marks_[size - 1]) == place_of(mark)) {
            marks_[size - 1].mark += mark.mark;
            check_limit(marks_[size - 1].mark, limits::mark, "points for one option");
        } else {
            marks_[size++] = mark;
        }
    }
    marks_.resize(size);
}

void BallotPile::apply_rules(std::uint64_t count) {
    sort_distinct(overvoted_);
    std::uint64_t overvotes = overvoted_.size();
    std::size_t kept = 0;
    for (std::size_t begin = 0, end = 0; begin < marks_.size(); begin = end) {
        const std::uint32_t contest = marks_[begin].contest;
        std::uint64_t sum = 0;
        std::uint32_t largest = 0;
        for (; end < marks_.size() && marks_[end].contest == contest; ++end) {
            sum += marks_[end].mark;
            largest = std::max(largest, marks_[end].mark);
        }
        ContestState& state = contests_[contest];
        if (std::ranges::binary_search(overvoted_, contest)) {
            continue;
        }
        if (sum > state.rules.max.value_or(sum) || largest > state.rules.mark.value_or(largest)) {
            ++overvotes;
            continue;
        }
        check_limit(sum, limits::contest_max, "points in one contest");
        state.ballots_marked += count;
        state.least_sum = std::min(state.least_sum, sum);
        state.largest_sum = std::max(state.largest_sum, sum);
        state.largest_mark = std::max(state.largest_mark, largest);
        for (std::size_t i = begin; i < end; ++i) {
            marks_[kept++] = marks_[i];
        }
    }
    marks_.resize(kept);
    this->count(irregular::overvote, overvotes * count);
}

void BallotPile::store(std::uint32_t style, std::uint64_t count) {
    check_limit(count, limits::voters, "ballots");
    check_limit(ballots_ += count, limits::voters, "ballots");
    if (count > 0) {
        mark_rankings(count);
        merge_marks();
        apply_rules(count);
        const std::size_t hash = std::hash<std::string_view>{}(marks_as_bytes(marks_)) + style;
        const auto [first, last] = ballots_by_hash_.equal_range(hash);
        const auto equal = std::find_if(first, last, [&](const auto& entry) {
            const CastBallot& ballot = votes_.ballots[entry.second];
            return ballot.style == style && marks_as_bytes(ballot.marks) == marks_as_bytes(marks_);
        });
        if (equal != last) {
            votes_.ballots[equal->second].count += count;
        } else {
            check_limit(marks_held_ += marks_.size(), limits::cast_marks, "marks on different ballots");
            ballots_by_hash_.emplace(hash, votes_.ballots.size());
            votes_.ballots.push_back({marks_, style, count});
        }
    }
    marks_.clear();
    ranks_.clear();
    overvoted_.clear();
}

std::uint32_t BallotPile::style_of(std::vector<std::size_t> contests) {
    // Two places stay free: for the style that has every contest, and for that of the contests on no ballot.
    if (styles_.size() + 2 >= limits::styles && !styles_.contains(contests)) {
        count(irregular::style_beyond_limit);
        contests.resize(contests_.size());
        std::iota(contests.begin(), contests.end(), 0);
    }
    auto& styles = votes_.definition.styles;
    const auto [entry, is_new] = styles_.try_emplace(contests, static_cast<std::uint32_t>(styles.size()));
    if (is_new) {
        styles.push_back({fmt::format("style {}", styles.size() + 1), std::move(contests)});
    }
    return entry->second;
}

void BallotPile::count(std::string_view what, std::uint64_t count) {
    if (count > 0) {
        counts_[what] += count;
    }
}

void BallotPile::warn_of(std::string_view what, std::span<const std::string> names) {
    if (!names.empty()) {
        warn(std::string(what) + " (" + with_commas(names.size()) + "): " + first_few(names));
    }
}

void BallotPile::expect_ballots(std::uint64_t stated) {
    if (stated != ballots_) {
        warn("The file says that it has " + with_commas(stated) + " ballots but holds " + with_commas(ballots_) +
             "; it may have been cut short or edited");
    }
}

void BallotPile::settle_bounds() {
    for (std::size_t i = 0; i < contests_.size(); ++i) {
        const ContestState& state = contests_[i];
        Contest& contest = votes_.definition.contests[i];
        const std::uint64_t options = std::max<std::size_t>(contest.options.size(), 1);
        const auto mark = std::clamp<std::uint64_t>(state.rules.mark.value_or(state.largest_mark), 1, limits::mark);
        const auto reachable = std::min<std::uint64_t>(options * mark, limits::contest_max);
        const auto max = std::clamp<std::uint64_t>(state.rules.max.value_or(state.largest_sum), 1, reachable);
        const std::uint64_t least = state.ballots_marked == ballots_ ? state.least_sum : 0;
        contest.mark = static_cast<std::uint32_t>(std::min(mark, max));
        contest.max = static_cast<std::uint32_t>(max);
        contest.min = static_cast<std::uint32_t>(std::min(state.rules.min, least));
        contest.seats = static_cast<std::uint32_t>(std::clamp<std::uint64_t>(state.rules.seats, 1, options));
    }
}

void BallotPile::settle_styles() {
    auto& styles = votes_.definition.styles;
    if (styles.empty() || (styles.size() == 1 && styles[0].contests.size() == contests_.size())) {
        styles.clear();
        return;
    }
    Style rest{.name = "contests on no ballot", .contests = std::vector<std::size_t>(contests_.size())};
    std::iota(rest.contests.begin(), rest.contests.end(), 0);
    for (const Style& style : styles) {
        std::erase_if(rest.contests,
                      [&](std::size_t contest) { return std::ranges::binary_search(style.contests, contest); });
    }
    if (!rest.contests.empty()) {
        styles.push_back(std::move(rest));
    }
}

CastVotes BallotPile::finish(std::string_view format, std::string_view title) && {
    for (const auto& [what, number] : counts_) {
        warn(fmt::format("{}: {}", what, with_commas(number)));
    }
    if (ballots_ == 0) {
        std::string cause = "there are no ballots to count";
        for (const std::string& warning : warnings_) {
            cause += ". " + warning;
        }
        refuse(cause);
    }
    for (const std::string& warning : warnings_) {
        votes_.warnings.push_back(warning + ".");
    }
    settle_bounds();
    settle_styles();
    votes_.reading = {.kind = FileKind::cast_votes, .format = std::string(format)};
    const bool usable = !trimmed(title).empty() && title.size() <= limits::name_bytes / 3 && is_utf8(title);
    votes_.definition.title = usable ? clean_name(title) : "Election from a " + votes_.reading.format + " file";
    if (std::ranges::none_of(contests_, [](const ContestState& state) { return state.rules.is_ranked; })) {
        validate(votes_.definition);
    }
    return std::move(votes_);
}

} // namespace ciphertally::input
