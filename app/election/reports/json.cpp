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

OrderedJson json_of(const ContestResult& contest) {
    OrderedJson json = {{"name", contest.name},
                        {"seats", contest.seats},
                        {"eligible", json_of(contest.eligible)},
                        {"voted", json_of(contest.voted)},
                        {"blanks", contest.blanks ? OrderedJson(*contest.blanks) : OrderedJson()},
                        {"options", OrderedJson::array()},
                        {"leaders", OrderedJson::array()},
                        {"tied", OrderedJson::array()}};
    for (const OptionResult& option : contest.options) {
        json["options"].push_back({{"name", option.name}, {"total", option.total}});
        if (option.placing != Placing::none) {
            json[option.placing == Placing::leads ? "leaders" : "tied"].push_back(option.name);
        }
    }
    return json;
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
                   {"trust", plan.scheme().standing().explanation}});
}

std::string results_json(const Results& results) {
    OrderedJson json = {{"version", report_version},
                        {"title", results.title},
                        {"fingerprint", to_hex(results.fingerprint)},
                        {"eligible", json_of(results.eligible)},
                        {"voted", json_of(results.voted)},
                        {"contests", OrderedJson::array()}};
    for (const ContestResult& contest : results.contests) {
        json["contests"].push_back(json_of(contest));
    }
    return dumped(json);
}

std::string audit_json(const AuditReport& report) {
    const ElectionState& state = report.state;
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
        {"trust", sentences_of(report.trust())}};
    for (const CheckResult& result : report.checks) {
        json["checks"].push_back({{"number", static_cast<int>(result.check)},
                                  {"name", name_of(result.check)},
                                  {"status", name_of(result.status)},
                                  {"entry", result.entry == 0 ? OrderedJson() : OrderedJson(result.entry)},
                                  {"failures", result.failures},
                                  {"sentence", result.finding.sentence()}});
    }
    return dumped(json);
}

} // namespace ciphertally
