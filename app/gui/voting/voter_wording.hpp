#pragma once

#include "app/model/method.hpp"

#include <QString>

namespace ciphertally::gui {

// The libraries speak English. For a voter in another language, the catalogue's sentence for the same reason stands in.

/// How to mark the contest, and for a motion or a budget how it is decided.
[[nodiscard]] QString instruction_for(const Contest& contest);

/// Why marks break this contest's rule.
[[nodiscard]] QString objection_text(const Contest& contest, const Message& objection);

/// A ranking that is not blank.
[[nodiscard]] QString ranking_text(const Contest& contest, VotingMethod::ContestMarks ranks);

/// Why a code or a ballot is refused. A rare cause, such as a failing disk, stays in English.
[[nodiscard]] QString for_voter(const Message& refusal);
/// The same, to go inside a sentence.
[[nodiscard]] QString clause_for_voter(const Message& refusal);

} // namespace ciphertally::gui
