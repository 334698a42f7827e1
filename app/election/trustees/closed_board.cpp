#include "app/election/trustees/closed_board.hpp"

#include "app/election/audit/audit.hpp"
#include "app/text/reasons/trustees.hpp"

namespace ciphertally {

Message ClosedBoard::summary() const {
    const Message sum = reason::board_passed(state.turnout().voted.voters);
    const Message all = state.plan->definition().revote ? reason::with_replaced(sum, counted.replaced) : sum;
    return resumed_after > 0 ? reason::with_checkpoint(all, resumed_after) : all;
}

Messages ClosedBoard::warnings() const {
    return decryption_warnings(state, counted);
}

ClosedBoard audit_closed_board(const Path& election_or_record, const ElectionState& claimed, const Evidence& evidence,
                               Progress& progress) {
    if (evidence.tally_head && *evidence.tally_head != claimed.tally_head) {
        refuse(reason::about(election_or_record.string(), reason::other_tally_head(claimed.tally_head)));
    }
    AuditReport report =
        audit(election_or_record, {.receipts = evidence.receipts, .checkpoint = evidence.checkpoint}, progress);
    for (const CheckResult& result : report.checks) {
        if (result.status == CheckStatus::failed ||
            (result.check <= Check::tally && result.status != CheckStatus::passed)) {
            refuse(reason::about(election_or_record.string(),
                                 reason::board_fails_audit(static_cast<int>(result.check), result.finding)));
        }
    }
    // With the chain checked, this one hash stands for all before it: the roll, the key and the ballots.
    require(report.state.tally_head == claimed.tally_head, ErrorCode::refused, reason::record_changed);
    return {std::move(report.state), std::move(report.turnout), report.circumstances.resumed_after};
}

} // namespace ciphertally
