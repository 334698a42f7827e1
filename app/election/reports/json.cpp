#include "app/election/reports/reports.hpp"

#include <nlohmann/json.hpp>

namespace ciphertally {
namespace {

using OrderedJson = nlohmann::ordered_json;

constexpr int report_version = 1;

/// ASCII only, so that no name can reach a terminal as a control sequence.
std::string dumped(const OrderedJson& json) {
    return json.dump(2, ' ', true, OrderedJson::error_handler_t::replace) + "\n";
}

OrderedJson sentences_of(const Messages& messages) {
    OrderedJson list = OrderedJson::array();
    for (const Message& message : messages) {
        list.push_back(message.sentence());
    }
    return list;
}

OrderedJson json_of(const Electorate& electorate) {
    return {{"voters", electorate.voters}, {"weight", electorate.weight}};
}

OrderedJson names_in(const Contest& contest, std::span<const std::size_t> options) {
    OrderedJson names = OrderedJson::array();
    for (const std::size_t option : options) {
        names.push_back(contest.options[option]);
    }
    return names;
}

void add_rounds(OrderedJson& json, const ContestResult& result) {
    json.update({{"rounds", OrderedJson::array()}, {"exhausted", OrderedJson::array()}});
    for (const RunoffRound& round : result.workings.rounds) {
        OrderedJson counts;
        for (const std::size_t option : members_of(round.standing)) {
            counts[result.contest.options[option]] = round.counts[option];
        }
        json["rounds"].push_back(counts);
        json["exhausted"].push_back(round.exhausted);
    }
}

void add_workings(OrderedJson& json, const ContestResult& result) {
    const Contest& contest = result.contest;
    const Workings& workings = result.workings;
    if (!workings.pairs.empty()) {
        const auto unbeaten = beats_every_other(workings.pairs);
        json["pairs"] = workings.pairs;
        json["beats_all"] = unbeaten ? OrderedJson(contest.options[*unbeaten]) : OrderedJson();
    }
    if (!workings.places.empty()) {
        json["order"] = names_in(contest, result.order());
        for (std::size_t i = 0; i < workings.places.size(); ++i) {
            json["options"][i]["place"] = workings.places[i];
        }
    }
    if (contest.method == Method::irv || contest.method == Method::star) {
        add_rounds(json, result);
    }
    if (workings.funding) {
        json.update({{"budget", contest.budget},
                     {"spent", workings.funding->spent},
                     {"left", contest.budget - workings.funding->spent}});
        for (std::size_t i = 0; i < contest.costs.size(); ++i) {
            json["options"][i]["cost"] = contest.costs[i];
        }
    }
}

OrderedJson json_of(const ContestResult& result) {
    const Contest& contest = result.contest;
    OrderedJson json = {{"name", contest.name},
                        {"seats", contest.seats},
                        {"eligible", json_of(result.turnout.eligible)},
                        {"voted", json_of(result.turnout.voted)},
                        {"blanks", result.blanks ? OrderedJson(*result.blanks) : OrderedJson()},
                        {"options", OrderedJson::array()},
                        {"leaders", OrderedJson::array()},
                        {"tied", OrderedJson::array()},
                        {"method", name_of(contest.method)},
                        {"decision", name_of(result.decision)},
                        {"winners", result.names_of(Placing::leads)}};
    for (const OptionResult& option : result.options) {
        json["options"].push_back({{"name", option.name}, {"total", option.total}});
        if (option.placing != Placing::none) {
            json[option.placing == Placing::leads ? "leaders" : "tied"].push_back(option.name);
        }
    }
    if (contest.motion) {
        json["passed"] = result.decision == Decision::passed;
    }
    add_workings(json, result);
    return json;
}

OrderedJson json_of(const NewCodes& codes) {
    return {{"added", json_of(codes.added)},
            {"added_counted", json_of(codes.added_counted)},
            {"replaced", json_of(codes.replaced)},
            {"replaced_counted", json_of(codes.replaced_counted)}};
}

OrderedJson changes_in(const ElectionState& state) {
    OrderedJson revisions = OrderedJson::array();
    for (const Messages& changes : state.revisions) {
        revisions.push_back(sentences_of(changes));
    }
    return revisions;
}

OrderedJson json_of(const Results& results) {
    OrderedJson json = {
        {"version", report_version},
        {"title", results.title},
        {"fingerprint", to_hex(results.fingerprint)},
        {"eligible", json_of(results.turnout.eligible)},
        {"voted", json_of(results.turnout.voted)},
        {"contests", OrderedJson::array()},
        {"quorum_met", results.turnout.quorum ? OrderedJson(results.turnout.has_quorum()) : OrderedJson()}};
    for (const ContestResult& contest : results.contests) {
        json["contests"].push_back(json_of(contest));
    }
    return json;
}

OrderedJson number_or_null(std::uint64_t number) {
    return number == 0 ? OrderedJson() : OrderedJson(number);
}

OrderedJson json_of(const CheckResult& result) {
    OrderedJson faults = OrderedJson::array();
    for (const FaultGroup& group : result.faults) {
        faults.push_back({{"cause", group.cause.sentence()}, {"entries", group.entries}});
    }
    return {{"number", static_cast<int>(result.check)},
            {"name", name_of(result.check)},
            {"status", name_of(result.status)},
            {"entry", number_or_null(result.entry)},
            {"failures", result.failures},
            {"sentence", result.finding.sentence()},
            {"faults", faults},
            {"unlisted", result.unlisted}};
}

OrderedJson json_of(const SoughtBallot& ballot) {
    return {{"tracking_code", tracking_text(ballot.code)},
            {"entry", number_or_null(ballot.whereabouts.position)},
            {"replaced_by", number_or_null(ballot.whereabouts.replaced_by)}};
}

} // namespace

std::string plan_json(const Plan& plan) {
    const Layout& layout = plan.layout();
    return dumped({{"version", report_version},
                   {"scheme", plan.choice().text()},
                   {"security", plan.choice().security},
                   {"voters", plan.electorate().voters},
                   {"weight", plan.electorate().weight},
                   {"message_bits", layout.total_bits()},
                   {"capacity_bits", plan.sizes().capacity_bits},
                   {"modulus", plan.sizes().modulus},
                   {"ciphertexts", layout.limits().size()},
                   {"ciphertext_bytes", plan.sizes().ciphertext_bytes},
                   {"rounds", plan.sizes().rounds},
                   {"ballot_bytes", plan.ballot_bytes()},
                   {"ballot_line_bytes", plan.ballot_line_bytes()},
                   {"reasons", sentences_of(plan.reasons())},
                   {"trust", plan.scheme().standing().explanation},
                   {"reserve", {{"codes", plan.reserve().codes}, {"weight", plan.reserve().weight}}}});
}

std::string results_json(const Results& results) {
    return dumped(json_of(results));
}

std::string audit_json(const AuditReport& report) {
    const ElectionState& state = report.state;
    const std::optional<Results> results = report.audited_results();
    OrderedJson json = {
        {"version", report_version},
        {"verdict", name_of(report.verdict)},
        {"conclusion", report.conclusion().sentence()},
        {"title", state.plan ? OrderedJson(state.plan->definition().title) : OrderedJson()},
        {"scheme", state.plan ? OrderedJson(state.plan->choice().text()) : OrderedJson()},
        {"security", state.plan ? OrderedJson(state.plan->choice().security) : OrderedJson()},
        {"phase", name_of(state.phase)},
        {"fingerprint", state.phase >= Phase::open ? OrderedJson(to_hex(state.fingerprint)) : OrderedJson()},
        {"head", to_hex(report.head)},
        {"tally_head", state.phase >= Phase::tallied ? OrderedJson(to_hex(state.tally_head)) : OrderedJson()},
        {"ceremony", state.ceremony_hash() ? OrderedJson(to_hex(*state.ceremony_hash())) : OrderedJson()},
        {"entries", report.entries},
        {"ballots", report.ballots},
        {"counted", report.counted},
        {"replaced", report.turnout.replaced},
        {"checks", OrderedJson::array()},
        {"trust", sentences_of(report.trust())},
        {"format", static_cast<int>(state.version())},
        {"revisions", changes_in(state)},
        {"new_codes", json_of(report.turnout.new_codes)},
        {"results", results ? json_of(*results) : OrderedJson()},
        {"sought", OrderedJson::array()},
        {"checkpoint", number_or_null(report.circumstances.resumed_after)}};
    for (const CheckResult& result : report.checks) {
        json["checks"].push_back(json_of(result));
    }
    for (const SoughtBallot& ballot : report.sought) {
        json["sought"].push_back(json_of(ballot));
    }
    return dumped(json);
}

} // namespace ciphertally
