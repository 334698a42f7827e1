#include "app/import/cast_votes/table/numbers.hpp"

#include "app/import/tables/headings.hpp"
#include "app/text/reasons/cast_votes.hpp"

#include <algorithm>
#include <numeric>
#include <set>

namespace ciphertally::input {
namespace {

enum class Strangeness { none, slight, plain };

/// A candidate may be called Ward or Page, so these words prove nothing alone.
bool may_name_bookkeeping(std::string_view word) {
    return is_among(
        word, "ward district precinct county region zone area site station booth table group batch box page round seed "
              "age year zip postcode code number serial duration score bezirk wahlkreis distrito mesa");
}

/// `usual` is the largest mark of a typical column.
Strangeness strangeness_of(const VoteColumn& column, const VoteColumns& columns, std::uint64_t usual,
                           std::uint64_t rows) {
    const ColumnProfile& profile = column.profile;
    const std::string heading = heading_words(column.heading);
    const auto words = list_items(heading, ' ');
    const bool is_named = words.size() <= 2 && std::ranges::any_of(words, may_name_bookkeeping);
    const std::uint64_t largest = largest_in(column);
    const std::uint64_t scale = usual <= 1 ? 1
                                           : std::max<std::uint64_t>(usual <= 5    ? 5
                                                                     : usual <= 10 ? 10
                                                                                   : 10 * usual,
                                                                     columns.size());
    const bool is_larger = columns.size() > 2 && largest > scale;
    const bool is_always_set = profile.filled == rows && !has_zeros(&column);
    // In a few rows, a favourite's scores may all lie above the others'.
    const bool is_far = rows >= 10 || largest > 100 || (rows >= 3 && usual <= 5 && (usual <= 1 || largest > 10));
    const bool lies_above =
        is_larger && is_always_set && profile.all([&](std::string_view cell) { return number_in(cell) > usual; });
    const bool is_serial = &column == columns[0] && profile.counts_up && profile.filled > 3 && largest > usual;
    if (is_serial || is_among(heading, "total sum") || (lies_above && is_far) ||
        (is_named && (is_larger || (is_always_set && words.size() == 1)))) {
        return Strangeness::plain;
    }
    return (is_larger && is_always_set) || (is_named && words.size() == 1) ? Strangeness::slight : Strangeness::none;
}

} // namespace

std::uint64_t largest_in(const VoteColumn& column) {
    std::uint64_t largest = 0;
    for (const auto& [value, times] : column.profile.values) {
        largest = std::max(largest, rank_in(value).value_or(0));
    }
    return largest;
}

bool has_zeros(const VoteColumn* column) {
    return column->profile.count([](std::string_view cell) { return number_in(cell) == 0U; }) > 0;
}

RankShares rank_shares(const VoteTable& table, const VoteColumns& columns) {
    RankShares shares;
    std::set<std::uint64_t> sums;
    double marked = 0;
    for (const Row& row : table.sample) {
        std::vector<std::uint64_t> ranks;
        for (const VoteColumn* column : columns) {
            if (const auto rank = rank_in(row.cell(column->index)); rank > 0U) {
                ranks.push_back(*rank);
            }
        }
        if (ranks.empty()) {
            continue;
        }
        std::ranges::sort(ranks);
        bool loose = ranks[0] == 1;
        bool strict = true;
        for (std::size_t i = 0; i < ranks.size(); ++i) {
            loose = loose && (ranks[i] <= i + 1 || ranks[i] == columns.size());
            strict = strict && ranks[i] == i + 1;
        }
        ++marked;
        shares.loose += loose ? 1 : 0;
        shares.strict += strict ? 1 : 0;
        shares.untied += std::ranges::adjacent_find(ranks) == ranks.end() && ranks.back() <= ranks.size() + 1 ? 1 : 0;
        sums.insert(std::reduce(ranks.begin(), ranks.end()));
    }
    const double rows = std::max(marked, 1.0);
    return {shares.loose / rows, shares.strict / rows, shares.untied / rows, sums.size() == 1 && marked > 1};
}

void set_apart_strangers(VoteTable& table, VoteColumns& columns) {
    std::vector<std::uint64_t> sizes(columns.size());
    std::ranges::transform(columns, sizes.begin(), [](const VoteColumn* column) { return largest_in(*column); });
    std::ranges::sort(sizes);
    const RankShares shares = rank_shares(table, columns);
    if (shares.sums_agree || (shares.strict >= 0.9 && sizes.back() > 1)) {
        return;
    }
    for (VoteColumn* column : columns) {
        const Strangeness strangeness = strangeness_of(*column, columns, sizes[(sizes.size() - 1) / 2], table.rows);
        if (strangeness == Strangeness::plain) {
            column->propose(Role::ignore, "numbers unlike the options' marks");
            table.doubt(reason::left_out_or_option, {column}, Role::mark);
        } else if (strangeness == Strangeness::slight) {
            table.doubt(reason::option_or_not, {column}, Role::ignore);
        }
    }
    std::erase_if(columns, [](const VoteColumn* column) { return column->role.has_value(); });
}

} // namespace ciphertally::input
