#pragma once

#include "app/election/reports/document.hpp"
#include "app/model/results.hpp"

namespace ciphertally {

/// How a method reached its outcome: a runoff's rounds, the table of pairs, or what a budget has spent.
[[nodiscard]] doc::Blocks working_blocks(const ContestResult& result);

/// A column for each contest, which must all have the same options: one set of ballots under several methods.
[[nodiscard]] doc::Blocks side_by_side_blocks(const Results& results);

} // namespace ciphertally
