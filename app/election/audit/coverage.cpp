#include "app/election/audit/coverage.hpp"

#include "app/text/reasons/audit.hpp"
#include "app/text/reasons/board.hpp"
#include "crypto/proofs/decryption_proof.hpp"

namespace ciphertally {
namespace {

bool is_asked(const AuditOptions& options, Check check) {
    return check <= Check::result || (check == Check::fingerprint && options.fingerprint) ||
           (check == Check::extends && options.extends) || (check == Check::find && options.find) ||
           (check == Check::head && options.head) || (check == Check::receipts && !options.receipts.empty());
}

bool needs_all_shards(const Coverage& audit, Check check) {
    return audit.options.shard && std::ranges::count(AuditPart::checks, check) > 0;
}

/// Whether all of a check's work has been done.
bool is_settled(const Coverage& audit, Check check) {
    const Phase phase = audit.state.phase;
    if (needs_all_shards(audit, check)) {
        return false;
    }
    if (check >= Check::ballot_format && check <= Check::ballot_proofs) {
        return audit.at_end ? phase >= Phase::closed || (phase == Phase::open && audit.following && audit.has_ballots)
                            : phase >= Phase::closed && audit.options.parts.empty();
    }
    switch (check) {
    case Check::order:
        return audit.at_end && audit.following;
    case Check::election:
        return phase >= Phase::created;
    case Check::roll:
        return (phase > Phase::created || audit.roll_is_whole) &&
               (audit.at_end || phase >= Phase::closed || audit.state.amendments.left().codes == 0);
    case Check::parameters:
    case Check::key_holders:
    case Check::key_proofs:
        return phase >= Phase::ready;
    case Check::turnout:
        return phase >= Phase::closed;
    case Check::tally:
        return audit.at_end && phase >= Phase::tallied;
    case Check::decryption:
        return audit.state.totals.has_value();
    case Check::result:
        return phase == Phase::finished;
    case Check::receipts:
        return audit.at_end && audit.has_receipts_entries;
    case Check::fingerprint:
        return audit.at_end && phase >= Phase::open;
    default:
        return audit.at_end;
    }
}

Message why_not_reached(const Coverage& audit, Check check) {
    if (!audit.at_end) {
        return reason::not_run_yet();
    }
    if (audit.findings[check].skipped || !audit.following) {
        return reason::kept_from_running();
    }
    return needs_all_shards(audit, check) ? reason::left_to_merge() : reason::not_come_this_far();
}

Message fault_of(const Findings::Finding& finding) {
    Message fault = *finding.reason;
    // The board takes no decryption that fails, so on a published one it is likelier that the board has changed.
    if (fault.gives(reason::decryption_unproved)) {
        fault = reason::board_changed_or_proof_false();
    }
    if (finding.position > 0) {
        fault = reason::at_entry(finding.position, fault);
    }
    return finding.failures > 1 ? reason::and_more_faults(fault, finding.failures - 1) : fault;
}

/// No more than was checked. `earlier` has the checks before this one.
Message what_holds(const Coverage& audit, Check check, std::span<const CheckResult> earlier) {
    if (check == Check::key_proofs && !has_key_proof(*audit.state.key)) {
        return reason::no_key_proof();
    }
    if (check == Check::roll && !audit.state.amendments.entries().empty()) {
        return reason::roll_amended(claim_of(check), audit.state.amendments.entries().size());
    }
    if (check == Check::head) {
        return audit.options.head == audit.state.tally_head ? reason::tally_head_matches() : reason::head_matches();
    }
    if (check != Check::find) {
        return claim_of(check);
    }
    const Whereabouts& found = *audit.found;
    const bool is_counted = verdict_on(earlier.first(static_cast<std::size_t>(Check::tally))) == Verdict::valid;
    return found.tallied && found.replaced_by == 0 && !is_counted ? reason::ballot_not_shown_counted(found.position)
                                                                  : found.message();
}

} // namespace

std::vector<CheckResult> Coverage::results() const {
    std::vector<CheckResult> all;
    for (std::size_t number = 1; number <= check_count; ++number) {
        const auto check = static_cast<Check>(number);
        if (!is_asked(options, check)) {
            continue;
        }
        const Findings::Finding& finding = findings[check];
        if (finding.failures > 0) {
            all.push_back({check, CheckStatus::failed, fault_of(finding), finding.position, finding.failures});
        } else if (finding.skipped || !is_settled(*this, check)) {
            all.push_back({check, CheckStatus::not_reached, why_not_reached(*this, check)});
        } else {
            all.push_back({check, CheckStatus::passed, what_holds(*this, check, all)});
        }
    }
    return all;
}

Verdict verdict_on(std::span<const CheckResult> checks) {
    const auto has = [&](CheckStatus status) { return std::ranges::count(checks, status, &CheckResult::status) > 0; };
    if (has(CheckStatus::failed)) {
        return Verdict::invalid;
    }
    return has(CheckStatus::not_reached) ? Verdict::unfinished : Verdict::valid;
}

} // namespace ciphertally
