#include "app/election/reports/working_blocks.hpp"

#include "app/election/reports/result_blocks.hpp"
#include "app/text/reasons/methods.hpp"
#include "app/text/words.hpp"

#include <bit>
#include <numeric>

namespace ciphertally {
namespace {

using doc::Ink;
using Kind = doc::Cell::Kind;

constexpr std::size_t most_pair_columns = 10;
constexpr std::size_t most_bytes_in_headings = 60;
constexpr std::size_t most_finals_shown = 3;

doc::Stretch stretch(std::uint64_t part, std::uint64_t whole, Ink ink) {
    return {static_cast<double>(part) / static_cast<double>(std::max<std::uint64_t>(whole, 1)), ink};
}

doc::Paragraph caption(const Message& message) {
    return {message.sentence(), Ink::faint};
}

std::vector<std::string> names_in_set(const ContestResult& result, OptionSet set) {
    std::vector<std::string> names;
    for (const std::size_t option : members_of(set)) {
        names.push_back(result.contest.options[option]);
    }
    return names;
}

/// The rounds of a runoff, each with a bar for every option and one for the ballots that count for none.
class RoundsChart {
public:
    RoundsChart(const ContestResult& result, std::string unused) : result_(result), unused_(std::move(unused)) {}

    /// What has come since the round `before` is shown as a transfer.
    void add(const std::string& title, const RunoffRound& round, const RunoffRound& before, const auto& fate_of) {
        std::vector<std::size_t> standing = members_of(round.standing);
        std::ranges::stable_sort(standing, std::greater(), [&](std::size_t option) { return round.counts[option]; });
        const std::uint64_t counting = std::accumulate(round.counts.begin(), round.counts.end(), std::uint64_t{0});
        const std::size_t first = table_.rows.size();
        for (const std::size_t option : standing) {
            doc::Row row =
                row_for(result_.contest.options[option], round.counts[option], before.counts[option],
                        counting + round.exhausted, (round.lowest & only(option)) != 0 ? Ink::faint : Ink::main);
            row[4].text = percent_text(round.counts[option], counting);
            row.back().text = fate_of(option);
            table_.rows.push_back(std::move(row));
        }
        if (round.exhausted > 0) {
            table_.rows.push_back(
                row_for(unused_, round.exhausted, before.exhausted, counting + round.exhausted, Ink::faint));
        }
        table_.rows[first].front().text = title;
    }

    /// Without the column of transfers, if there are none.
    [[nodiscard]] doc::Table table() && {
        if (std::ranges::all_of(table_.rows, [](const doc::Row& row) { return row[3].text.empty(); })) {
            table_.headings[3].text.clear();
        }
        return std::move(table_);
    }

private:
    static doc::Row row_for(const std::string& name, std::uint64_t count, std::uint64_t held, std::uint64_t all,
                            Ink ink) {
        return {{{}, Kind::label, true},
                {name},
                {with_commas(count), Kind::number},
                {count > held ? "+" + with_commas(count - held) : "", Kind::number},
                {{}, Kind::number},
                {reason::part_of_whole(count, all).text(),
                 Kind::bar,
                 false,
                 Ink::plain,
                 {stretch(held, all, ink), stretch(count - held, all, Ink::good)}},
                {{}, Kind::label, true}};
    }

