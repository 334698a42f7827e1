#include "app/election/reports/result_blocks.hpp"

#include "app/election/reports/working_blocks.hpp"
#include "app/text/numbers.hpp"
#include "app/text/words.hpp"

#include <algorithm>

namespace ciphertally {
namespace {

using doc::Ink;
using Kind = doc::Cell::Kind;

Ink ink_of(Decision decision) {
    if (decision == Decision::elected || decision == Decision::passed) {
        return Ink::good;
    }
    return decision == Decision::rejected || decision == Decision::without_quorum ? Ink::bad : Ink::warning;
}

/// Each bar is drawn against all that an option could have got, so that 5 of 12 looks like 5 of 12.
doc::Row row_of(const ContestResult& result, const OptionResult& option) {
    const bool leads = option.placing != Placing::none;
    doc::Row row = {{option.name, Kind::words, leads}, {with_commas(option.total), Kind::number, leads}};
    if (option.whole) {
        const std::string percent = percent_text(option.total, *option.whole);
        const double share =
            static_cast<double>(option.total) / static_cast<double>(std::max<std::uint64_t>(*option.whole, 1));
        row.push_back({percent, Kind::number});
        row.push_back({percent,
                       Kind::bar,
                       false,
                       Ink::plain,
                       {{share, leads || result.contest.motion ? Ink::main : Ink::faint}}});
    } else {
        row.insert(row.end(), {{}, {"for neither side"}});
    }
    row.push_back({std::string(placing_word(result, option)), Kind::label, true});
    return row;
}

/// Before the last column. The table's first rows are those of the options, in this order.
void add_column(doc::Table& table, const char* heading, std::span<const std::size_t> order, const auto& number_of) {
    table.headings.insert(table.headings.end() - 1, {heading, Kind::number});
    for (std::size_t i = 0; i < table.rows.size(); ++i) {
        table.rows[i].insert(table.rows[i].end() - 1,
                             {i < order.size() ? with_commas(number_of(order[i])) : "", Kind::number});
    }
}

doc::Table totals_table(const ContestResult& result) {
    std::vector<std::size_t> order = result.order();
    if (result.contest.motion) {
        std::ranges::sort(order);
    }
    doc::Table table{{{"Option"},
                      {std::string(summary_of(result.contest.method).totals), Kind::number},
                      {"Share", Kind::number},
                      {{}, Kind::bar},
                      {{}, Kind::label}}};
    for (const std::size_t option : order) {
        table.rows.push_back(row_of(result, result.options[option]));
    }
    if (result.blanks.value_or(0) > 0) {
        table.rows.push_back({{"Left blank"}, {with_commas(*result.blanks), Kind::number}, {}, {}, {}});
    }
    if (const std::vector<std::size_t>& places = result.workings.places; !places.empty()) {
        add_column(table, "Place", order, [&](std::size_t option) { return places[option]; });
    }
    if (const std::vector<std::uint64_t>& costs = result.contest.costs; !costs.empty()) {
        add_column(table, "Cost", order, [&](std::size_t option) { return costs[option]; });
    }
    return table;
}

} // namespace

std::string_view placing_word(const ContestResult& result, const OptionResult& option) {
    if (option.placing == Placing::none || result.contest.motion) {
        return {};
    }
    if (option.placing == Placing::leads && result.workings.funding) {
        return "funded";
    }
    return name_of(option.placing == Placing::leads ? Decision::elected : Decision::tied);
}

doc::Blocks contest_blocks(const ContestResult& result, const Turnout& overall) {
    doc::Blocks blocks = {doc::Heading{result.contest.name, 2}};
    for (const std::string& line : lines_of(result.contest.description)) {
        blocks.emplace_back(doc::Paragraph{line});
    }
    blocks.emplace_back(doc::Paragraph{result.outcome().sentence(), ink_of(result.decision)});
    std::string terms = decision_rule(result.contest).sentence();
    if (result.turnout.eligible != overall.eligible) {
        terms += " Turnout: " + result.turnout.text() + ".";
    }
    blocks.emplace_back(doc::Paragraph{terms, Ink::faint});
    blocks.emplace_back(totals_table(result));
    doc::append(blocks, working_blocks(result));
    return blocks;
}

doc::Blocks turnout_blocks(const Turnout& turnout) {
    doc::Blocks blocks = {doc::Paragraph{"Turnout: " + turnout.text() + "."}};
    if (const auto standing = turnout.quorum_standing()) {
        blocks.emplace_back(doc::Paragraph{standing->sentence(), turnout.has_quorum() ? Ink::plain : Ink::bad});
    }
    return blocks;
}

doc::Blocks decision_blocks(const Results& results) {
    doc::Blocks blocks;
    for (const ContestResult& contest : results.contests) {
        doc::append(blocks, contest_blocks(contest, results.turnout));
    }
    return blocks;
}

} // namespace ciphertally
