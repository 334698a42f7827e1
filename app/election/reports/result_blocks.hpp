#pragma once

#include "app/election/reports/document.hpp"
#include "app/model/results.hpp"

namespace ciphertally {

/// The word for an option's placing, such as "elected"; empty if it has none to speak of.
[[nodiscard]] std::string_view placing_word(const ContestResult& result, const OptionResult& option);

/// One contest under its heading: the decision, its rule and the figures.
[[nodiscard]] doc::Blocks contest_blocks(const ContestResult& result, const Turnout& overall);
/// The turnout and the quorum.
[[nodiscard]] doc::Blocks turnout_blocks(const Turnout& turnout);
/// Every contest.
[[nodiscard]] doc::Blocks decision_blocks(const Results& results);

} // namespace ciphertally
