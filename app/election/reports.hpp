#pragma once

#include "app/election/audit.hpp"
#include "app/election/results.hpp"

// What scripts and printers get. docs/command-line.md describes the fields.

namespace ciphertally {

[[nodiscard]] std::string plan_json(const Plan& plan);
[[nodiscard]] std::string results_json(const Results& results);
[[nodiscard]] std::string audit_json(const AuditReport& report);

/// One page that needs no other file, and prints well.
[[nodiscard]] std::string audit_html(const AuditReport& report);

/// What the audit was of, as (label, value): the title, the scheme, the fingerprint and so on.
[[nodiscard]] std::vector<std::pair<std::string, std::string>> audit_facts(const AuditReport& report);

} // namespace ciphertally
