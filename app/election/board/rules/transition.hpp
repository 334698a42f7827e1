#pragma once

#include "app/election/board/rules/state.hpp"

namespace ciphertally {

/// What an entry must be, and what it changes. Only for ElectionState::apply(), which has checked that it is in order.
[[nodiscard]] bool apply_expected(ElectionState& state, const Entry& entry, const Digest& hash, Findings& findings);

} // namespace ciphertally
