#include "app/election/reports/minutes.hpp"

#include "app/election/audit/audit.hpp"
#include "app/election/board/replay.hpp"
#include "app/election/reports/facts.hpp"
#include "app/election/reports/result_blocks.hpp"
#include "app/text/reasons/reports.hpp"
#include "app/text/words.hpp"

#include <algorithm>
#include <fmt/format.h>

namespace ciphertally {
namespace {

doc::Blocks changes_of(const AuditReport& report) {
    doc::Blocks blocks = {doc::Heading{"Amendments to the roll"}};
    for (const Message& line : report.turnout.new_codes.account(report.participation())) {
        blocks.emplace_back(doc::Paragraph{line.sentence()});
    }
    if (blocks.size() == 1) {
        blocks.emplace_back(doc::Paragraph{"No voter was added and no code was replaced after the roll was fixed."});
    }
    if (const std::vector<Fact> revisions = revision_facts(report.state); !revisions.empty()) {
        doc::append(blocks, {doc::Heading{"Corrections before voting opened"}, facts_table(revisions)});
    }
    return blocks;
}

doc::Blocks verification_of(const AuditReport& report) {
    std::vector<Fact> hashes = hash_facts(report.state);
    hashes.push_back({"Head", report.head});
    return {doc::Heading{"Verification"},
            doc::Paragraph{fmt::format(
                "The record passed all {} checks of an audit when these minutes were written, on {}. Anyone can repeat "
                "that on the published record, and compare these hashes.{}",
                report.checks.size(), moment_text(present_moment()),
                report.state.opened
                    ? " The times of opening and closing are those of the officer's computer, which no audit can check."
                    : "")},
            facts_table(hashes)};
}

doc::Signatures signatures_for(const ElectionState& state) {
    doc::Signatures lines{{"Returning officer: name, date and signature", "Witness: name, date and signature"}};
    for (const std::string& name : state.ceremony ? state.ceremony->names() : std::vector<std::string>()) {
        lines.captions.push_back(name + ", trustee");
    }
    return lines;
}

/// In two columns, which read across so that they stay in order over many pages.
doc::Table codes_table(std::span<const BallotRow> ballots) {
    doc::Table table;
    for (std::size_t i = 0; i < ballots.size(); i += 2) {
        table.rows.push_back(
            {{tracking_text(ballots[i].code), doc::Cell::Kind::code},
             {i + 1 < ballots.size() ? tracking_text(ballots[i + 1].code) : "", doc::Cell::Kind::code}});
    }
    return table;
}

} // namespace

doc::Document minutes_of(const Path& election_or_record, Progress& progress) {
    read_state(BoardLines(election_or_record, progress)).require_phase(Phase::finished, reason::to_write_minutes);
    const AuditReport report = audit(election_or_record, {}, progress);
    if (report.verdict != Verdict::valid) {
        refuse(reason::about(election_or_record.string(), reason::no_minutes()));
    }
    const Results results = report.state.results();
    doc::Blocks blocks;
    for (const std::string& line : lines_of(report.state.plan->definition().description)) {
        blocks.emplace_back(doc::Paragraph{line});
    }
    blocks.emplace_back(facts_table(proceedings_facts(report)));
    doc::append(blocks, turnout_blocks(results.turnout));
    blocks.emplace_back(doc::Heading{"Decisions"});
    doc::append(blocks, decision_blocks(results));
    doc::append(blocks, changes_of(report));
    doc::append(blocks, verification_of(report));
    blocks.emplace_back(doc::Heading{"Signed"});
    blocks.emplace_back(signatures_for(report.state));
    return {results.title, "Minutes of the vote", blocks};
}

doc::Document noticeboard_of(const Path& election_or_record, Progress& progress) {
    auto [state, ballots] = list_ballots(BoardLines(election_or_record, progress));
    state.require_phase(Phase::open, Phase::finished, reason::to_list_codes);
    std::ranges::sort(ballots, {}, &BallotRow::code);
    const auto replaced = std::ranges::stable_partition(ballots, std::logical_not(), &BallotRow::replaced);

    const std::string when =
        state.phase == Phase::open ? "so far, on " + moment_text(present_moment()) : "when voting closed";
    doc::Blocks blocks = {doc::Paragraph{fmt::format("The ballot box held {} {}. Look for the tracking code that you "
                                                     "were shown. A code says nothing of how anyone voted.",
                                                     counted(ballots.size(), "ballot"), when)},
                          facts_table(std::array{Fact{"Fingerprint", state.fingerprint}}),
                          doc::Heading{"Each voter's last ballot"}, codes_table({ballots.begin(), replaced.begin()})};
    if (!replaced.empty()) {
        doc::append(blocks, {doc::Heading{"Replaced by a later ballot, and not counted"}, codes_table(replaced)});
    }
    return {state.plan->definition().title, "Tracking codes", blocks};
}

} // namespace ciphertally
