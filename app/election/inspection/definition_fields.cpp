#include "app/election/inspection/fields.hpp"
#include "app/model/method.hpp"
#include "app/model/results.hpp"
#include "app/model/revisions.hpp"
#include "app/text/numbers.hpp"
#include "app/text/words.hpp"

#include <fmt/format.h>

namespace ciphertally {
namespace {

void add_if_given(InspectedEntry& out, const char* label, const std::string& text) {
    if (!text.empty()) {
        out.add(label, text);
    }
}

void add_settings(InspectedEntry& out, const Definition& definition) {
    out.add("Title", definition.title);
    add_if_given(out, "Description", definition.description);
    add_if_given(out, "Contact", definition.contact);
    out.add("Re-voting", definition.revote ? "allowed" : "not allowed");
    if (definition.closes) {
        out.add("Planned closing", moment_text(*definition.closes));
    }
    if (definition.quorum) {
        out.add("Quorum", share_text(definition.quorum->share), definition.quorum->by_weight ? "by weight" : "by head");
    }
}

/// The numbers as they stand, which need not make a possible contest.
void add_rule(InspectedEntry& out, const Contest& contest) {
    out.add("Method", std::string(name_of(contest.method)));
    out.add("Marks", fmt::format("from {} to {} in all, at most {} each", contest.min, contest.max, contest.mark));
    out.add("Blank votes", contest.blank ? "counted apart" : "not counted apart");
    out.add("Seats", with_commas(contest.seats));
    out.add("Order of options", contest.shuffle ? "shuffled for each voter" : "as listed");
    if (const auto& motion = contest.motion) {
        out.add("Motion", fmt::format("option {} against option {}", motion->in_favour + 1, motion->against + 1),
                "it takes " + motion->majority().text());
    }
    if (contest.budget > 0) {
        out.add("Budget", with_commas(contest.budget));
    }
}

void add_contest(InspectedEntry& out, const Contest& contest, bool is_possible) {
    out.add("Name", contest.name);
    add_if_given(out, "Description", contest.description);
    if (is_possible) {
        out.add("Instruction", method_of(contest)->form().instruction.sentence(), decision_rule(contest).text());
    }
    add_rule(out, contest);
    for (std::size_t i = 0; i < contest.options.size(); ++i) {
        const std::string label = "Option " + std::to_string(i + 1);
        out.add(label, contest.options[i]);
        if (i < contest.descriptions.size() && !contest.descriptions[i].empty()) {
            out.add(label + ", description", contest.descriptions[i]);
        }
        if (i < contest.costs.size()) {
            out.add(label + ", cost", with_commas(contest.costs[i]));
        }
    }
}

void add_contests(InspectedEntry& out, const Definition& definition) {
    const std::optional<Message> fault = fault_of([&] { validate(definition); });
    if (fault) {
        out.add("Definition", {}).fault = fault;
    }
    for (std::size_t i = 0; i < definition.contests.size(); ++i) {
        out.begin("Contest " + std::to_string(i + 1));
        add_contest(out, definition.contests[i], !fault);
    }
    for (std::size_t i = 0; i < definition.styles.size(); ++i) {
        std::vector<std::string> contests(definition.styles[i].contests.size());
        std::ranges::transform(definition.styles[i].contests, contests.begin(),
                               [](std::size_t contest) { return std::to_string(contest + 1); });
        out.begin("Style " + std::to_string(i));
        out.add("Name", definition.styles[i].name);
        out.add("Contests", listed(contests));
    }
}

} // namespace

std::string electorate_text(const Electorate& voters) {
    return counted(voters.voters, "voter") + " of weight " + with_commas(voters.weight);
}

void add_fields(InspectedEntry& out, const ElectionEntry& entry, const Backdrop& /*backdrop*/) {
    out.begin("Election");
    add_settings(out, entry.definition);
    out.add("Format", std::to_string(static_cast<int>(entry.version)));
    out.add("Scheme", entry.scheme);
    out.add("Security", counted(entry.security, "bit"));
    out.add("Nonce", to_hex(entry.nonce), "random, so that no two elections are alike");
    for (std::size_t style = 0; style < entry.by_style.size(); ++style) {
        out.add("Electorate of style " + std::to_string(style), electorate_text(entry.by_style[style]));
    }
    if (entry.version != FormatVersion::one) {
        out.add("Reserved codes", with_commas(entry.reserve.codes), "the most new codes that may be issued");
        out.add("Reserved weight", with_commas(entry.reserve.weight), "the most that late voters may add");
        out.add("Ballot box key", to_hex(entry.box), "it signs the receipts");
    }
    add_contests(out, entry.definition);

    out.begin("What follows from it");
    std::shared_ptr<const Plan> plan;
    if (const auto fault = fault_of([&] { plan = plan_of(entry); })) {
        out.add("Plan", {}).fault = fault;
        return;
    }
    out.add("Ciphertexts in the tally", with_commas(plan->layout().limits().size()));
    out.add("Message size", counted(plan->layout().message_bits(), "bit"), "room for every total, as digits");
    out.add("Plaintext modulus", plan->sizes().modulus, plan->sizes().reason);
    out.add("Proof rounds", with_commas(plan->sizes().rounds));
    out.add("Largest ballot", counted(plan->ballot_bytes(), "byte"));
}

void add_fields(InspectedEntry& out, const RevisionEntry& entry, const Backdrop& backdrop) {
    if (backdrop.plan && !fault_of([&] { validate(entry.definition); }) &&
        have_one_structure(backdrop.plan->definition(), entry.definition)) {
        out.begin("Changes");
        for (const Message& change : changes_between(backdrop.plan->definition(), entry.definition)) {
            out.add("Change", change.sentence());
        }
    }
    out.begin("Election, as revised");
    add_settings(out, entry.definition);
    add_contests(out, entry.definition);
}

} // namespace ciphertally
