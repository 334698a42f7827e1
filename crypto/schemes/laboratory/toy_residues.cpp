#include "crypto/arithmetic/exponentiation.hpp"
#include "crypto/arithmetic/primes/primes.hpp"
#include "crypto/arithmetic/residues/remainders.hpp"
#include "crypto/arithmetic/wire.hpp"
#include "crypto/schemes/elgamal/key_layouts.hpp"
#include "crypto/schemes/laboratory/toy_keys.hpp"
#include "crypto/schemes/okamoto_uchiyama/okamoto_uchiyama.hpp"
#include "crypto/schemes/paillier/bcp.hpp"
#include "crypto/schemes/residuosity/residuosity_key.hpp"

namespace ciphertally::laboratory {
namespace {

bool is_germain_prime(const Integer& prime) {
    return is_prime(2 * prime + 1);
}

/// A unit that is neither 1 nor -1 modulo any prime of n, all of which are above 3.
Integer telling_unit(const Integer& n, Random& random) {
    for (;;) {
        if (Integer x = random.unit(n); gcd(x * x - 1, n) == 1) {
            return x;
        }
    }
}

/// The least primes above the floor of which none divides another less 1. Their short orders, if any, are 3, 5, 7...
ResiduosityTrapdoor toy_trapdoor(std::size_t count, const Integer& floor, bool short_order) {
    ResiduosityTrapdoor trapdoor = {.lambda = 1};
    Writer encoding;
    Integer product = 1;
    for (Integer p = floor, u = 1; trapdoor.primes.size() < count;) {
        if (short_order) {
            u = prime_above(u, [&](const Integer& order) { return order > 2 && product % order != 0; });
        }
        p = prime_above(
            p, [&](const Integer& candidate) { return (candidate - 1) % u == 0 && gcd(candidate - 1, product) == 1; });
        product *= p;
        trapdoor.parts.push_back({p, short_order ? Integer(2 * u) : Integer(p - 1)});
        trapdoor.primes.push_back(p);
        trapdoor.lambda = lcm(trapdoor.lambda, p - 1);
        encoding.integer(p);
    }
    trapdoor.encoding = encoding.secret();
    return trapdoor;
}

/// A base that the trapdoor opens. Modulo each p² its order is a multiple of p, and divides p times half the exponent.
Element toy_base(const ResiduosityTrapdoor& trapdoor, const Integer& modulus, Random& random) {
    std::vector<Integer> moduli;
    std::vector<Integer> residues;
    Integer rest = modulus;
    for (const auto& [p, exponent] : trapdoor.parts) {
        const Integer square = p * p;
        Integer g = 1;
        while (g % p == 1 || power_mod(g, exponent, square) == 1) {
            g = power_mod(random.unit(square), 2 * (p - 1) / exponent, square);
        }
        moduli.push_back(square);
        residues.push_back(std::move(g));
        rest /= square;
    }
    if (rest > 1) {
        moduli.push_back(rest);
        residues.push_back(telling_unit(rest, random));
    }
    return {ChineseRemainders(moduli).combine(residues)};
}

} // namespace

SecretKeyPointer toy_elgamal_key(const ToyRequest& request) {

    // Below this floor the generalized schemes' r, of half the length of d, could hardly vary.
    const Integer d = prime_above(std::max(factor_floor(request, 1), Integer(32)), is_germain_prime);
    const auto group = std::make_shared<PrimeSubgroup>(2 * d + 1, d);
    const Element g = {4};
    const ElGamalSetting setting{group, g, d,
                                 request.choice.is("messages", "exponent")
                                     ? messages_in_exponent(group, g, request.message_bits)
                                     : signed_messages(group->modulus()),
                                 request.encoding};
    return setting.generate_key(elgamal_layout(request.choice), request.random);
}

SecretKeyPointer toy_key_modulo_square(const ToyRequest& request) {
    const ElGamalVariant variant = request.choice.name == "bcp" ? ElGamalVariant::bcp : ElGamalVariant::camenisch_shoup;
    const Integer p_half = prime_above(std::max(Integer(factor_floor(request, 2) / 2), Integer(2)), is_germain_prime);
    const Integer p = 2 * p_half + 1;
    const Integer q_half =
        prime_above(p_half, [&](const Integer& half) { return is_germain_prime(half) && half != p; });
    const Integer n = p * (2 * q_half + 1);
    const auto group = std::make_shared<Units>(n, 2);
    const Element g = base_modulo_square(variant, *group, n, telling_unit(n, request.random));
    const Integer bound = power_of_two(bit_length(n));
    Integer x = request.random.below(bound);
    while (x < 2 || gcd(x, p_half * q_half) != 1) {
        x = request.random.below(bound);
    }
    return elgamal_secret(key_modulo_square(variant, group, n, g, power(*group, g, x), bound, request.encoding), {x});
}

SecretKeyPointer toy_paillier_key(const ToyRequest& request) {
    const bool short_order = request.choice.name == "paillier-3";
    ResiduosityTrapdoor trapdoor = toy_trapdoor(2, std::max(factor_floor(request, 2), Integer(4)), short_order);
    const Integer n = trapdoor.primes[0] * trapdoor.primes[1];
    ResiduosityKey::Description key = {.n = n,
                                       .capacity = n,
                                       .exponent_bits = bit_length(n),
                                       .message_bits = bit_length(n),
                                       .encoding = request.encoding,
                                       .short_order = short_order};
    if (short_order) {
        key.g = key.noise_root = toy_base(trapdoor, n * n, request.random);
    } else if (request.choice.name == "paillier") {
        const Integer y = telling_unit(n, request.random);
        key.noise_root = Element{mod(-y * y, n)};
    } else if (request.choice.is("g", "random")) {
        key.g = toy_base(trapdoor, n * n, request.random);
    } else if (const Integer g = request.choice.number("g"); g != 0) {
        require(gcd(g, n) == 1 && gcd(power_mod(g, trapdoor.lambda, n * n) / n, n) == 1, ErrorCode::invalid_input,
                "the order of this g is no multiple of the toy key's n; choose another g, or another size");
        key.g = Element{g % (n * n)};
    }
    return residuosity_secret(std::make_shared<ResiduosityKey>(std::move(key)), std::move(trapdoor));
}

SecretKeyPointer toy_okamoto_uchiyama_key(const ToyRequest& request) {
    const bool short_order = request.choice.name.starts_with("cnp");
    const std::size_t count = squared_primes_of(request.choice);
    ResiduosityTrapdoor trapdoor = toy_trapdoor(count, std::max(factor_floor(request, count), Integer(4)), short_order);
    Integer radix = 1;
    for (const Integer& p : trapdoor.primes) {
        radix *= p;
    }
    const Integer q =
        prime_above(trapdoor.primes.back(), [&](const Integer& candidate) { return gcd(candidate - 1, radix) == 1; });
    trapdoor.primes.push_back(q);
    trapdoor.lambda = lcm(trapdoor.lambda, q - 1);

    const Integer n = radix * radix * q;
    const Element g = toy_base(trapdoor, n, request.random);
    auto key =
        std::make_shared<ResiduosityKey>(ResiduosityKey::Description{.n = n,
                                                                     .modulus_power = 1,
                                                                     .capacity = power_of_two(bit_length(radix) - 1),
                                                                     .g = g,
                                                                     .noise_root = g,
                                                                     .exponent_bits = bit_length(n),
                                                                     .message_bits = bit_length(radix),
                                                                     .encoding = request.encoding,
                                                                     .short_order = short_order});
    return residuosity_secret(std::move(key), std::move(trapdoor));
}

} // namespace ciphertally::laboratory
