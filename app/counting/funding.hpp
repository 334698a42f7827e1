#pragma once

#include "app/counting/seats.hpp"

namespace ciphertally {

struct Funding {
    std::vector<Placing> placings;
    std::uint64_t spent = 0;   ///< On the projects that are funded however the ties are settled.
    bool is_cut_short = false; ///< There were too many ties to follow, so all that might still fit count as tied.
};

/// Most votes first, passing over what no longer fits. Equal totals are followed in every order, and a project that
/// only some orders fund is tied. One with no votes is never funded.
[[nodiscard]] Funding fund_projects(std::span<const std::uint64_t> totals, std::span<const std::uint64_t> costs,
                                    std::uint64_t budget);

} // namespace ciphertally
