#pragma once

#include "crypto/arithmetic/random.hpp"

#include <mutex>
#include <random>

namespace ciphertally::testing {

/// Repeatable bytes for tests. The seed is 1 unless CIPHERTALLY_SEED gives another, and is printed on first use.
class SeededRandom final : public Random {
public:
    SeededRandom();

    void fill(std::span<std::uint8_t> bytes) override;

    /// A number in [0, count).
    std::size_t index(std::size_t count);

private:
    std::mutex mutex_;
    std::mt19937_64 engine_;
};

} // namespace ciphertally::testing
