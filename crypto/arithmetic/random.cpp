#include "crypto/arithmetic/random.hpp"

#include "crypto/arithmetic/error.hpp"
#include "crypto/arithmetic/wire.hpp"

#include <sodium.h>

namespace ciphertally {
namespace {

class SystemRandom final : public Random {
public:
    void fill(std::span<std::uint8_t> bytes) override { randombytes_buf(bytes.data(), bytes.size()); }
};

} // namespace

SecretBytes Random::bytes(std::size_t count) {
    SecretBytes result(count);
    if (count > 0) {
        fill(result);
    }
    return result;
}

Integer Random::bits(std::size_t count) {
    const std::size_t width = bytes_for_bits(count);
    return integer_from_bytes(bytes(width)) >> (8 * width - count);
}

Integer Random::below(const Integer& bound) {
    require(bound > 0, ErrorCode::invalid_input, "there is no number to draw below a bound that is not positive");
    const std::size_t count = bit_length(bound - 1);
    for (;;) {
        if (Integer value = bits(count); value < bound) {
            return value;
        }
    }
}

Integer Random::unit(const Integer& n) {
    for (;;) {
        if (Integer value = below(n); gcd(value, n) == 1) {
            return value;
        }
    }
}

Random& system_random() {
    static SystemRandom source;
    return source;
}

} // namespace ciphertally
