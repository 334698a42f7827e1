#include "app/election/reports/facts.hpp"

#include "app/text/words.hpp"

namespace ciphertally {
namespace {

std::vector<Fact> outline_of(const Plan& plan) {
    return {{"Election", plan.definition().title},
            {"Scheme", plan.choice().text() + " at " + std::to_string(plan.choice().security) + " bits"},
            {"Voters", with_commas(plan.electorate().voters)}};
}

void add_hashes(std::vector<Fact>& facts, const ElectionState& state) {
    if (state.phase >= Phase::open) {
        facts.push_back({"Fingerprint", state.fingerprint});
    }
    if (const auto ceremony = state.ceremony_hash()) {
        facts.push_back({"Ceremony", *ceremony});
    }
    if (state.phase >= Phase::tallied) {
        facts.push_back({"Tally head", state.tally_head});
    }
}

} // namespace

std::string Fact::text() const {
    const auto* hash = std::get_if<Digest>(&value);
    return hash != nullptr ? to_hex(*hash) : std::get<std::string>(value);
}

std::vector<Fact> audit_facts(const AuditReport& report) {
    const ElectionState& state = report.state;
    std::vector<Fact> facts;
    if (state.plan) {
        facts = outline_of(*state.plan);
        facts.push_back(
            {"Ballots",
             with_commas(report.ballots) +
                 (report.counted == report.ballots ? "" : ", of which " + with_commas(report.counted) + " count")});
        if (state.plan->definition().revote) {
            facts.push_back({"Replaced", with_commas(report.turnout.replaced)});
        }
    }
    add_hashes(facts, state);
    facts.push_back({"Head", report.head});
    facts.push_back({"Entries", with_commas(report.entries)});
    return facts;
}

std::vector<Fact> election_facts(const ElectionState& state) {
    const Definition& definition = state.plan->definition();
    std::vector<Fact> facts = outline_of(*state.plan);
    facts.push_back({"Re-voting", definition.revote ? "allowed" : "not allowed"});
    add_hashes(facts, state);
    for (const Contest& contest : definition.contests) {
        facts.push_back({"Contest", contest.name + " (" + counted(contest.seats, "seat") + "). " +
                                        method_of(contest)->form().instruction.sentence()});
        for (const std::string& option : contest.options) {
            facts.push_back({"Option", option});
        }
    }
    for (const Style& style : definition.styles) {
        std::vector<std::string> contests;
        contests.reserve(style.contests.size());
        for (const std::size_t contest : style.contests) {
            contests.push_back(definition.contests[contest].name);
        }
        facts.push_back({"Ballot style", style.name + ": " + listed(contests)});
    }
    return facts;
}

} // namespace ciphertally
