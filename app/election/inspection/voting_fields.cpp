#include "app/election/inspection/fields.hpp"
#include "app/text/numbers.hpp"
#include "app/text/reasons/inspection.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace ciphertally {
namespace {

void add_time(InspectedEntry& out, const std::optional<Moment>& time) {
    if (time) {
        out.add("Time", moment_text(*time), "by the keeper's clock");
    }
}

bool fits(const Totals& totals, const Layout& layout) {
    const Totals none = layout.totals_in(std::vector<Integer>(layout.limits().size()));
    return totals.votes.size() == none.votes.size() && totals.blanks.size() == none.blanks.size();
}

void add_named_totals(InspectedEntry& out, const Totals& totals, const Layout& layout) {
    auto vote = totals.votes.begin();
    auto blank = totals.blanks.begin();
    for (std::size_t i = 0; i < layout.definition().contests.size(); ++i) {
        const Contest& contest = layout.definition().contests[i];
        const Messages names = method_of(contest)->digit_names();
        out.begin("Published totals: " + contest.name);
        for (const Message& name : names) {
            const bool is_blank = layout.encoding_of(i).counts_blanks && &name == &names.back();
            out.add(name.text(), with_commas(is_blank ? *blank++ : *vote++));
        }
    }
}

} // namespace

void add_fields(InspectedEntry& out, const VotersEntry& entry, const Backdrop& backdrop) {
    out.begin("Credentials on the roll");
    for (std::size_t i = 0; i < entry.voters.size(); ++i) {
        const ListedVoter& voter = entry.voters[i];
        out.add("Credential " + std::to_string(i + 1), to_hex(voter.credential),
                "weight " + with_commas(voter.weight) + ", style " + backdrop.style_text(voter.style));
    }
}

void add_fields(InspectedEntry& out, const AmendmentEntry& entry, const Backdrop& backdrop) {
    out.begin(entry.withdrawn ? "A new code in the place of another" : "A code for a late voter");
    out.add("New credential", to_hex(entry.voter.credential));
    out.add("Weight", with_commas(entry.voter.weight));
    out.add("Style", backdrop.style_text(entry.voter.style));
    if (entry.withdrawn) {
        out.add("Withdrawn credential", to_hex(*entry.withdrawn), "it may cast no ballot from here on");
    }
}

void add_fields(InspectedEntry& out, const OpenEntry& entry, const Backdrop& backdrop) {
    out.begin("Voting opens");
    add_time(out, entry.time);
    out.add("Election", to_hex(entry.election), "names the election's entry by its hash");
    if (entry.revision) {
        out.add("Revision", to_hex(*entry.revision), "names the last revision by its hash");
    }
    if (backdrop.version != FormatVersion::one) {
        out.add("Key", to_hex(entry.key), "names the key's entry by its hash");
    }
}

void add_fields(InspectedEntry& out, const CloseEntry& entry, const Backdrop& backdrop) {
    out.begin("Voting closes");
    add_time(out, entry.time);
    out.add("Ballots", with_commas(entry.ballots), "as announced, with those that were replaced");
    for (std::size_t style = 0; style < entry.by_style.size(); ++style) {
        out.add("Turnout of style " + backdrop.style_text(style), electorate_text(entry.by_style[style]));
    }
}

void add_fields(InspectedEntry& out, const ResultEntry& entry, const Backdrop& backdrop) {
    const Totals& totals = entry.totals;
    if (backdrop.plan && fits(totals, backdrop.plan->layout())) {
        return add_named_totals(out, totals, backdrop.plan->layout());
    }
    out.begin("Published totals");
    EntryField& votes = out.add("Totals", fmt::format("{}", fmt::join(totals.votes, ", ")));
    if (backdrop.plan) {
        votes.fault = reason::totals_of_other_shape();
    }
    out.add("Blanks", fmt::format("{}", fmt::join(totals.blanks, ", ")));
}

} // namespace ciphertally
