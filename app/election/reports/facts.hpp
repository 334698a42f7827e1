#pragma once

#include "app/election/audit/report.hpp"
#include "app/election/reports/document.hpp"

#include <variant>

namespace ciphertally {

/// One line of a summary. A hash stays one, for each front end to set in its own way.
struct Fact {
    std::string label;
    std::variant<std::string, Digest> value;

    [[nodiscard]] std::string text() const;
};

/// Each label beside its value.
[[nodiscard]] doc::Table facts_table(std::span<const Fact> facts);

/// What an official should read before an election is made: who may vote and with what weight, and how each contest is
/// decided.
[[nodiscard]] std::vector<Fact> summary_facts(const Plan& plan);
/// The fingerprint, the ceremony and the tally head, as far as they exist.
[[nodiscard]] std::vector<Fact> hash_facts(const ElectionState& state);
/// Every change that a revision made.
[[nodiscard]] std::vector<Fact> revision_facts(const ElectionState& state);
/// When voting opened and closed, who held the key and decrypted, and how many ballots count.
[[nodiscard]] std::vector<Fact> proceedings_facts(const AuditReport& report);

/// The settings, and how each contest is marked and decided.
[[nodiscard]] std::vector<Fact> rule_facts(const ElectionState& state);

/// What the audit was of: the title, the scheme, the hashes and so on.
[[nodiscard]] std::vector<Fact> audit_facts(const AuditReport& report);

/// What a trustee vouches for: the election's hashes, and every word and rule of its ballot.
[[nodiscard]] std::vector<Fact> election_facts(const ElectionState& state);

} // namespace ciphertally
