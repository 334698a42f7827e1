#pragma once

#include "crypto/schemes/catalogue.hpp"

namespace ciphertally::laboratory {

struct ToyRequest {
    const Choice& choice;
    std::size_t message_bits = 0;
    Random& random;
    Bytes encoding; ///< What the public key's encoding must start with.
};

// Each takes the least primes that hold the messages, and draws the rest. They throw ErrorCode::invalid_input for
// options that have no toy size.

[[nodiscard]] SecretKeyPointer toy_class_group_key(const ToyRequest& request);
[[nodiscard]] SecretKeyPointer toy_elgamal_key(const ToyRequest& request);
[[nodiscard]] SecretKeyPointer toy_key_modulo_square(const ToyRequest& request);
[[nodiscard]] SecretKeyPointer toy_paillier_key(const ToyRequest& request);
[[nodiscard]] SecretKeyPointer toy_okamoto_uchiyama_key(const ToyRequest& request);

/// The least prime above `floor` that meets the condition.
template <typename Condition>
[[nodiscard]] Integer prime_above(Integer floor, const Condition& condition) {
    do {
        mpz_nextprime(floor.get_mpz_t(), floor.get_mpz_t());
    } while (!condition(floor));
    return floor;
}

/// So many factors above this hold the messages.
[[nodiscard]] inline Integer factor_floor(const ToyRequest& request, std::size_t factors) {
    return power_of_two((request.message_bits + factors - 1) / factors);
}

} // namespace ciphertally::laboratory
