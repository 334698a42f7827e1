#pragma once

#include "app/election/audit/auditor_files.hpp"
#include "app/election/board/rules/checks.hpp"
#include "app/model/results.hpp"

namespace ciphertally {

/// Fails Check::results for each row that names something unknown or has another total, and for each option without a
/// row. Names match as typed ones do.
void compare_results(std::span<const PublishedTotal> published, const Results& decrypted, Findings& findings);

} // namespace ciphertally
