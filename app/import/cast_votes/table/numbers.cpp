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
constexpr std::string_view bookkeeping_words =
    "ward district precinct county region zone area site station booth table group batch box page round seed age year "
    "zip postcode code number serial duration score bezirk wahlkreis distrito mesa section machine scanner valid wijk "
    "okręg sezione circonscription";

/// `usual` is the largest mark of a typical column.
Strangeness strangeness_of(const VoteColumn& column, const VoteColumns& columns, std::uint64_t usual,
                           std::uint64_t rows) {
    const ColumnProfile& profile = column.profile;
    const std::string heading = heading_words(column.heading);
    const auto words = list_items(heading, ' ');
    const bool is_named = words.size() <= 2 && has_word(heading, bookkeeping_words);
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
    const auto has_gaps = [&](const VoteColumn* other) {
        return other == &column || other->profile.filled < rows || has_zeros(other);
    };
    const bool alone_is_set = is_always_set && rows >= 8 && columns.size() > 2 &&
                              (&column == columns.front() || &column == columns.back()) &&
                              std::ranges::all_of(columns, has_gaps);
    return (is_larger && is_always_set) || alone_is_set || (is_named && words.size() == 1) ? Strangeness::slight
                                                                                           : Strangeness::none;
}

/// Cuts the columns into runs, in each of which every row has one tick or one ranking. None if they do not fall so.
std::vector<VoteColumns> groups_of(const VoteTable& table, const VoteColumns& columns) {
    constexpr std::size_t most_tried = 40;
    const auto is_whole = [&](const VoteColumns& group) {
        const RankShares shares = rank_shares(table, group);
        return group.size() > 1 && group.back()->index - group[0]->index < group.size() &&
               shares.strict * shares.marked >= 0.9;
    };
    std::vector<VoteColumns> groups(1);
    for (VoteColumn* column : columns.size() <= most_tried && columns[0]->contest.empty() ? columns : VoteColumns()) {
        VoteColumns longer = groups.back();
        longer.push_back(column);
        if (is_whole(groups.back()) && rank_shares(table, longer).strict < 0.9) {
            groups.emplace_back();
        }
        groups.back().push_back(column);
    }
    return is_whole(groups.back()) ? groups : std::vector<VoteColumns>();
}

bool ends_in_sum(const VoteTable& table, const VoteColumn& column) {
    std::uint64_t sum = 0;
    for (const auto& [value, times] : column.profile.values) {
        sum += times * number_in(value).value_or(0);
    }
    return sum == 2 * number_in(table.last_row.cell(column.index)).value_or(0);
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
            loose = loose && (ranks[i] <= i + 1 || ranks[i] == columns.size() || ranks[i] == 99 || ranks[i] == 999);
            strict = strict && ranks[i] == i + 1;
        }
        ++marked;
        shares.loose += loose ? 1 : 0;
        shares.strict += strict ? 1 : 0;
        shares.untied += std::ranges::adjacent_find(ranks) == ranks.end() && ranks.back() <= ranks.size() + 1 ? 1 : 0;
        sums.insert(std::reduce(ranks.begin(), ranks.end()));
    }
    const double rows = std::max(marked, 1.0);
    return {shares.loose / rows, shares.strict / rows, shares.untied / rows, sums.size() == 1 && marked > 1,
            marked / std::max(1.0, static_cast<double>(table.sample.size()))};
}

void set_apart_strangers(VoteTable& table, VoteColumns& columns) {
    std::vector<std::uint64_t> sizes(columns.size());
    std::ranges::transform(columns, sizes.begin(), [](const VoteColumn* column) { return largest_in(*column); });
    std::ranges::sort(sizes);
    const RankShares shares = rank_shares(table, columns);
    if ((shares.sums_agree || shares.strict >= 0.9) && sizes.back() > 1) {
        return;
    }
    for (VoteColumn* column : columns) {
        const Strangeness strangeness = strangeness_of(*column, columns, sizes[(sizes.size() - 1) / 2], table.rows);
        // Where all rows have as many ticks, only a column that never changes can be spared.
        if (strangeness == Strangeness::plain && !shares.sums_agree) {
            column->propose(Role::ignore, "numbers unlike the options' marks");
            table.doubt(reason::left_out_or_option, {column}, Role::mark);
        } else if (strangeness != Strangeness::none &&
                   (!shares.sums_agree ||
                    column->profile.count([](std::string_view cell) { return cell == "1"; }) == table.rows)) {
            table.doubt(reason::option_or_not, {column}, Role::ignore);
        }
    }
    std::erase_if(columns, [](const VoteColumn* column) { return column->role.has_value(); });
}

void doubt_layout(VoteTable& table, const VoteColumns& columns) {
    const auto all = [&](const auto& test) { return columns.size() > 1 && std::ranges::all_of(columns, test); };
    if (!all([](const VoteColumn* column) { return column->choice == nullptr && !column->is_oval; }) ||
        table.rows < 3) {
        return;
    }
    if (all([](const VoteColumn* column) {
            return has_word(column->heading, "voter ballot judge juror") && column->option.empty() &&
                   holds_data(column->heading) && std::ranges::count(column->heading, ' ') < 2;
        })) {
        table.doubt(reason::voters_as_options, columns, std::nullopt);
    } else if (table.rows > 3 && all([&](const VoteColumn* column) { return ends_in_sum(table, *column); }) &&
               !all([](const VoteColumn* column) { return largest_in(*column) <= 1; })) {
        table.doubt(reason::sums_counted, columns, std::nullopt);
    } else if (const auto groups = groups_of(table, columns); groups.size() > 1) {
        table.doubt(reason::one_or_contests, columns, std::nullopt);
        for (const VoteColumns& group : groups) {
            auto& choices = table.doubts.back().other_reading;
            choices.push_back(choice_for(group.front()->index, group.back()->index, *columns[0]->role));
            choices.back().contest = "contest " + std::to_string(choices.size());
        }
    }
}

} // namespace ciphertally::input
