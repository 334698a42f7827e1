#pragma once

#include "app/cli/command.hpp"
#include "app/election/reports/document.hpp"
#include "app/election/reports/facts.hpp"

// What several commands print.

namespace ciphertally::cli {

/// In the invocation's --format. Given plain totals, a table shows them beside the decrypted ones.
void print_results(const Invocation& invocation, const Results& results,
                   std::span<const std::uint64_t> plain_totals = {});

/// Without bars, colours and lines to sign on.
void print_blocks(const doc::Blocks& blocks);
void print_facts(std::span<const Fact> facts);
void print_paragraphs(const Messages& messages);

void warn_if_no_phones(const Plan& plan);

/// The command to run next.
void note_next_step(const ElectionFile& election);

/// The invocation's DB.
[[nodiscard]] ElectionFile open_election(const Invocation& invocation, ElectionFile::Access access);

} // namespace ciphertally::cli
