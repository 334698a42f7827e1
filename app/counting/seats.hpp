#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace ciphertally {

enum class Placing {
    none,
    leads, ///< It takes one of the contest's seats.
    tied,  ///< It ties with others for fewer seats than there are of them.
};

/// The highest totals take the seats. An option with no votes never does, and no tie is broken.
[[nodiscard]] std::vector<Placing> fill_seats(std::span<const std::uint64_t> totals, std::size_t seats);

} // namespace ciphertally
