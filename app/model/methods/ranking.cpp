#include "app/model/methods/ranking.hpp"

#include "app/model/methods/small_numbers.hpp"
#include "app/text/reasons/digits.hpp"
#include "app/text/reasons/methods.hpp"
#include "app/text/reasons/model.hpp"

#include <map>
#include <set>

namespace ciphertally {
namespace {

/// Higher for a better rank, and 0 for none.
std::uint32_t height_of(std::span<const std::uint32_t> ranks, std::size_t option) {
    return ranks.empty() ? 0 : -ranks[option];
}

} // namespace

std::vector<std::vector<std::size_t>> tiers_of(std::span<const std::uint32_t> ranks, std::size_t options) {
    std::map<std::uint32_t, std::vector<std::size_t>> by_rank;
    for (std::size_t option = 0; option < options; ++option) {
        by_rank[height_of(ranks, option)].push_back(option);
    }
    std::vector<std::vector<std::size_t>> tiers;
    for (auto tier = by_rank.rbegin(); tier != by_rank.rend(); ++tier) {
        tiers.push_back(std::move(tier->second));
    }
    return tiers;
}

MarkingForm Ranking::form() const {
    const auto last = static_cast<std::uint32_t>(options());
    return {MarkingForm::Kind::ranks, last, last * last, reason::may_leave_blank(reason::rank_with_ties())};
}

std::optional<Message> Ranking::objection_to(ContestMarks marks) const {
    if (!marks.empty() && marks.size() != options()) {
        return reason::marks_miscounted(contest_.name, options());
    }
    for (std::size_t i = 0; i < marks.size(); ++i) {
        if (marks[i] > options()) {
            return reason::rank_out_of_range(contest_.name, contest_.options[i], marks[i], options());
        }
    }
    return std::nullopt;
}

Message Ranking::in_words(ContestMarks marks) const {
    const auto tiers = tiers_of(marks, options());
    if (tiers.size() == 1) {
        return reason::left_blank();
    }
    const auto named = [&](const std::vector<std::size_t>& tier) {
        return tier.size() == 1 ? reason::verbatim(names_of(tier)) : reason::ranked_equally(names_of(tier));
    };
    Message words = reason::ranked_first(named(tiers.front()));
    for (std::size_t place = 1; place + 1 < tiers.size(); ++place) {
        words = reason::ranked_next(words, named(tiers[place]));
    }
    return reason::ranked_last(words, tiers.back().size() == 1 ? named(tiers.back()) : reason::all_the_others());
}

// Option 0 ties with every other only on a ballot with no preference. Otherwise it differs from 1 to K - 1 of them,
// and the slack makes up the rest.
VoteEncoding Ranking::encoding() const {
    VoteEncoding encoding{.counts_blanks = true};
    while (encoding.bits < pairs_.size() + own_bits() + 1) {
        encoding.digits.push_back({add_number(encoding, 1), 1});
    }
    VoteEncoding::Rule rule{{}, options() - 1};
    for (std::size_t j = 1; j < options(); ++j) {
        append_terms(rule, std::array{a(0, j), a(j, 0)});
    }
    append_terms(rule, encoding.digits.back().terms, static_cast<std::int64_t>(options() - 1));
    append_terms(rule, add_number(encoding, options() - 2));
    encoding.rules.push_back(std::move(rule));
    return encoding;
}

Messages Ranking::digit_names() const {
    Messages names;
    pairs_.for_each([&](std::size_t i, std::size_t j) {
        names.push_back(reason::digit_of_pair(contest_.options[i], contest_.options[j]));
    });
    append_own_names(names);
    names.push_back(reason::digit_of_blanks());
    return names;
}

// x = a_ij + a_jk - a_ik is 2 if "above" is not transitive, and -1 if "not above" is not.
std::vector<VoteEncoding::Product> Ranking::products() const {
    std::vector<VoteEncoding::Product> products;
    pairs_.for_each([&](std::size_t i, std::size_t j) {
        if (i < j) {
            products.push_back({.left = {{a(i, j)}}, .right = {{a(j, i)}}});
        }
    });
    pairs_.for_each_triple([&](std::size_t i, std::size_t j, std::size_t k) {
        products.push_back(
            {.left = {{a(i, j), a(j, k), a(i, k, -1)}}, .right = {{a(i, j, -1), a(j, k, -1), a(i, k)}, 1}});
    });
    return products;
}

std::vector<bool> Ranking::bits_for(ContestMarks marks) const {
    std::vector<bool> bits;
    pairs_.for_each([&](std::size_t i, std::size_t j) { bits.push_back(height_of(marks, i) > height_of(marks, j)); });
    append_own_bits(bits);
    std::size_t tied_with_first = 0;
    for (std::size_t j = 1; j < options(); ++j) {
        tied_with_first += height_of(marks, j) == height_of(marks, 0) ? 1 : 0;
    }
    const bool is_blank = tied_with_first == options() - 1;
    bits.push_back(is_blank);
    append_bits(bits, is_blank ? 0 : tied_with_first, options() - 2);
    return bits;
}

std::vector<std::uint32_t> Ranking::marks_in(std::span<const std::uint64_t> digits) const {
    const std::vector<std::uint64_t> below = borda_points(pairs_.table_of(digits));
    const std::set<std::uint64_t, std::greater<>> levels(below.begin(), below.end());
    std::vector<std::uint32_t> ranks(below.size());
    std::ranges::transform(below, ranks.begin(), [&](std::uint64_t count) {
        return count == 0 ? 0 : static_cast<std::uint32_t>(1 + std::distance(levels.begin(), levels.find(count)));
    });
    return ranks;
}

ContestOutcome Ranking::counted_pairs(std::span<const std::uint64_t> digits, std::uint64_t weight) const {
    ContestOutcome outcome{.whole = weight * (options() - 1), .blanks = digits.back()};
    outcome.workings.pairs = pairs_.table_of(digits);
    outcome.totals = borda_points(outcome.workings.pairs);
    return outcome;
}

std::vector<std::string> Ranking::names_of(std::span<const std::size_t> tier) const {
    std::vector<std::string> names(tier.size());
    std::ranges::transform(tier, names.begin(), [&](std::size_t option) { return contest_.options[option]; });
    return names;
}

} // namespace ciphertally
