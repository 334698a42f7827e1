#include "crypto/arithmetic/exponentiation.hpp"
#include "crypto/schemes/cl/keys.hpp"
#include "crypto/schemes/laboratory/toy_keys.hpp"

#include <algorithm>

namespace ciphertally::laboratory {
namespace {

constexpr std::size_t longest_toy_modulus_bits = 40;
/// Above the sum of two exponents, so that no two of them give one form and no sum of two falls back to the identity.
constexpr int least_toy_order = 128;

/// Whether the first powers of this class of the key's group all differ outside the easy subgroup.
bool masks_well(const cl::Parameters& parameters, const Element& base) {
    const Group& group = *parameters.key_group;
    const Element step = power(group, base, parameters.easy.order());
    Element x = step;
    for (int exponent = 1; exponent < least_toy_order; ++exponent, x = group.multiply(x, step)) {
        if (x == group.identity()) {
            return false;
        }
    }
    return true;
}

/// The plaintext modulus, and the design at a security level that gives exponents below 64.
struct ToyModulus {
    explicit ToyModulus(const ToyRequest& request) : design(cl::design_of(request.choice)) {
        design.security = 3;
        design.short_exponents = true;
        if (design.family == cl::Family::hsm_binary) {
            primes = {2};
            radix = 2;
            power = request.message_bits;
            return;
        }
        power = std::max<std::size_t>(design.power, 1);
        require(!design.lone_prime, ErrorCode::invalid_input,
                "a toy key needs a cofactor, to keep the powers of f reduced");
        if (design.given_prime != 0) {
            primes = {design.given_prime};
            radix = design.given_prime;
            while (design.power == 0 && integer_power(radix, power) < factor_floor(request, 1)) {
                ++power;
            }
        }
        while (primes.size() < design.primes) {
            primes.push_back(
                prime_above(primes.empty() ? factor_floor(request, design.primes * power) : primes.back(),
                            [&](const Integer& q) { return q % 4 == 1 && cl::has_symbols(q, primes, 1); }));
            radix *= primes.back();
        }
        require(bit_length(integer_power(radix, power)) <= longest_toy_modulus_bits, ErrorCode::invalid_input,
                "these primes, to this power, make a modulus too long for a toy key");
        require(integer_power(radix, power) >= factor_floor(request, 1), ErrorCode::invalid_input,
                "the messages do not fit this q to this power");
    }

    /// The next cofactor of Δ_K, with the symbols of a real key.
    [[nodiscard]] Integer cofactor_above(const Integer& floor) const {
        if (design.family == cl::Family::hsm_binary) {
            return 5 * prime_above(floor / 5, [](const Integer& p) { return p % 8 == 3; });
        }
        return prime_above(floor,
                           [&](const Integer& p) { return p * radix % 4 == 3 && cl::has_symbols(p, primes, -1); });
    }

    cl::Design design;
    std::vector<Integer> primes;
    Integer radix = 1;
    std::size_t power = 1;
};

cl::Parameters toy_parameters(const ToyRequest& request) {
    const ToyModulus modulus(request);
    const Integer order = integer_power(modulus.radix, modulus.power);
    const Integer known_part = modulus.radix == 2 ? 8 : modulus.radix;
    // Where |Δ_K| > 4M², the powers of f are reduced as they stand, and a message can be read off one.
    // A class number is about the root of |Δ_K|, so a small one need not be tried.
    const Integer floor = std::max<Integer>(4 * order * order, 2 * least_toy_order * least_toy_order);
    for (Integer cofactor = floor / known_part;;) {
        cofactor = modulus.cofactor_above(cofactor);
        const cl::Dimensions size(modulus.design, modulus.power, bit_length(modulus.primes.back()),
                                  bit_length(cofactor * known_part));
        cl::Parameters parameters = cl::make_groups(size, modulus.primes, cofactor);
        const Integer norm = prime_above(2, [&](const Integer& r) {
            return r % 4 == 3 && cl::has_symbols(parameters.group->discriminant(), {r}, 1);
        });
        parameters.generator = cl::generator_from(parameters, norm, 1);
        if (masks_well(parameters, parameters.generator)) {
            parameters.encoding = request.encoding;
            return parameters;
        }
    }
}

} // namespace

SecretKeyPointer toy_class_group_key(const ToyRequest& request) {
    const auto parameters = std::make_shared<const cl::Parameters>(toy_parameters(request));
    const Group& group = *parameters->key_group;
    std::vector<Integer> exponents;
    std::vector<Element> keys;
    while (keys.size() < parameters->size.masked_elements()) {
        Integer x = request.random.bits(parameters->size.exponent_bits());
        Element key = power(group, parameters->generator, x);
        if (x > 1 && masks_well(*parameters, key) && std::ranges::count(keys, key) == 0) {
            exponents.push_back(std::move(x));
            keys.push_back(std::move(key));
        }
    }
    return std::make_shared<const cl::Secret>(std::make_shared<const cl::Key>(parameters, keys), std::move(exponents));
}

} // namespace ciphertally::laboratory
