#pragma once

#include "app/cli/command.hpp"
#include "app/election/audit.hpp"
#include "app/election/election_file.hpp"
#include "app/election/results.hpp"

// What several commands print.

namespace ciphertally::cli {

/// In the invocation's --format. Given plain totals, a table shows them beside the decrypted ones.
void print_results(const Invocation& invocation, const Results& results,
                   std::span<const std::uint64_t> plain_totals = {});

void print_audit(const AuditReport& report);

/// The command to run next, as a sentence.
[[nodiscard]] std::string next_step(const ElectionFile& election);

} // namespace ciphertally::cli
