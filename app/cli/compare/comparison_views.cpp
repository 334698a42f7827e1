#include "app/cli/compare/comparison_views.hpp"

#include "app/cli/compare/comparison_arguments.hpp"
#include "app/cli/terminal.hpp"
#include "app/compare/doubts.hpp"
#include "app/compare/figures/run_notes.hpp"
#include "app/compare/figures/tables.hpp"
#include "app/compare/papers.hpp"
#include "app/compare/reports.hpp"
#include "app/text/numbers.hpp"
#include "app/text/reasons/comparison.hpp"
#include "app/text/words.hpp"
#include "crypto/arithmetic/parallel.hpp"
#include "crypto/schemes/options.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

namespace ciphertally::cli {
namespace {

/// Returns whether the item was new.
template <typename Item>
bool add_once(std::vector<Item>& items, Item item) {
    const bool is_new = std::ranges::find(items, item) == items.end();
    if (is_new) {
        items.push_back(std::move(item));
    }
    return is_new;
}

/// Leaves out the columns that have nothing under their heading.
void print_used_columns(std::vector<Row> rows, std::string alignment) {
    for (auto column = static_cast<std::ptrdiff_t>(alignment.size()); column-- > 0;) {
        if (std::all_of(rows.begin() + 1, rows.end(), [&](const Row& row) { return row[column].empty(); })) {
            std::ranges::for_each(rows, [&](Row& row) { row.erase(row.begin() + column); });
            alignment.erase(alignment.begin() + column);
        }
    }
    print_table(rows, alignment);
}

std::string levels_text(const Listing& listing) {
    return fmt::format("{}", fmt::join(listing.levels, " "));
}

std::string trustees_text(bool has_joint_keys) {
    return has_joint_keys ? "joint key" : "split key";
}

std::string values_text(const OptionSpec& option) {
    std::vector<std::string> values = option.words;
    if (option.most == any_length) {
        values.push_back(fmt::format("{}...", option.least));
    } else if (option.most > 0) {
        values.push_back(fmt::format("{}..{}", option.least, option.most));
    }
    return fmt::format("{}", fmt::join(values, "|"));
}

std::string time_if_any(double seconds) {
    return seconds > 0 ? duration_text(seconds) : "";
}

std::string size_if_any(std::uint64_t bytes) {
    return bytes > 0 ? size_text(bytes) : "";
}

void print_times(const Run& run) {
    std::vector<Row> rows = {
        {"Scheme", "Level", "Operation", "Bits", "Per second", "Each", "Spread", "Table time", "Table size", "Doubt"}};
    for (const Measurement& one : run.measurements) {
        rows.push_back({one.scheme, fmt::to_string(one.security), std::string(name_of(one.operation)),
                        fmt::to_string(one.message_bits), number_text(one.per_second()), duration_text(one.seconds),
                        compare::spread_text(one).value_or("-"), time_if_any(one.table_seconds),
                        size_if_any(one.table_bytes), names_of(doubts_about(one, run))});
    }
    print_used_columns(rows, "lrlrrrrrrl");
}

void print_sizes(const Run& run) {
    std::vector<Row> rows = {{"Scheme", "Level", "Bits", "Public key", "Ciphertext", "Ballot", "Auditors trust"}};
    for (const Measurement& one : run.measurements) {
        add_once(rows, {one.scheme, fmt::to_string(one.security), fmt::to_string(one.message_bits),
                        size_text(one.key_bytes), size_text(one.ciphertext_bytes), size_if_any(one.ballot_bytes),
                        std::string(whom_to_trust(one.standing))});
    }
    print_used_columns(rows, "lrrrrrl");
    print_line();
    std::vector<std::pair<std::size_t, std::uint64_t>> elections;
    std::vector<std::string> unfit_schemes;
    for (const Measurement& one : run.measurements) {
        if (uses_ballots(one.operation) && add_once(elections, {one.options, one.voters})) {
            print_paragraph("A ballot has " + counted(one.options, "option") + ", in an election of " +
                            counted(one.voters, "voter") + ".");
        }
        if (!one.standing.fit_for_elections && add_once(unfit_schemes, one.scheme)) {
            print_paragraph(one.scheme + " is for comparison only. " + one.standing.explanation);
        }
    }
}

void print_beside_published(const Run& run, const Paper& paper) {
    print_paragraph(paper.title);
    print_paragraph(paper.experiment);
    print_line();
    std::vector<Row> rows = {{"Scheme", "Level", "Operation", "Bits", "Ours", "Spread", "Published*", "Ratio", "Source",
                              "Our table", "Their table*", "Our ciphertext", "Theirs", "Doubt"}};
    for (const Measurement& one : run.measurements) {
        const Published theirs = one.published.value_or(Published{});
        const bool sized = theirs.ciphertext_bits > 0 && one.operation == Operation::encrypt_one;
        rows.push_back({one.scheme, fmt::to_string(one.security), std::string(name_of(one.operation)),
                        fmt::to_string(one.message_bits), duration_text(one.seconds),
                        compare::spread_text(one).value_or("-"), time_if_any(theirs.seconds),
                        theirs.seconds > 0 ? number_text(theirs.seconds / one.seconds) + "x" : "", theirs.source,
                        time_if_any(one.table_seconds), time_if_any(theirs.table_seconds),
                        sized ? counted(8 * one.ciphertext_bytes, "bit") : "",
                        sized ? counted(theirs.ciphertext_bits, "bit") : "", names_of(doubts_about(one, run))});
    }
    print_used_columns(rows, "lrlrrrrrlrrrrl");
    print_line();
    if (std::ranges::any_of(run.measurements,
                            [](const Measurement& one) { return one.published && one.published->seconds > 0; })) {
        print_paragraph("* Measured by the authors on other hardware: " + paper.hardware +
                        ". The ratio is their time over ours, so it compares machines as well as code.");
    }
    std::ranges::for_each(paper.notes, print_paragraph);
}

void print_estimates(const Ranking& ranking) {
    std::vector<Row> rows = {
        {"", "Scheme", "Election", "Audit", "One vote", "Ballot", "Record", "Auditors trust", "Trustees"}};
    for (const Estimate& one : ranking.estimates) {
        rows.push_back({fmt::to_string(rows.size()), one.choice.text(), duration_text(one.election_seconds()),
                        duration_text(one.audit_seconds), duration_text(one.vote_seconds), size_text(one.ballot_bytes),
                        size_text(one.record_bytes), std::string(whom_to_trust(one.standing)),
                        trustees_text(one.has_joint_keys)});
    }
    print_table(rows, "rlrrrrrll");
    print_line();
    print_paragraph("Times are estimates for this machine with " + counted(thread_count(), "thread") +
                    ", if everyone votes; expect them to hold within a factor of about two. \"Election\" is making the "
                    "key, collecting the ballots, decrypting and one audit.");
}

} // namespace

void print_listings(std::span<const Listing> listings) {
    std::vector<Row> rows = {{"Scheme", "Levels", "Auditors trust", "Trustees", "What it is"}};
    for (const Listing& listing : listings) {
        rows.push_back({listing.entry->name, levels_text(listing), std::string(whom_to_trust(listing.standing)),
                        trustees_text(listing.has_joint_keys), listing.entry->summary});
    }
    print_table(rows, "lrlll");
    print_line();
    print_paragraph("The default is " + std::string(default_scheme) + " at " + fmt::to_string(default_security) +
                    " bits. \"ciphertally schemes NAME\" shows a scheme's options, which follow its name, as in "
                    "cl-basic,primes=3,crt=2.");
}

void print_listing(const Listing& listing) {
    const CatalogueEntry& entry = *listing.entry;
    print_paragraph(entry.name + ": " + entry.summary + ".");
    print_line();
    print_table({{"Family:", entry.family},
                 {"Paper:", entry.paper},
                 {"Levels:", levels_text(listing)},
                 {"Trustees:", trustees_text(listing.has_joint_keys)}},
                "ll");
    print_line();
    print_paragraph(listing.standing.explanation);
    std::vector<Row> rows = {{"Option", "Values", "Default", "Meaning"}};
    for (const OptionSpec& option : entry.options) {
        rows.push_back({option.name, values_text(option), option.fallback, option.meaning});
    }
    if (!entry.options.empty()) {
        print_line();
        print_table(rows, "llll");
    }
}

void print_run(const Run& run) {
    if (run.paper.empty()) {
        print_times(run);
        print_line();
        print_sizes(run);
    } else {
        print_beside_published(run, paper_named(run.paper));
    }
    std::size_t threads = 1;
    std::vector<Noise> doubts;
    for (const Measurement& one : run.measurements) {
        threads = std::max(threads, one.threads);
        std::ranges::copy(doubts_about(one, run), std::back_inserter(doubts));
    }
    const Machine& machine = run.machine;
    print_paragraph("Measured on " + machine.cpu + " (vector level " + machine.vector_level + ") with " +
                    counted(threads, "thread") + ", by CipherTally " + machine.version + " at " + machine.date +
                    ". Times are medians without table building; the spread is the distance between the quartiles.");
    for (const Message& explanation : explanations_of(doubts)) {
        print_paragraph(explanation.sentence());
    }
}

void note_omissions(const Run& run) {
    for (const OmissionGroup& group : grouped(run.omissions)) {
        std::vector<std::string> operations(group.operations.size());
        std::ranges::transform(group.operations, operations.begin(), [](Operation one) { return name_of(one); });
        note(fmt::format("Passed over {} at {} bits ({}): {}.", group.first.scheme, group.first.security,
                         listed(operations), group.first.reason));
    }
}

void print_ranking(const Invocation& invocation, const Ranking& ranking, std::uint64_t voters) {
    if (const std::string format = table_format(invocation); format == "json") {
        print_exactly(ranking_json(ranking));
    } else if (format == "table") {
        print_estimates(ranking);
    } else {
        print_figure_table(
            ranking_table(ranking, reason::election_of_file(ranking.estimates.front().choice.security,
                                                            invocation.path("DEFINITION").filename().string(), voters)),
            format);
    }
    for (const Ranking::Unfit& unfit : ranking.unfit) {
        note("Passed over " + unfit.scheme + ": " + unfit.reason + ".");
    }
}

} // namespace ciphertally::cli
