#pragma once

#include <cstdint>

namespace ciphertally {

/// A part of a whole, such as the two thirds that a bylaw needs.
struct Share {
    std::uint32_t numerator = 1;
    std::uint32_t denominator = 2;

    bool operator==(const Share&) const = default;
};

// These are exact for wholes up to 10^12 and denominators up to 10^6.

/// The least whole number that is at least this share of the whole.
[[nodiscard]] constexpr std::uint64_t at_least(Share share, std::uint64_t whole) {
    return (share.numerator * whole + share.denominator - 1) / share.denominator;
}

/// The least that is more than it.
[[nodiscard]] constexpr std::uint64_t more_than(Share share, std::uint64_t whole) {
    return share.numerator * whole / share.denominator + 1;
}

} // namespace ciphertally
