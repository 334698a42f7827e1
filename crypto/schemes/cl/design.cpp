#include "crypto/schemes/cl/design.hpp"

#include "crypto/arithmetic/primes/primes.hpp"
#include "crypto/classgroup/compression.hpp"
#include "crypto/schemes/options.hpp"

#include <algorithm>
#include <bit>

namespace ciphertally::cl {
namespace {

constexpr std::size_t longest_message_bits = 32768;
constexpr std::size_t longest_fundamental_bits = 32768;
constexpr std::size_t statistical_bits = 40;
/// The least room that the primes of M leave in Δ_K for its last prime.
constexpr std::size_t cofactor_bits = 64;

/// Every prime of M is above 2 to this power. Many primes need a wider range, to find enough with the right symbols.
std::size_t floor_bits(const Design& design) {
    return design.floor == PrimeFloor::one_round ? 128 : std::max<std::size_t>(16, 13 + design.primes);
}

std::size_t prime_bits_for(const Design& design, std::size_t power, std::size_t message_bits) {
    const std::size_t factors = design.primes * power;
    return std::max(floor_bits(design), (message_bits + factors - 1) / factors) + 1;
}

void fit_primes(Dimensions& size, std::size_t message_bits) {
    const Design& design = size.design;
    const std::size_t secure_bits = discriminant_bits(design.security);
    const auto needed_bits = [&] {
        return design.primes * prime_bits_for(design, size.power, message_bits) + cofactor_bits;
    };
    size.power = std::max<std::size_t>(design.power, 1);
    while (design.power == 0 && !design.keeps_reduced && needed_bits() > secure_bits) {
        ++size.power;
    }
    size.prime_bits = prime_bits_for(design, size.power, message_bits);
    size.fundamental_bits =
        std::max({secure_bits, needed_bits(), design.keeps_reduced ? 2 * size.order_bits() + 3 : 0});
}

/// The design's power, or the least at which a prime of these bits holds the messages.
std::size_t power_for(const Design& design, std::size_t prime_bits, std::size_t message_bits) {
    return design.power != 0
               ? design.power
               : std::clamp<std::size_t>((message_bits + prime_bits - 2) / (prime_bits - 1), 1, highest_power);
}

void fit_lone_prime(Dimensions& size, std::size_t message_bits) {
    const std::size_t secure_bits = discriminant_bits(size.design.security);
    size.power = power_for(size.design, secure_bits, message_bits);
    size.fundamental_bits = size.prime_bits =
        std::max(secure_bits, prime_bits_for(size.design, size.power, message_bits));
    size.cofactor = 1;
}

/// Algorithm 11 of the BICYCL paper: the least p, 1 or a prime, for which -p·q is a discriminant of the security
/// level's size whose squares have an odd order.
Integer least_cofactor(const Integer& q, std::size_t secure_bits) {
    Integer p = power_of_two(secure_bits - 1) / q + 1;
    while (p * q % 4 != 3 || (p > 1 && (!is_prime(p) || mpz_jacobi(q.get_mpz_t(), p.get_mpz_t()) != -1))) {
        ++p;
    }
    return p;
}

void fit_given_prime(Dimensions& size, std::size_t message_bits) {
    const Integer& q = size.design.given_prime;
    size.prime_bits = bit_length(q);
    size.power = power_for(size.design, size.prime_bits, message_bits);
    if (size.capacity_bits() < message_bits) {
        throw Error(ErrorCode::invalid_input,
                    "a message of " + std::to_string(message_bits) + " bits does not fit: this q to the power " +
                        std::to_string(size.power) + " holds " + std::to_string(size.capacity_bits()));
    }
    require(size.capacity_bits() <= 2 * longest_message_bits, ErrorCode::invalid_input,
            "this q to this power is longer than any message that class-group keys hold");
    size.fundamental_bits = discriminant_bits(size.design.security);
    if (size.prime_bits + cofactor_bits > size.fundamental_bits) {
        size.cofactor = least_cofactor(q, size.fundamental_bits);
        size.fundamental_bits = bit_length(size.cofactor * q);
    }
}

std::string modulus_text(const Dimensions& size) {
    if (size.design.family == Family::hsm_binary) {
        return "2^" + std::to_string(size.power);
    }
    const std::string bits = std::to_string(size.prime_bits);
    const std::string base =
        size.design.primes == 1 ? "a prime of " + bits + " bits"
                                : "a product of " + std::to_string(size.design.primes) + " primes of " + bits + " bits";
    return size.power == 1 ? base : base + ", to the power " + std::to_string(size.power);
}

std::string reason_text(const Dimensions& size, std::size_t message_bits) {
    const Design& design = size.design;
    std::string text = "The totals need " + std::to_string(message_bits) + (message_bits == 1 ? " bit" : " bits");
    if (design.family == Family::hsm_binary) {
        return text + ", and a power of two fits them exactly. An even modulus makes every proof take 128 rounds.";
    }
    if (design.given_prime != 0) {
        return text + ", and the modulus is a power of the given prime that holds them.";
    }
    if (design.lone_prime) {
        return text + ". The modulus's prime is the whole fundamental discriminant, and so at least as long as the "
                      "security level asks.";
    }
    if (message_bits >= floor_bits(design) * design.primes * size.power) {
        text += ", and the modulus is the smallest of its kind that holds them.";
    } else if (size.rounds() == 1) {
        text += ". The modulus is larger, because only primes above 2^128 let a proof be sound in one round.";
    } else {
        text +=
            ". The modulus is larger, because its primes must be above 2^" + std::to_string(floor_bits(design)) + ".";
    }
    if (size.rounds() > 1) {
        text += " With primes this small, every proof takes " + std::to_string(size.rounds()) + " rounds.";
    }
    if (size.power > 1 && design.power == 0) {
        text += " It is a power, because primes that long would not fit in the fundamental discriminant.";
    }
    if (size.fundamental_bits > discriminant_bits(design.security)) {
        text += " To make room for it, the fundamental discriminant grows to " + std::to_string(size.fundamental_bits) +
                " bits.";
    }
    return text;
}

} // namespace

Design design_of(const Choice& choice) {
    const std::string& name = choice.name;
    const bool paper_sizes = choice.is("sizes", "paper");
    Design design{.family = name.starts_with("cl-hsm-2k") ? Family::hsm_binary
                            : name.starts_with("cl-hsm")  ? Family::hsm
                                                          : Family::ddh,
                  .security = choice.security,
                  .compact = name.ends_with("-compact") || name.starts_with("cl-variant"),
                  .keeps_reduced = name == "cl-basic" || name == "cl-variant",
                  .short_exponents = choice.is("exponents", "short"),
                  .paper_sizes = paper_sizes,
                  .floor = paper_sizes || choice.is("tight", "yes") ? PrimeFloor::tight : PrimeFloor::one_round,
                  .splitting = static_cast<Splitting>(choice.number("crt")),
                  .primes = std::max<std::size_t>(choice.number("primes"), 1),
                  .power = choice.number("power"),
                  .given_prime = long_number(choice, "q"),
                  .lone_prime = choice.is("cofactor", "none")};
    require(design.splitting == Splitting::none || design.primes > 1, ErrorCode::invalid_input,
            "the option crt splits the work between the conductor's primes, so it needs primes=2 or more");
    require(!design.lone_prime || design.primes == 1, ErrorCode::invalid_input,
            "with cofactor=none the fundamental discriminant is one prime, so it needs primes=1");
    if (const Integer& q = design.given_prime; q != 0) {
        require(is_prime(q), ErrorCode::invalid_input, "the option q takes a prime, and this number is not one");
        if (const std::size_t secure_bits = discriminant_bits(design.security);
            design.lone_prime && (q % 4 != 3 || bit_length(q) < secure_bits)) {
            throw Error(ErrorCode::invalid_input, "with cofactor=none, q must be 3 modulo 4 and have at least " +
                                                      std::to_string(secure_bits) + " bits");
        }
    }
    return design;
}

Dimensions::Dimensions(Design chosen, std::size_t message_bits) : design(std::move(chosen)) {
    if (message_bits > longest_message_bits) {
        throw Error(ErrorCode::invalid_input, "a message of " + std::to_string(message_bits) +
                                                  " bits does not fit: class-group keys hold at most " +
                                                  std::to_string(longest_message_bits));
    }
    if (design.family == Family::hsm_binary) {
        power = std::max<std::size_t>(message_bits, 1);
        prime_bits = 2;
        fundamental_bits = modulus_bits(design.security) + 3;
        return;
    }
    if (design.given_prime != 0) {
        fit_given_prime(*this, message_bits);
    } else if (design.lone_prime) {
        fit_lone_prime(*this, message_bits);
    } else {
        fit_primes(*this, message_bits);
    }
    if (fundamental_bits > longest_fundamental_bits) {
        throw Error(ErrorCode::invalid_input,
                    "the message does not fit with these options: they need a fundamental discriminant of " +
                        std::to_string(fundamental_bits) + " bits, whose primes would take too long to find");
    }
}

std::size_t Dimensions::order_bits() const {
    return design.family == Family::hsm_binary ? power + 1 : prime_bits * design.primes * power;
}

std::size_t Dimensions::discriminant_bits() const {
    return fundamental_bits + 2 * order_bits();
}

std::size_t Dimensions::masked_elements() const {
    return design.splitting == Splitting::ciphertexts ? design.primes : 1;
}

std::size_t Dimensions::rounds() const {
    return proof_rounds(power_of_two(prime_bits - 1));
}

std::size_t Dimensions::full_exponent_bits() const {
    // h(Δ_K) < ln|Δ_K|·sqrt|Δ_K|/π, at most half of the classes are squares, and ln(2)/2π < 1/8.
    const std::size_t square_count_bits = (fundamental_bits + 1) / 2 + std::bit_width(fundamental_bits) - 3;
    if (design.family != Family::ddh) {
        return square_count_bits + statistical_bits;
    }
    // The conductor paper's margin is a second factor M, which is too little where M is small.
    return square_count_bits + order_bits() + std::max(order_bits(), design.paper_sizes ? 0 : statistical_bits);
}

std::size_t Dimensions::exponent_bits() const {
    return design.short_exponents ? 2 * design.security : full_exponent_bits();
}

Sizes sizes_of(const Design& design, std::size_t message_bits) {
    const Dimensions size(design, message_bits);
    const std::size_t masked = classgroup::Compression(size.discriminant_bits()).size();
    const std::size_t first = design.compact ? classgroup::Compression(size.fundamental_bits).size() : masked;
    return {.capacity_bits = size.capacity_bits(),
            .rounds = size.rounds(),
            .ciphertext_bytes = first + size.masked_elements() * masked,
            .randomness = {{RandomnessKind::Law::exponent, power_of_two(size.exponent_bits())}},
            .modulus = modulus_text(size),
            .reason = reason_text(size, message_bits)};
}

std::size_t key_bytes_of(const Dimensions& size) {
    // The parameters derive from the seed, so a key holds only a counter for each prime, and any RSA modulus.
    constexpr std::size_t counter = sizeof(std::uint32_t);
    const Design& design = size.design;
    const std::size_t parameters = design.family == Family::hsm_binary ? modulus_bits(design.security) / 8 + counter
                                                                       : (design.primes + 2) * counter;
    const classgroup::Compression form(design.compact ? size.fundamental_bits : size.discriminant_bits());
    return parameters + size.masked_elements() * form.size();
}

std::size_t widest_message_bits_of(const Design& design) {
    constexpr std::size_t widest = 4096;
    if (design.family == Family::hsm_binary) {
        return modulus_bits(design.security) / 2; // Where a composition costs least for each bit of message.
    }
    if (design.given_prime != 0 || design.lone_prime) {
        return Dimensions(design, 0).capacity_bits();
    }
    // As much as the security level's own discriminant has room for, but never less than the smallest key holds.
    const std::size_t secure_bits = discriminant_bits(design.security);
    const std::size_t power = std::max<std::size_t>(design.power, 1);
    std::size_t prime_bits = (secure_bits - cofactor_bits) / design.primes;
    if (design.keeps_reduced) {
        prime_bits = (secure_bits - 3) / (2 * design.primes * power);
    } else if (design.power == 0) {
        return widest;
    }
    return std::max(std::min(widest, (prime_bits - 1) * design.primes * power), Dimensions(design, 0).capacity_bits());
}

Standing standing_of(const Design& design) {
    if (design.paper_sizes) {
        return {false, "The paper's sizes allow a small conductor, and then its exponents are measurably far from "
                       "uniform."};
    }
    if (design.given_prime != 0) {
        return {false, "An election's primes derive from its definition, so that nobody can have picked them. A given "
                       "q does not."};
    }
    if (design.lone_prime) {
        return {false,
                "The specification of an election's key has no fundamental discriminant that is a single prime."};
    }
    if (design.floor == PrimeFloor::tight && (design.compact || !design.keeps_reduced)) {
        return {false, "A small prime may divide the class number. Only cl-basic never maps between the two orders, "
                       "and so does not rely on it not doing so."};
    }
    const std::string exponents =
        design.short_exponents ? " Secrecy also rests on short exponents being as good as full ones." : "";
    if (design.family == Family::hsm_binary) {
        return {
            true,
            "The discriminant hides an RSA modulus. An auditor must trust that it was honestly made and its factors "
            "forgotten: whoever knows them learns about votes, and a rigged one could let its maker forge a ballot." +
                exponents,
            true};
    }
    return {true, "The parameters derive from the election's definition and hide no trapdoor. An auditor trusts only "
                  "that class numbers, and elements of small order, are hard to find." +
                      exponents};
}

} // namespace ciphertally::cl
