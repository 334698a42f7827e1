#include "app/election/audit/coverage.hpp"

#include "app/text/reasons/audit.hpp"
#include "app/text/reasons/board.hpp"
#include "crypto/proofs/decryption_proof.hpp"

namespace ciphertally {
namespace {

bool is_asked(const Coverage& audit, Check check) {
    const AuditOptions& options = audit.options;
    switch (check) {
    case Check::fingerprint:
        return options.fingerprint.has_value();
    case Check::extends:
        return options.extends || audit.resumed_after > 0;
    case Check::find:
        return options.find || options.find_file;
    case Check::head:
        return options.head.has_value();
    case Check::receipts:
        return !options.receipts.empty();
    case Check::results:
        return options.results.has_value();
    default:
        return true;
    }
}

bool needs_all_shards(const Coverage& audit, Check check) {
    return audit.options.shard && (std::ranges::count(AuditPart::checks, check) > 0 || check == Check::results);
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
    case Check::results:
        return audit.at_end && phase == Phase::finished;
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

/// The board takes no decryption that fails, so on a published one it is likelier that the board has changed.
Message as_audited(const Message& fault) {
    return fault.gives(reason::decryption_unproved) ? reason::board_changed_or_proof_false() : fault;
}

/// In the order in which each cause first appears. Parts keep their faults as words, so words are what is grouped.
std::vector<FaultGroup> grouped(const Findings::Finding& finding) {
    std::vector<FaultGroup> groups;
    std::map<std::string, std::size_t> places;
    for (const auto& [position, why] : finding.listed) {
        const Message cause = as_audited(why);
        const auto [place, is_new] = places.try_emplace(cause.text(), groups.size());
        FaultGroup& group = is_new ? groups.emplace_back(FaultGroup{cause}) : groups[place->second];
        if (position > 0) {
            group.entries.push_back(position);
        }
    }
    return groups;
}

CheckResult failure_of(const Coverage& audit, Check check) {
    const Findings::Finding& finding = audit.findings[check];
    const auto& [position, why] = *finding.listed.begin();
    const Message first = position > 0 ? reason::at_entry(position, as_audited(why)) : as_audited(why);
    return {check,
            CheckStatus::failed,
            finding.failures > 1 ? reason::and_more_faults(first, finding.failures - 1) : first,
            position,
            finding.failures,
            audit.at_end ? grouped(finding) : std::vector<FaultGroup>(),
            finding.failures - finding.listed.size()};
}

Message where_found(std::span<const SoughtBallot> sought, bool is_counted) {
    if (sought.size() == 1) {
        const Whereabouts& found = sought.front().whereabouts;
        return found.tallied && found.replaced_by == 0 && !is_counted ? reason::ballot_not_shown_counted(found.position)
                                                                      : found.message();
    }
    const auto standing =
        std::ranges::count_if(sought, [](const SoughtBallot& ballot) { return ballot.whereabouts.replaced_by == 0; });
    return (is_counted ? reason::codes_counted : reason::codes_found)(sought.size(), standing);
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
    if (check == Check::extends && !audit.options.extends) {
        return reason::continues_checkpoint(audit.resumed_after);
    }
    if (check == Check::find) {
        return where_found(audit.sought,
                           verdict_on(earlier.first(static_cast<std::size_t>(Check::tally))) == Verdict::valid);
    }
    return claim_of(check);
}

} // namespace

std::vector<CheckResult> Coverage::results() const {
    std::vector<CheckResult> all;
    for (std::size_t number = 1; number <= check_count; ++number) {
        const auto check = static_cast<Check>(number);
        if (!is_asked(*this, check)) {
            continue;
        }
        const Findings::Finding& finding = findings[check];
        if (finding.failures > 0) {
            all.push_back(failure_of(*this, check));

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
