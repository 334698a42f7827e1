#include "app/election/audit/receipt_audit.hpp"

#include "app/election/board/ballots/ballot.hpp"
#include "app/text/reasons/audit.hpp"

namespace ciphertally {
namespace {

std::optional<TrackingCode> tracking_code_in(const Entry* entry) {
    try {
        const auto* cast = std::get_if<BallotEntry>(entry);
        return cast != nullptr ? std::optional(Ballot(cast->data).tracking_code()) : std::nullopt;
    } catch (const Error&) {
        return std::nullopt; // It fails a check of its own.
    }
}

} // namespace

ReceiptAudit::ReceiptAudit(std::span<const Path> files, Findings& findings) : findings_(findings) {
    for (const Path& file : files) {
        const Receipt receipt = read_receipt(file);
        by_entry_.emplace(receipt.entry, Held{file, receipt});
    }
}

void ReceiptAudit::require_signed(const ElectionEntry& election) const {
    for (const auto& [entry, held] : by_entry_) {
        if (election.version == FormatVersion::one || !held.receipt.is_signed_by(election.box)) {
            reject(reason::receipt_not_signed(held.file.string(), held.receipt.fingerprint));
        }
    }
}

void ReceiptAudit::accuse(const Held& held, std::uint64_t position, const Message& contradiction) {
    findings_.merge(Check::receipts, {1, position,
                                      reason::receipt_contradicted(tracking_text(held.receipt.code), held.receipt.entry,
                                                                   contradiction)});
}

void ReceiptAudit::see(const RunningHash& read, const std::optional<ParsedLine>& parsed) {
    const Entry* entry = parsed ? &parsed->entry : nullptr;
    if (const auto* election = std::get_if<ElectionEntry>(entry); election != nullptr && read.lines == 1) {
        require_signed(*election);
        has_box_ = true;
    }
    has_close_ = has_close_ || std::get_if<CloseEntry>(entry) != nullptr;
    for (auto [next, end] = by_entry_.equal_range(read.lines); next != end; ++next) {
        Held& held = next->second;
        held.is_reached = true;
        if (has_box_ && (held.receipt.hash != read.last || tracking_code_in(entry) != held.receipt.code)) {
            accuse(held, read.lines, reason::receipts_entry_differs());
        }
    }
}

void ReceiptAudit::finish(const ElectionState& state) {
    const bool is_open = state.phase >= Phase::open;
    is_complete_ = has_box_ && is_open;
    for (const auto& [entry, held] : by_entry_) {
        is_complete_ = is_complete_ && held.is_reached;
        if (has_box_ && is_open && held.receipt.fingerprint != state.fingerprint) {
            accuse(held, 0, reason::receipts_fingerprint_differs());
        } else if (has_box_ && has_close_ && !held.is_reached) {
            accuse(held, 0, reason::receipts_entry_missing());
        }
    }
}

} // namespace ciphertally
