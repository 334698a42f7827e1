#pragma once

#include "app/election/audit/report.hpp"
#include "app/election/reports/document.hpp"

// What scripts and printers get. docs/command-line.md describes the fields.

namespace ciphertally {

[[nodiscard]] std::string plan_json(const Plan& plan);
/// `contest,option,total`, with a row for each option.
[[nodiscard]] std::string results_csv(const Results& results);
[[nodiscard]] std::string results_json(const Results& results);
[[nodiscard]] std::string audit_json(const AuditReport& report);

/// To sign. Without a name, the line for the signature asks for one.
[[nodiscard]] doc::Document audit_document(const AuditReport& report, std::string_view auditor = {});

} // namespace ciphertally
