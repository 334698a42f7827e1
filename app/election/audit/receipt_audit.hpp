#pragma once

#include "app/election/audit/line_audit.hpp"
#include "app/election/board/ballots/receipt.hpp"
#include "app/election/board/rules/state.hpp"

#include <map>

namespace ciphertally {

/// Holds a record to the receipts that its ballot box gave out.
class ReceiptAudit {
public:
    /// Takes files and folders. Throws for a file that is not a receipt.
    ReceiptAudit(std::span<const Path> files, Findings& findings);

    /// With the election on the first line; without one, no receipt is judged. A receipt that its box did not sign
    /// accuses nobody, so that throws ErrorCode::invalid_input.
    void meet(const ElectionEntry& election);
    /// After each line, with its entry if it could be read.
    void see(const RunningHash& read, const std::optional<ParsedLine>& parsed);
    /// After the last.
    void finish(const ElectionState& state);

    /// Whether the record goes as far as every receipt.
    [[nodiscard]] bool is_complete() const { return is_complete_; }

private:
    struct Held {
        Path file;
        Receipt receipt;
        std::optional<bool> has_its_entry; ///< Nothing if the record ends before that.
    };

    void accuse(const Held& held, std::uint64_t position, const Message& contradiction);

    std::multimap<std::uint64_t, Held> by_entry_;
    Findings& findings_;
    bool has_box_ = false;
    bool is_complete_ = false;
};

} // namespace ciphertally
