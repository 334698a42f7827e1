#pragma once

#include "crypto/schemes/catalogue.hpp"
#include "tests/support/seeded_random.hpp"

namespace ciphertally::testing {

inline constexpr std::size_t test_message_bits = 16;

inline SchemePointer scheme_named(const std::string& choice) {
    return make_scheme(parse_choice(choice, 112));
}

/// One key for each choice, made when first asked for.
inline SecretKeyPointer key_for(const std::string& choice) {
    static std::map<std::string, SecretKeyPointer> keys;
    if (!keys.contains(choice)) {
        SeededRandom random;
        keys[choice] = scheme_named(choice)->generate_key({test_message_bits, {}}, random, no_progress());
    }
    return keys[choice];
}

} // namespace ciphertally::testing
