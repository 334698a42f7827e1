#include "app/election/audit/report.hpp"

#include "app/text/reasons/audit.hpp"
#include "app/text/reasons/board.hpp"

namespace ciphertally {
namespace {

Message verdict_of(const AuditReport& report) {
    const auto count = [&](CheckStatus status) {
        return std::ranges::count(report.checks, status, &CheckResult::status);
    };
    if (report.verdict == Verdict::valid) {
        return reason::verdict_valid(report.checks.size());
    }
    if (report.verdict == Verdict::unfinished) {
        return (report.is_partial ? reason::verdict_partial
                                  : reason::verdict_unfinished)(count(CheckStatus::not_reached));
    }
    if (count(CheckStatus::failed) == 1 && report.checks.front().finding.gives(reason::record_cut_off)) {
        return reason::verdict_cut_off();
    }
    if (report.audited_results()) {
        return reason::verdict_other_results();
    }
    return reason::verdict_invalid(count(CheckStatus::failed));
}

} // namespace

std::string_view name_of(CheckStatus status) {
    return std::array<std::string_view, 3>{"passed", "failed", "not reached"}.at(static_cast<std::size_t>(status));
}

std::string_view name_of(Verdict verdict) {
    return std::array<std::string_view, 3>{"valid", "invalid", "unfinished"}.at(static_cast<std::size_t>(verdict));
}

Turnout AuditReport::participation() const {
    Turnout all = state.turnout();
    all.voted = {};
    for (const VoterClass& voted : turnout.voters) {
        all.voted += {voted.voters, voted.voters * voted.weight};
    }
    return all;
}

std::optional<Results> AuditReport::audited_results() const {
    const bool are_audited = std::ranges::all_of(checks, [](const CheckResult& result) {
        return result.status == CheckStatus::passed || result.check == Check::results;
    });
    return are_audited ? std::optional(state.results()) : std::nullopt;
}

Message AuditReport::conclusion() const {
    Message overall = verdict_of(*this);
    const auto replaced =
        std::ranges::count_if(sought, [](const SoughtBallot& ballot) { return ballot.whereabouts.replaced_by > 0; });
    if (replaced == 0) {
        return overall;
    }
    return sought.size() == 1 ? reason::but_replaced(overall, sought.front().whereabouts.replaced_by)
                              : reason::but_some_replaced(overall, replaced);
}

Messages AuditReport::trust() const {
    if (!state.plan) {
        return {};
    }
    Messages trusted = {reason::verbatim(state.plan->scheme().standing().explanation)};
    if (state.ceremony) {
        const Quorum& quorum = state.ceremony->quorum();
        trusted.push_back(reason::trust_quorum(quorum.threshold, quorum.trustees));
        if (state.ceremony->joint() == nullptr) {
            trusted.push_back(reason::trust_split_key());
        }
        trusted.push_back(reason::trust_real_trustees());
    } else if (state.key) {
        trusted.push_back(reason::trust_key_holder());
    }
    if (merged_parts > 0) {
        trusted.push_back(reason::trust_parts(merged_parts));
    }
    if (circumstances.resumed_after > 0) {
        trusted.push_back(reason::trust_checkpoint(circumstances.resumed_after));
    }
    if (turnout.new_codes.issued() > 0) {
        trusted.push_back(reason::trust_new_codes(turnout.new_codes.issued()));
    }
    trusted.push_back(reason::trust_roll());
    return trusted;
}

} // namespace ciphertally
