#include "app/election/reports/facts.hpp"

#include "app/text/words.hpp"

#include <fmt/format.h>

namespace ciphertally {
namespace {

using Facts = std::vector<Fact>;

void add(Facts& facts, const Facts& more) {
    facts.insert(facts.end(), more.begin(), more.end());
}

void add_description(Facts& facts, std::string_view description) {
    for (const std::string& line : lines_of(description)) {
        facts.push_back({"Description", line});
    }
}

void add_settings(Facts& facts, const Definition& definition, const Electorate& voters) {
    facts.push_back({"Re-voting", definition.revote ? "allowed" : "not allowed"});
    if (definition.quorum) {
        facts.push_back({"Quorum", definition.quorum->rule(voters.weight != voters.voters).text()});
    }
    if (definition.closes) {
        facts.push_back({"Planned closing", moment_text(*definition.closes)});
    }
    if (!definition.contact.empty()) {
        facts.push_back({"Contact", fmt::format("{}", fmt::join(lines_of(definition.contact), "; "))});
    }
}

Facts outline_of(const ElectionState& state) {
    const Plan& plan = *state.plan;
    return {{"Election", plan.definition().title},
            {"Scheme", plan.choice().text() + " at " + std::to_string(plan.choice().security) + " bits"},
            {"Voters", with_commas(state.turnout().eligible.voters)}};
}

std::string voters_text(const Electorate& voters) {
    return counted(voters.voters, "voter") +
           (voters.weight == voters.voters ? " with one vote each"
                                           : " with " + counted(voters.weight, "vote") + " between them, by weight");
}

std::string contest_text(const Contest& contest) {
    return fmt::format("{} ({}). {} {}", contest.name,
                       contest.motion ? "a motion"
                       : contest.method == Method::budget
                           ? counted(contest.options.size(), "project")
                           : counted(contest.options.size(), "option") + ", " + counted(contest.seats, "seat"),
                       method_of(contest)->form().instruction.sentence(), decision_rule(contest).sentence());
}

std::string style_text(const Definition& definition, std::size_t style) {
    std::vector<std::string> contests;
    for (const std::size_t contest : contests_of(definition, style)) {
        contests.push_back(definition.contests[contest].name);
    }
    return definition.styles[style].name + ": " + listed(contests);
}

std::string keepers_of(const ElectionState& state) {
    if (!state.ceremony) {
        return "one key holder";
    }
    const Ceremony& ceremony = *state.ceremony;
    std::string text =
        fmt::format("any {} of {}", ceremony.quorum().threshold, counted(ceremony.quorum().trustees, "trustee"));
    return ceremony.names().empty() ? text : text + ": " + listed(ceremony.names());
}

void add_key_holders(Facts& facts, const ElectionState& state) {
    if (state.key || state.ceremony) {
        facts.push_back({"Key held by", keepers_of(state)});
    }
    std::vector<std::size_t> decrypters(state.shares.size());
    std::ranges::transform(state.shares, decrypters.begin(), [](const auto& share) { return share.first; });
    if (!decrypters.empty()) {
        facts.push_back({"Decrypted by", trustees_called(state.ceremony->names(), decrypters).text()});
    } else if (state.phase >= Phase::decrypted) {
        facts.push_back(
            {"Decrypted by", state.ceremony ? "one trustee, who put the split key together" : "the key holder"});
    }
}

} // namespace

std::string Fact::text() const {
    const auto* hash = std::get_if<Digest>(&value);
    return hash != nullptr ? to_hex(*hash) : std::get<std::string>(value);
}

doc::Table facts_table(std::span<const Fact> facts) {
    using Kind = doc::Cell::Kind;
    doc::Table table;
    for (const Fact& fact : facts) {
        table.rows.push_back({{fact.label, Kind::label, true},
                              {fact.text(), std::holds_alternative<Digest>(fact.value) ? Kind::code : Kind::words}});
    }
    return table;
}

std::vector<Fact> summary_facts(const Plan& plan) {
    const Definition& definition = plan.definition();
    const Reserve& reserve = plan.reserve();
    Facts facts = {{"Election", definition.title}, {"Voters", voters_text(plan.electorate())}};
    for (std::size_t i = 0; i < definition.styles.size(); ++i) {
        facts.push_back({"Ballot style", style_text(definition, i) + ". " + voters_text(plan.by_style()[i]) + "."});
    }
    facts.push_back({"New codes", reserve.codes == 0
                                      ? "none can be issued later"
                                      : fmt::format("up to {} later; late voters may add {}",
                                                    with_commas(reserve.codes), counted(reserve.weight, "vote"))});
    add_settings(facts, definition, plan.electorate());
    for (const Contest& contest : definition.contests) {
        facts.push_back({"Contest", contest_text(contest)});
    }
    return facts;
}

std::vector<Fact> hash_facts(const ElectionState& state) {
    Facts facts;
    if (state.phase >= Phase::open) {
        facts.push_back({"Fingerprint", state.fingerprint});
    }
    if (const auto ceremony = state.ceremony_hash()) {
        facts.push_back({"Ceremony", *ceremony});
    }
    if (state.phase >= Phase::tallied) {
        facts.push_back({"Tally head", state.tally_head});
    }
    return facts;
}

std::vector<Fact> revision_facts(const ElectionState& state) {
    Facts facts;
    for (std::size_t i = 0; i < state.revisions.size(); ++i) {
        for (const Message& change : state.revisions[i]) {
            facts.push_back({"Revision " + std::to_string(i + 1), change.sentence()});
        }
    }
    return facts;
}

std::vector<Fact> proceedings_facts(const AuditReport& report) {
    const ElectionState& state = report.state;
    const Definition& definition = state.plan->definition();
    std::vector<Fact> facts;
    for (const auto& [label, time] : {std::pair("Voting opened", state.opened),
                                      {"Planned closing", definition.closes},
                                      {"Voting closed", state.closing.time}}) {
        if (time) {
            facts.push_back({label, moment_text(*time)});
        }
    }
    if (!definition.contact.empty()) {
        facts.push_back({"Contact", fmt::format("{}", fmt::join(lines_of(definition.contact), "; "))});
    }
    add_key_holders(facts, state);
    facts.push_back({"Ballots", fmt::format("{} counted{}", with_commas(report.counted),
                                            definition.revote ? ", and " + with_commas(report.turnout.replaced) +
                                                                    " replaced by a later one"
                                                              : "")});
    return facts;
}

std::vector<Fact> audit_facts(const AuditReport& report) {
    const ElectionState& state = report.state;
    Facts facts;
    if (state.plan) {
        facts = outline_of(state);
        facts.push_back(
            {"Ballots",
             with_commas(report.ballots) +
                 (report.counted == report.ballots ? "" : ", of which " + with_commas(report.counted) + " count")});
        if (state.plan->definition().revote) {
            facts.push_back({"Replaced", with_commas(report.turnout.replaced)});
        }
        for (const Message& line : report.turnout.new_codes.account(report.participation())) {
            facts.push_back({"New codes", line.sentence()});
        }
    }
    add_key_holders(facts, state);
    add(facts, revision_facts(state));
    add(facts, hash_facts(state));
    facts.push_back({"Head", report.head});
    facts.push_back({"Entries", with_commas(report.entries)});
    return facts;
}

std::vector<Fact> rule_facts(const ElectionState& state) {
    const Definition& definition = state.plan->definition();
    Facts facts;
    add_settings(facts, definition, state.turnout().eligible);
    for (const Contest& contest : definition.contests) {
        facts.push_back({"Contest", contest_text(contest)});
    }
    for (std::size_t i = 0; i < definition.styles.size(); ++i) {
        facts.push_back({"Ballot style", style_text(definition, i)});
    }
    return facts;
}

std::vector<Fact> election_facts(const ElectionState& state) {
    const Definition& definition = state.plan->definition();
    Facts facts = outline_of(state);
    add_description(facts, definition.description);
    add_settings(facts, definition, state.turnout().eligible);
    if (const Reserve& reserve = state.plan->reserve(); reserve.codes > 0) {
        facts.push_back({"New codes", fmt::format("{} issued of {}; late voters may add {} in all",
                                                  state.amendments.entries().size(), reserve.codes,
                                                  counted(reserve.weight, "vote"))});
    }
    if (state.ceremony && !state.ceremony->names().empty()) {
        facts.push_back({"Trustees", listed(state.ceremony->names())});
    }
    add(facts, hash_facts(state));
    add(facts, revision_facts(state));
    for (const Contest& contest : definition.contests) {
        facts.push_back({"Contest", contest_text(contest)});
        add_description(facts, contest.description);
        for (std::size_t i = 0; i < contest.options.size(); ++i) {
            facts.push_back(
                {"Option",
                 contest.options[i] + (contest.costs.empty() ? "" : ", costing " + with_commas(contest.costs[i]))});
            add_description(facts, contest.description_of(i));
        }
    }
    for (std::size_t i = 0; i < definition.styles.size(); ++i) {
        facts.push_back({"Ballot style", style_text(definition, i)});
    }
    return facts;
}

} // namespace ciphertally
