#include "app/election/reports.hpp"
#include "app/text/words.hpp"

namespace ciphertally {

std::string_view name_of(CheckStatus status) {
    return std::array<std::string_view, 3>{"passed", "failed", "not reached"}.at(static_cast<std::size_t>(status));
}

std::string_view name_of(Verdict verdict) {
    return std::array<std::string_view, 3>{"valid", "invalid", "unfinished"}.at(static_cast<std::size_t>(verdict));
}

std::string AuditReport::conclusion() const {
    const auto count = [&](CheckStatus status) { return std::ranges::count(checks, status, &CheckResult::status); };
    if (verdict == Verdict::valid) {
        return "Valid: all " + with_commas(checks.size()) + " checks passed.";
    }
    if (verdict == Verdict::invalid) {
        return "Failed: " + ciphertally::counted(count(CheckStatus::failed), "check") +
               " found a fault. Do not rely on this election's result.";
    }
    return (is_partial ? "Partial: this shard found nothing wrong, and only merging all parts gives a verdict; "
                       : "Unfinished: nothing is wrong so far, but the election has not ended; ") +
           ciphertally::counted(count(CheckStatus::not_reached), "check") + " could not run.";
}

std::vector<std::string> AuditReport::trust() const {
    if (!state.plan) {
        return {};
    }
    std::vector<std::string> sentences = {state.plan->scheme().standing().explanation};
    if (state.ceremony) {
        const Quorum& quorum = state.ceremony->quorum();
        sentences.push_back("Any " + with_commas(quorum.threshold) + " of the " + with_commas(quorum.trustees) +
                            " trustees together could read every ballot.");
        if (state.ceremony->joint() == nullptr) {
            sentences.emplace_back("The key was split: the machine that made it, and the trustee who put it together "
                                   "to decrypt, each held it whole.");
        }
    } else if (state.key) {
        sentences.emplace_back("The one key holder could read every ballot.");
    }
    if (merged_parts > 0) {
        sentences.push_back("The ballots' signatures and proofs, and their sum, come from " +
                            ciphertally::counted(merged_parts, "part file") + ", which this audit believes.");
    }
    sentences.emplace_back("The record cannot show that each credential went to one real voter, nor that this is the "
                           "board that everyone else saw: compare the fingerprint and the head with theirs.");
    return sentences;
}

std::vector<std::pair<std::string, std::string>> audit_facts(const AuditReport& report) {
    const ElectionState& state = report.state;
    std::vector<std::pair<std::string, std::string>> facts;
    if (state.plan) {
        const Choice& choice = state.plan->choice();
        facts = {
            {"Election", state.plan->definition().title},
            {"Scheme", choice.text() + " at " + std::to_string(choice.security) + " bits"},
            {"Voters", with_commas(state.plan->electorate().voters)},
            {"Ballots",
             with_commas(report.ballots) +
                 (report.counted == report.ballots ? "" : ", of which " + with_commas(report.counted) + " count")}};
    }
    if (state.phase >= Phase::open) {
        facts.emplace_back("Fingerprint", to_hex(state.fingerprint));
    }
    facts.emplace_back("Head", to_hex(report.head));
    facts.emplace_back("Entries", with_commas(report.entries));
    return facts;
}

} // namespace ciphertally
