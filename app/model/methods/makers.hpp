#pragma once

#include "app/model/method.hpp"

namespace ciphertally {

// Each is defined in this folder, and listed in method.cpp.

[[nodiscard]] std::unique_ptr<const VotingMethod> points_method(const Contest& contest);
[[nodiscard]] std::unique_ptr<const VotingMethod> schulze_method(const Contest& contest);
[[nodiscard]] std::unique_ptr<const VotingMethod> borda_method(const Contest& contest);
[[nodiscard]] std::unique_ptr<const VotingMethod> irv_method(const Contest& contest);
[[nodiscard]] std::unique_ptr<const VotingMethod> star_method(const Contest& contest);
[[nodiscard]] std::unique_ptr<const VotingMethod> budget_method(const Contest& contest);

} // namespace ciphertally