    const ContestResult& result_;
    std::string unused_;
    doc::Table table_{{{{}, Kind::label},
                       {"Option"},
                       {"Votes", Kind::number},
                       {"Transfer", Kind::number},
                       {"Share", Kind::number},
                       {{}, Kind::bar},
                       {{}, Kind::label}}};
};

doc::Blocks elimination_blocks(const ContestResult& result) {
    const Workings& workings = result.workings;
    RoundsChart chart(result, "Exhausted");
    for (std::size_t i = 0; i < workings.rounds.size(); ++i) {
        const RunoffRound& round = workings.rounds[i];
        const bool is_last = i + 1 == workings.rounds.size();
        chart.add("Round " + std::to_string(i + 1), round, workings.rounds[i == 0 ? 0 : i - 1],
                  [&](std::size_t option) -> std::string_view {
                      if ((round.lowest & only(option)) != 0) {
                          return is_last ? "tied for last" : "out";
                      }
                      return round.lowest == 0 ? placing_word(result, result.options[option]) : "";
                  });
    }
    doc::Blocks blocks = {caption(reason::rounds_caption()), std::move(chart).table()};
    for (const RunoffBranch& branch : workings.branches) {
        const Reason<2>& said = std::has_single_bit(branch.winners) ? reason::branch_won : reason::branch_tied;
        blocks.emplace_back(
            doc::Paragraph{said(result.contest.options[branch.out], names_in_set(result, branch.winners)).sentence()});
    }
    return blocks;
}

doc::Blocks final_blocks(const ContestResult& result) {
    const std::vector<RunoffRound>& finals = result.workings.rounds;
    doc::Blocks blocks = {
        caption(finals.size() == 1 ? reason::final_caption() : reason::finals_caption(finals.size()))};
    if (finals.size() <= most_finals_shown) {
        RoundsChart chart(result, "No preference");
        for (const RunoffRound& round : finals) {
            chart.add("Runoff", round, round, [&](std::size_t option) {
                return finals.size() == 1 ? placing_word(result, result.options[option]) : "";
            });
        }
        blocks.emplace_back(std::move(chart).table());
    }
    return blocks;
}

doc::Cell pair_cell(const PairTable& pairs, std::size_t i, std::size_t j) {
    const auto lead = pairs[i][j] <=> pairs[j][i];
    return {i == j ? "" : with_commas(pairs[i][j]), Kind::number, std::is_gt(lead),
            std::is_eq(lead)   ? Ink::plain
            : std::is_gt(lead) ? Ink::good
                               : Ink::bad};
}

/// Long names would not fit above the columns, so they are numbered. A wide table comes in parts.
doc::Blocks pair_blocks(const ContestResult& result) {
    const PairTable& pairs = result.workings.pairs;
    const std::vector<std::string>& names = result.contest.options;
    const std::vector<std::size_t> order = result.order();
    const bool is_numbered = listed(names).size() > most_bytes_in_headings;
    const auto unbeaten = beats_every_other(pairs);
    doc::Blocks blocks = {
        caption(reason::pairs_caption(unbeaten ? reason::beats_all(names[*unbeaten]) : reason::none_beats_all()))};
    for (std::size_t first = 0; first < order.size(); first += most_pair_columns) {
        const auto columns = std::span(order).subspan(first, std::min(most_pair_columns, order.size() - first));
        doc::Table table{{{"Head to head"}}};
        for (const std::size_t j : columns) {
            table.headings.push_back(
                {is_numbered ? "(" + std::to_string(first + table.headings.size()) + ")" : names[j], Kind::number});
        }
        table.headings.push_back({"Beats", Kind::number});
        for (const std::size_t i : order) {
            const std::string number = is_numbered ? "(" + std::to_string(table.rows.size() + 1) + ") " : "";
            doc::Row& row = table.rows.emplace_back(doc::Row{{number + names[i]}});
            for (const std::size_t j : columns) {
                row.push_back(pair_cell(pairs, i, j));
            }
            const auto wins = std::ranges::count_if(order, [&](std::size_t j) { return pairs[i][j] > pairs[j][i]; });
            row.push_back({reason::part_of_whole(wins, order.size() - 1).text(), Kind::number});
        }
        blocks.emplace_back(std::move(table));
    }
    return blocks;
}

doc::Blocks funding_blocks(const ContestResult& result) {
    const std::uint64_t budget = result.contest.budget;
    const std::uint64_t spent = result.workings.funding->spent;
    doc::Cell bar{
        reason::part_of_whole(spent, budget).text(), Kind::bar, false, Ink::plain, {stretch(spent, budget, Ink::good)}};
    doc::Blocks blocks = {doc::Table{
        {{"Budget", Kind::number}, {"Spent", Kind::number}, {"Left", Kind::number}, {{}, Kind::bar}, {{}, Kind::label}},
        {{{with_commas(budget), Kind::number},
          {with_commas(spent), Kind::number},
          {with_commas(budget - spent), Kind::number},
          std::move(bar),
          {percent_text(spent, budget) + " spent", Kind::label}}}}};
    if (result.workings.funding->is_cut_short) {
        blocks.emplace_back(doc::Paragraph{reason::too_many_ties().sentence(), Ink::warning});
    }
    return blocks;
}

} // namespace

doc::Blocks working_blocks(const ContestResult& result) {
    if (result.workings.funding) {
        return funding_blocks(result);
    }
    if (result.workings.pairs.empty() || result.decision == Decision::no_votes) {
        return {};
    }
    if (result.contest.method == Method::irv) {
        return elimination_blocks(result);
    }
    doc::Blocks blocks = result.contest.method == Method::star ? final_blocks(result) : doc::Blocks();
    doc::append(blocks, pair_blocks(result));
    return blocks;
}

doc::Blocks side_by_side_blocks(const Results& results) {
    doc::Table table{{{"Option"}}, {{{}}}};
    for (const std::string& option : results.contests.front().contest.options) {
        table.rows.push_back({{option}});
    }
    for (const ContestResult& result : results.contests) {
        table.headings.push_back({result.contest.name, Kind::number});
        table.rows[0].push_back({std::string(summary_of(result.contest.method).totals), Kind::number});
        for (std::size_t i = 0; i < result.options.size(); ++i) {
            const OptionResult& option = result.options[i];
            const std::string word(placing_word(result, option));
            table.rows.at(i + 1).push_back({(word.empty() ? "" : word + ": ") + with_commas(option.total), Kind::number,
                                            !word.empty(),
                                            word.empty()                       ? Ink::plain
                                            : option.placing == Placing::leads ? Ink::good
                                                                               : Ink::warning});
        }
    }
    doc::Blocks blocks = {doc::Heading{"Side by side", 2}, std::move(table)};
    for (const ContestResult& result : results.contests) {
        blocks.emplace_back(doc::Paragraph{result.contest.name + ". " + result.outcome().sentence()});
    }
    return blocks;
}

} // namespace ciphertally
