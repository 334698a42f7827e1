#include "tests/support/seeded_random.hpp"

#include <cstdlib>
#include <iostream>

namespace ciphertally::testing {
namespace {

std::uint64_t seed() {
    static const std::uint64_t value = [] {
        const char* given = std::getenv("CIPHERTALLY_SEED");
        const std::uint64_t chosen = given == nullptr ? 1 : std::stoull(given);
        std::cout << "CIPHERTALLY_SEED=" << chosen << '\n';
        return chosen;
    }();
    return value;
}

} // namespace

SeededRandom::SeededRandom() : engine_(seed()) {}

void SeededRandom::fill(std::span<std::uint8_t> bytes) {
    const std::scoped_lock lock(mutex_);
    std::uint64_t word = 0;
    for (std::size_t i = 0; i < bytes.size(); ++i) {
        word = i % 8 == 0 ? engine_() : word >> 8U;
        bytes[i] = static_cast<std::uint8_t>(word);
    }
}

std::size_t SeededRandom::index(std::size_t count) {
    return below(count).get_ui();
}

} // namespace ciphertally::testing
