#include "app/election/reports/facts.hpp"
#include "app/election/reports/reports.hpp"
#include "app/text/escaping.hpp"
#include "app/text/numbers.hpp"

namespace ciphertally {
namespace {

constexpr std::string_view page_head = R"(<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>CipherTally audit report</title>
<style>
body { font: 11pt/1.45 sans-serif; color: #1a1a1a; background: #fff; max-width: 52em; margin: 2em auto; padding: 0 1em; }
table { border-collapse: collapse; width: 100%; margin: .8em 0; }
th, td { text-align: left; vertical-align: top; padding: .3em .6em; border-bottom: 1px solid #ccc; }
td { overflow-wrap: anywhere; }
tr { break-inside: avoid; }
h2, h3 { break-after: avoid; }
.number { text-align: right; font-variant-numeric: tabular-nums; }
.number, .short { white-space: nowrap; width: 1%; }
.verdict { font-size: 1.2em; font-weight: bold; border: 3px solid; padding: .6em .9em; }
.good { color: #14632b; }
.bad { color: #a4141c; font-weight: bold; }
.open { color: #755100; }
@page { margin: 18mm; }
@media print { body { margin: 0; max-width: none; font-size: 10pt; } }
</style>
</head>
<body>
<h1>Audit report</h1>
)";

/// The only way that text gets into the page.
std::string element(std::string_view tag, std::string_view text, std::string_view style = {}) {
    const std::string name(tag);
    return "<" + name + (style.empty() ? "" : " class=\"" + std::string(style) + "\"") + ">" +
           html_escaped(printable(text)) + "</" + name + ">";
}

std::string row(const std::string& cells) {
    return "<tr>" + cells + "</tr>\n";
}

std::string_view colour_of(bool good, bool bad) {
    if (good) {
        return "good";
    }
    return bad ? "bad" : "open";
}

std::string checks_table(const AuditReport& report) {
    std::string html =
        "<table>\n<thead>" +
        row(element("th", "No.") + element("th", "Check") + element("th", "Status") + element("th", "Finding")) +
        "</thead>\n";
    for (const CheckResult& result : report.checks) {
        const std::string_view colour =
            colour_of(result.status == CheckStatus::passed, result.status == CheckStatus::failed);
        html += row(element("td", std::to_string(static_cast<int>(result.check)), "number") +
                    element("td", name_of(result.check), "short") +
                    element("td", name_of(result.status), "short " + std::string(colour)) +
                    element("td", result.finding.sentence()));
    }
    return html + "</table>\n";
}

std::string results_section(const Results& results) {
    std::string html = element("h2", "Audited result") + "\n";
    for (const ContestResult& contest : results.contests) {
        html += element("h3", contest.name) +
                element("p",
                        contest.outcome().text() + " Turnout: " + turnout_text(contest.voted, contest.eligible) + ".") +
                "\n<table>\n";
        for (const OptionResult& option : contest.options) {
            html += row(element("td", option.name) + element("td", with_commas(option.total), "number"));
        }
        if (contest.blanks) {
            html += row(element("th", "Blank votes") + element("td", with_commas(*contest.blanks), "number"));
        }
        html += "</table>\n";
    }
    return html;
}

} // namespace

std::string audit_html(const AuditReport& report) {
    const std::string_view colour = colour_of(report.verdict == Verdict::valid, report.verdict == Verdict::invalid);
    std::string html = std::string(page_head) +
                       element("p", report.conclusion().sentence(), "verdict " + std::string(colour)) + "\n<table>\n";
    for (const Fact& fact : audit_facts(report)) {
        html += row(element("th", fact.label, "short") + element("td", fact.text()));
    }
    html += "</table>\n" + element("h2", "Checks") + "\n" + checks_table(report);
    html += element("h2", "What an audit cannot check") + "\n<ul>\n";
    for (const Message& trusted : report.trust()) {
        html += element("li", trusted.sentence()) + "\n";
    }
    html += "</ul>\n";
    if (report.verdict == Verdict::valid) {
        html += results_section(report.state.results());
    }
    return html + "</body>\n</html>\n";
}

} // namespace ciphertally
