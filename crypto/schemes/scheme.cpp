#include "crypto/schemes/scheme.hpp"

#include <algorithm>

namespace ciphertally {

std::size_t proof_rounds(const Integer& smallest_prime) {
    constexpr std::size_t soundness_bits = 128;
    require(smallest_prime >= 2, ErrorCode::invalid_input, "a plaintext modulus has no prime factor below 2");
    const std::size_t bits_per_round = std::min(soundness_bits, bit_length(smallest_prime) - 1);
    return (soundness_bits + bits_per_round - 1) / bits_per_round;
}

} // namespace ciphertally
