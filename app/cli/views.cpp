#include "app/cli/views.hpp"

#include "app/cli/terminal.hpp"
#include "app/election/reports.hpp"
#include "app/election/trustee_desk.hpp"
#include "app/text/words.hpp"

namespace ciphertally::cli {
namespace {

void print_contest(const ContestResult& contest, std::span<const std::uint64_t> plain_totals) {
    constexpr std::array<const char*, 3> placings = {"", "leads", "tied"};
    const bool compares = !plain_totals.empty();
    std::vector<Row> rows;
    if (compares) {
        rows.push_back({"", "decrypted", "plain count"});
    }
    for (std::size_t i = 0; i < contest.options.size(); ++i) {
        const OptionResult& option = contest.options[i];
        Row& row = rows.emplace_back(Row{option.name, with_commas(option.total)});
        if (compares) {
            row.push_back(with_commas(plain_totals[i]));
        }
        row.emplace_back(placings.at(static_cast<std::size_t>(option.placing)));
    }
    if (contest.blanks) {
        rows.push_back({"(blank)", with_commas(*contest.blanks)});
    }
    print_table(rows, compares ? "lrrl" : "lrl", "  ");
    print_line("  " + contest.outcome());
}

std::string next_with_trustees(const ElectionFile& election) {
    const std::string file = election.path().string();
    const TrusteeStatus status = trustee_status(election);
    std::string round =
        "write a packet (ciphertally trustee packet " + file +
        " --out PACKET), have each waiting trustee answer it (ciphertally trustee step PACKET --key KEYFILE" +
        (status.stage == TrusteeStage::joining ? " --number J" : "") +
        " --out REPLY), and take their replies (ciphertally trustee collect " + file + " REPLY...)";
    switch (status.stage) {
    case TrusteeStage::splitting:
        return "ciphertally trustee collect " + file;
    case TrusteeStage::stopped:
        return "ciphertally trustee start " + file + " --trustees T/N";
    case TrusteeStage::rehearsing:
        return status.done.size() >= status.quorum.threshold ? "ciphertally open " + file : round;
    case TrusteeStage::decrypting:
        return "export the record (ciphertally export " + file +
               " RECORD), have trustees audit and answer it (ciphertally trustee decrypt RECORD --key KEYFILE" +
               (status.is_split ? " --for J --out REPLY), have trustee J combine those (ciphertally trustee combine "
                                  "RECORD REPLY... --key KEYFILE"
                                : "") +
               " --out REPLY), and take the replies (ciphertally trustee collect " + file + " REPLY...)";
    default:
        return round;
    }
}

std::string next_command(const ElectionFile& election) {
    const std::string file = election.path().string();
    const bool has_trustees = election.state().ceremony.has_value();
    switch (election.state().phase) {
    case Phase::created:
        return "ciphertally keygen " + file + " --key KEYFILE, or for several trustees ciphertally trustee start " +
               file + " --trustees T/N";
    case Phase::ceremony:
    case Phase::ready:
        return has_trustees ? next_with_trustees(election) : "ciphertally open " + file;
    case Phase::open:
        return "take ballots (ciphertally cast " + file + " BALLOT...), and then ciphertally close " + file;
    case Phase::closed:
        return "ciphertally close " + file;
    case Phase::tallied:
        return has_trustees ? next_with_trustees(election) : "ciphertally decrypt " + file + " --key KEYFILE";
    default:
        return "publish the record (ciphertally export " + file + " RECORD), for anyone to audit";
    }
}

} // namespace

void print_results(const Invocation& invocation, const Results& results, std::span<const std::uint64_t> plain_totals) {
    if (const std::string format = invocation.text("--format", "table"); format != "table") {
        return print_exactly(format == "csv" ? results_csv(results) : results_json(results));
    }
    print_line(results.title);
    print_line("Turnout: " + turnout_text(results.voted, results.eligible));
    for (const ContestResult& contest : results.contests) {
        print_line();
        print_line(contest.name + (contest.seats == 1 ? "" : " (" + counted(contest.seats, "seat") + ")"));
        print_contest(contest, plain_totals);
        if (contest.eligible != results.eligible) {
            print_line("  Turnout: " + turnout_text(contest.voted, contest.eligible));
        }
        plain_totals = plain_totals.subspan(std::min(plain_totals.size(), contest.options.size()));
    }
}

void print_audit(const AuditReport& report) {
    std::vector<Row> rows;
    for (const auto& [label, value] : audit_facts(report)) {
        rows.push_back({label + ":", value});
    }
    print_table(rows, "ll");
    print_line();
    rows.clear();
    for (const CheckResult& result : report.checks) {
        rows.push_back({std::to_string(static_cast<int>(result.check)), std::string(name_of(result.check)),
                        result.status == CheckStatus::failed ? "FAILED" : std::string(name_of(result.status)),
                        result.sentence});
    }
    print_table(rows, "rlll");
    if (const std::vector<std::string> trust = report.trust(); !trust.empty()) {
        print_line();
        print_line("What an audit cannot check:");
        std::ranges::for_each(trust, print_paragraph);
    }
    print_line();
    print_line(report.conclusion());
}

std::string next_step(const ElectionFile& election) {
    return "Next: " + next_command(election);
}

} // namespace ciphertally::cli
