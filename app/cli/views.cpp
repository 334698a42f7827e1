#include "app/cli/views.hpp"

#include "app/cli/terminal.hpp"
#include "app/election/authority/next_step.hpp"
#include "app/election/authority/trustee_status.hpp"
#include "app/election/reports/reports.hpp"
#include "app/election/reports/result_blocks.hpp"
#include "app/election/reports/working_blocks.hpp"
#include "app/server/ballot_server.hpp"
#include "app/text/words.hpp"

#include <fmt/core.h>

namespace ciphertally::cli {
namespace {

/// Without its bars.
void print_block(const doc::Table& table) {
    std::string alignments;
    std::vector<Row> rows(1 + table.rows.size());
    for (std::size_t column = 0; column < table.headings.size(); ++column) {
        const doc::Cell& heading = table.headings[column];
        if (heading.kind != doc::Cell::Kind::bar) {
            alignments += heading.kind == doc::Cell::Kind::number ? 'r' : 'l';
            rows[0].push_back(heading.text);
            for (std::size_t i = 0; i < table.rows.size(); ++i) {
                rows[i + 1].push_back(table.rows[i][column].text);
            }
        }
    }
    print_table(rows, alignments, "  ");
}

void print_contest(const ContestResult& result, std::span<const std::uint64_t> plain_totals) {
    const bool compares = !plain_totals.empty();
    std::vector<Row> rows;
    if (compares) {
        rows.push_back({"", "decrypted", "plain count"});
    }
    std::vector<std::size_t> order = result.order();
    if (result.contest.method == Method::points) {
        std::ranges::sort(order);
    } else {
        rows.resize(1, Row(1));
        rows[0][0] = summary_of(result.contest.method).totals;
    }
    for (const std::size_t i : order) {
        const OptionResult& option = result.options[i];
        Row& row = rows.emplace_back(Row{option.name, with_commas(option.total)});
        if (compares) {
            row.push_back(with_commas(plain_totals[i]));
        }
        row.push_back(option.whole ? percent_text(option.total, *option.whole) : "");
        row.emplace_back(placing_word(result, option));
        if (!result.contest.costs.empty()) {
            row.push_back("costs " + with_commas(result.contest.costs[i]));
        }
    }
    if (result.blanks) {
        rows.push_back({"(blank)", with_commas(*result.blanks)});
    }
    print_table(rows, compares ? "lrrrll" : "lrrll", "  ");
    print_blocks(working_blocks(result));
    if (result.contest.motion || result.contest.method != Method::points) {
        print_line("  " + decision_rule(result.contest).sentence());
    }
    print_line("  " + result.outcome().sentence());
}

std::string next_command(const ElectionFile& election) {
    const std::string file = election.path().string();
    switch (next_step(election)) {
    case NextStep::make_key:
        return fmt::format("ciphertally keygen {0} --key KEYFILE, or for several trustees ciphertally trustee start "
                           "{0} --trustees T/N",
                           file);
    case NextStep::gather_replies:
        return fmt::format("write a packet (ciphertally trustee packet {0} --out PACKET), have each waiting trustee "
                           "answer it (ciphertally trustee step PACKET --key KEYFILE{1} --out REPLY), and take their "
                           "replies (ciphertally trustee collect {0} REPLY...)",
                           file, trustee_status(election).stage == TrusteeStage::joining ? " --number J" : "");
    case NextStep::split_key:
        return "ciphertally trustee collect " + file;
    case NextStep::restart_ceremony:
        return "ciphertally trustee start " + file + " --trustees T/N";
    case NextStep::open_voting:
        return "ciphertally open " + file;
    case NextStep::take_ballots:
        return fmt::format("take ballots (ciphertally cast {0} BALLOT...), and then ciphertally close {0}", file);
    case NextStep::close_voting:
    case NextStep::finish_tally:
        return "ciphertally close " + file;
    case NextStep::decrypt:
        return "ciphertally decrypt " + file + " --key KEYFILE";
    case NextStep::gather_shares:
        return fmt::format("export the record (ciphertally export {0} RECORD), have trustees audit and answer it "
                           "(ciphertally trustee decrypt RECORD --key KEYFILE{1} --out REPLY), and take the replies "
                           "(ciphertally trustee collect {0} REPLY...)",
                           file,
                           trustee_status(election).is_split
                               ? " --for J --out REPLY), have trustee J combine those (ciphertally trustee combine "
                                 "RECORD REPLY... --key KEYFILE"
                               : "");
    case NextStep::publish:
        break;
    }
    return "publish the record (ciphertally export " + file + " RECORD), for anyone to audit";
}

} // namespace

void print_results(const Invocation& invocation, const Results& results, std::span<const std::uint64_t> plain_totals) {
    if (const std::string format = invocation.text("--format", "table"); format != "table") {
        return print_exactly(format == "csv" ? results_csv(results) : results_json(results));
    }
    print_line(results.title);
    print_line("Turnout: " + results.turnout.text());
    if (const auto standing = results.turnout.quorum_standing()) {
        print_line(standing->sentence());
    }
    for (const ContestResult& result : results.contests) {
        const Contest& contest = result.contest;
        print_line();
        print_line(contest.name + (contest.seats == 1 ? "" : " (" + counted(contest.seats, "seat") + ")"));
        print_contest(result, plain_totals);
        if (result.turnout.eligible != results.turnout.eligible) {
            print_line("  Turnout: " + result.turnout.text());
        }
        plain_totals = plain_totals.subspan(std::min(plain_totals.size(), contest.options.size()));
    }
}

void print_blocks(const doc::Blocks& blocks) {
    for (const doc::Block& block : blocks) {
        print_line();
        if (const auto* table = std::get_if<doc::Table>(&block)) {
            print_block(*table);
        } else if (const auto* paragraph = std::get_if<doc::Paragraph>(&block)) {
            print_line("  " + paragraph->text);
        } else if (const auto* heading = std::get_if<doc::Heading>(&block)) {
            print_line(heading->text);
        }
    }
    if (!blocks.empty()) {
        print_line();
    }
}

void print_facts(std::span<const Fact> facts) {
    std::vector<Row> rows;
    rows.reserve(facts.size());
    for (const Fact& fact : facts) {
        rows.push_back({fact.label + ":", fact.text()});
    }
    print_table(rows, "ll");
}

void print_paragraphs(const Messages& messages) {
    for (const Message& message : messages) {
        print_paragraph(message.sentence());
    }
}

void warn_if_no_phones(const Plan& plan) {
    if (const auto obstacle = obstacle_to_phones(plan.choice(), plan.version())) {
        warn(obstacle->sentence());
    }
}

void note_next_step(const ElectionFile& election) {
    note("Next: " + next_command(election));
}

ElectionFile open_election(const Invocation& invocation, ElectionFile::Access access) {
    return {invocation.path("DB"), access, invocation.progress()};
}

} // namespace ciphertally::cli
