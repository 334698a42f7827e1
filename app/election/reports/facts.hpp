#pragma once

#include "app/election/audit/report.hpp"

#include <variant>

namespace ciphertally {

/// One line of a summary. A hash stays one, for each front end to set in its own way.
struct Fact {
    std::string label;
    std::variant<std::string, Digest> value;

    [[nodiscard]] std::string text() const;
};

/// What the audit was of: the title, the scheme, the hashes and so on.
[[nodiscard]] std::vector<Fact> audit_facts(const AuditReport& report);

/// What a trustee vouches for: the election's hashes, and every word and rule of its ballot.
[[nodiscard]] std::vector<Fact> election_facts(const ElectionState& state);

} // namespace ciphertally
