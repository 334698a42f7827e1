#include "app/counting/seats.hpp"

#include <algorithm>

namespace ciphertally {

std::vector<Placing> fill_seats(std::span<const std::uint64_t> totals, std::size_t seats) {
    std::vector<std::uint64_t> falling(totals.begin(), totals.end());
    std::ranges::sort(falling, std::greater());
    std::vector<Placing> placings;
    for (const std::uint64_t total : totals) {
        const auto equals = std::ranges::equal_range(falling, total, std::greater());
        const auto ahead = static_cast<std::size_t>(equals.begin() - falling.begin());
        if (total == 0 || ahead >= seats) {
            placings.push_back(Placing::none);
        } else {
            placings.push_back(ahead + equals.size() <= seats ? Placing::leads : Placing::tied);
        }
    }
    return placings;
}

} // namespace ciphertally
