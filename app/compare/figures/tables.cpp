#include "app/compare/figures/tables.hpp"

#include "app/compare/doubts.hpp"
#include "app/compare/figures/run_notes.hpp"
#include "app/text/numbers.hpp"
#include "app/text/reasons/comparison.hpp"
#include "app/text/words.hpp"
#include "crypto/arithmetic/parallel.hpp"

#include <set>

namespace ciphertally {
namespace {

using namespace compare;

FigureCell standing_cell(const Standing& standing) {
    if (!standing.fit_for_elections) {
        return {"Comparison only", {}, standing.explanation, true};
    }
    return {standing.trusts_key_maker ? "Trusts key maker" : "Fit", {}, standing.explanation};
}

FigureCell spread_cell(const Measurement& one) {
    const std::optional<std::string> text = spread_text(one);
    return text ? FigureCell{*text, one.spread()} : FigureCell();
}

Messages ballots_in(std::span<const RunEntry> entries) {
    std::set<std::tuple<const Run*, std::size_t, std::uint64_t>> seen;
    Messages notes;
    for (const auto& [run, one, source] : entries) {
        if (uses_ballots(one->operation) && seen.emplace(run, one->options, one->voters).second) {
            notes.push_back(reason::ballots_of(source, one->options, one->voters));
        }
    }
    return notes;
}

} // namespace

FigureTable times_table(std::span<const Run> runs) {
    const std::vector<RunEntry> entries = entries_of(runs);
    FigureTable table{"Measured times",
                      {"Scheme", "Level", "Operation", "Message bits", "Run", "Time", "Published", "Ratio",
                       "Per second", "Spread", "Tables", "Doubt"}};
    for (const auto& [run, one, source] : entries) {
        const std::vector<Noise> doubts = doubts_about(*one, *run);
        const Published published = one->published.value_or(Published());
        const std::optional<double> ratio = ratio_of(*one);
        const FigureCell ours = {duration_text(one->seconds) + (doubts.empty() ? "" : " ?"), one->seconds,
                                 paragraph_of(explanations_of(doubts)), !doubts.empty()};
        FigureCell theirs = time_cell(published.seconds);
        theirs.detail = published.source;
        table.rows.push_back({{scheme_name(*one)},
                              count_cell(one->security),
                              {std::string(name_of(one->operation)), {}, std::string(meaning_of(one->operation))},
                              count_cell(one->message_bits),
                              runs.size() > 1 ? count_cell(run->number) : FigureCell(),
                              ours,
                              theirs,
                              {ratio ? number_text(*ratio) + "×" : "", ratio},
                              {number_text(one->per_second()), one->per_second()},
                              spread_cell(*one),
                              time_cell(one->table_seconds),
                              {names_of(doubts), {}, ours.detail, true}});
    }
    table.notes = {reason::medians(), reason::spread_meaning()};
    std::ranges::move(ballots_in(entries), std::back_inserter(table.notes));
    std::ranges::move(notes_on_times(entries), std::back_inserter(table.notes));
    table.drop_empty_columns();
    return table;
}

FigureTable sizes_table(std::span<const Run> runs) {
    const std::vector<RunEntry> entries = entries_of(runs);
    FigureTable table{
        "Sizes and standing",
        {"Scheme", "Level", "Message bits", "Public key", "Ciphertext", "Published", "Ballot", "Standing"}};
    std::set<std::tuple<std::string, std::size_t, std::size_t, std::size_t>> seen;
    for (const auto& [run, one, source] : entries) {
        if (seen.emplace(one->scheme, one->security, one->message_bits, one->ballot_bytes).second) {
            table.rows.push_back({{one->scheme},
                                  count_cell(one->security),
                                  count_cell(one->message_bits),
                                  size_cell(one->key_bytes),
                                  size_cell(one->ciphertext_bytes),
                                  size_cell(one->published ? (one->published->ciphertext_bits + 7) / 8 : 0),
                                  size_cell(one->ballot_bytes),
                                  standing_cell(one->standing)});
        }
    }
    table.notes = ballots_in(entries);
    table.notes.push_back(reason::key_as_published());
    table.drop_empty_columns();
    return table;
}

FigureTable omissions_table(std::span<const Run> runs) {
    FigureTable table{"Trials that cannot exist", {"Scheme", "Level", "Operation", "Why"}};
    for (const Run& run : runs) {
        for (const Omission& one : run.omissions) {
            table.rows.push_back({{one.scheme},
                                  count_cell(one.security),
                                  {std::string(name_of(one.operation))},
                                  {as_sentence(one.reason)}});
        }
    }
    return table;
}

FigureTable ranking_table(const Ranking& ranking, const Message& election) {
    FigureTable table{"One election under each scheme",
                      {"Scheme", "Election", "One vote", "Audit", "Ballot", "Record", "Trustees' key", "Standing"},
                      {},
                      {election, note_on_estimates(), reason::election_time()}};
    for (const Estimate& one : ranking.estimates) {
        table.rows.push_back({{one.choice.text()},
                              time_cell(one.election_seconds()),
                              time_cell(one.vote_seconds),
                              time_cell(one.audit_seconds),
                              size_cell(one.ballot_bytes),
                              size_cell(one.record_bytes),
                              {one.has_joint_keys ? "joint" : "split"},
                              standing_cell(one.standing)});
    }
    for (const Ranking::Unfit& one : ranking.unfit) {
        FigureRow& row = table.rows.emplace_back(table.headings.size());
        row.front() = {one.scheme};
        row.back() = {"Cannot hold it", {}, as_sentence(one.reason), true};
    }
    return table;
}

Message note_on_estimates() {
    const Machine machine = this_machine();
    return reason::estimated_times(machine.cpu, thread_count(), machine.version);
}

} // namespace ciphertally
