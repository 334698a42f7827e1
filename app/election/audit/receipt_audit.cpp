#include "app/election/audit/receipt_audit.hpp"

#include "app/election/audit/auditor_files.hpp"
#include "app/election/board/ballots/ballot.hpp"
#include "app/text/reasons/audit.hpp"

namespace ciphertally {
namespace {

std::optional<TrackingCode> tracking_code_in(const Entry& entry) {
    try {
        const auto* cast = std::get_if<BallotEntry>(&entry);
        return cast != nullptr ? std::optional(Ballot(cast->data).tracking_code()) : std::nullopt;
    } catch (const Error&) {
        return std::nullopt; // It fails a check of its own.
    }
}

} // namespace

ReceiptAudit::ReceiptAudit(std::span<const Path> files, Findings& findings) : findings_(findings) {
    for (const Path& file : receipts_in(files)) {
        const Receipt receipt = read_receipt(file);
        by_entry_.emplace(receipt.entry, Held{file, receipt});
    }
}

void ReceiptAudit::meet(const ElectionEntry& election) {
    has_box_ = true;
    for (const auto& [entry, held] : by_entry_) {
        if (election.version == FormatVersion::one || !held.receipt.is_signed_by(election.box)) {
            reject(reason::receipt_not_signed(held.file.string(), held.receipt.fingerprint));
        }
    }
}

void ReceiptAudit::accuse(const Held& held, std::uint64_t position, const Message& contradiction) {
    findings_.fail_at(
        position, Check::receipts,
        reason::receipt_contradicted(tracking_text(held.receipt.code), held.receipt.entry, contradiction));
}

void ReceiptAudit::see(const RunningHash& read, const std::optional<ParsedLine>& parsed) {
    for (auto [next, end] = by_entry_.equal_range(read.lines); next != end; ++next) {
        Held& held = next->second;
        held.has_its_entry =
            parsed && held.receipt.hash == read.last && tracking_code_in(parsed->entry) == held.receipt.code;
    }
}

void ReceiptAudit::finish(const ElectionState& state) {
    if (!has_box_) {
        return;
    }
    is_complete_ = state.phase >= Phase::open;
    for (const auto& [entry, held] : by_entry_) {
        if (state.phase >= Phase::open && held.receipt.fingerprint != state.fingerprint) {
            accuse(held, 0, reason::receipts_fingerprint_differs());
        } else if (held.has_its_entry == false) {
            accuse(held, entry, reason::receipts_entry_differs());
        } else if (!held.has_its_entry && state.phase >= Phase::closed) {
            accuse(held, 0, reason::receipts_entry_missing());
        } else if (!held.has_its_entry) {
            is_complete_ = false;
        }
    }
}

} // namespace ciphertally
