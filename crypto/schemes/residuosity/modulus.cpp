#include "crypto/schemes/residuosity/modulus.hpp"

#include "crypto/arithmetic/exponentiation.hpp"
#include "crypto/arithmetic/residues/remainders.hpp"
#include "crypto/arithmetic/residues/residue_group.hpp"

namespace ciphertally {
namespace {

std::vector<Element> draw_powers(Transcript& transcript, const Integer& n) {
    std::vector<Element> powers;
    while (powers.size() < root_count) {
        powers.push_back({draw_unit(transcript, "power", n)});
    }
    return powers;
}

} // namespace

Integer read_modulus(Reader& reader, std::size_t bits) {
    Integer n = reader.fixed(bytes_for_bits(bits));
    require(bit_length(n) == bits, ErrorCode::malformed, "the modulus does not have the size of this security level");
    Integer small_primes;
    mpz_primorial_ui(small_primes.get_mpz_t(), 1 << 16);
    require(gcd(n, small_primes) == 1, ErrorCode::malformed, "the modulus has a small factor");
    require(power_mod(2, n - 1, n) != 1, ErrorCode::malformed, "the modulus is a prime, so anyone could decrypt");
    return n;
}

Transcript modulus_transcript(const Digest& seed, const Integer& n) {
    return Transcript("modulus").absorb("seed", seed).absorb_integer("n", n);
}

Integer draw_unit(Transcript& transcript, std::string_view label, const Integer& n) {
    Integer unit = transcript.draw_below(label, n);
    require(gcd(unit, n) == 1, ErrorCode::malformed, "the modulus shares a factor with a value hashed from it");
    return unit;
}

void write_roots(Writer& writer, Transcript& transcript, const Integer& p, const Integer& q) {
    const Integer n = p * q;
    const std::vector<Element> powers = draw_powers(transcript, n);
    const std::vector<Element> roots_p = power_many(Units(p, 1), powers, inverse_mod(n, p - 1));
    const std::vector<Element> roots_q = power_many(Units(q, 1), powers, inverse_mod(n, q - 1));
    const ChineseRemainders remainders(std::array{p, q});
    for (std::size_t i = 0; i < root_count; ++i) {
        writer.fixed(remainders.combine(std::array{roots_p[i].a, roots_q[i].a}), bytes_below(n));
    }
}

void check_roots(Reader& reader, Transcript& transcript, const Integer& n) {
    std::vector<Element> roots;
    while (roots.size() < root_count) {
        roots.push_back({reader.below(n)});
    }
    require(power_many(Units(n, 1), roots, n) == draw_powers(transcript, n), ErrorCode::malformed,
            "the proof that the modulus is well formed is wrong, or was made for another election");
}

void require_room(std::size_t message_bits, std::size_t capacity_bits) {
    if (message_bits > capacity_bits) {
        throw Error(ErrorCode::invalid_input, "messages of " + std::to_string(message_bits) +
                                                  " bits do not fit this scheme, which holds " +
                                                  std::to_string(capacity_bits) + " bits at this security level");
    }
}

Sizes sizes_modulo_n(std::size_t message_bits, std::size_t bits, std::size_t elements) {
    require_room(message_bits, bits - 1);
    return {.capacity_bits = bits - 1,
            .ciphertext_bytes = elements * bytes_for_bits(2 * bits),
            .modulus = "a " + std::to_string(bits) + "-bit product of two primes",
            .reason = "The security level sets the size of the modulus, so the number of voters only decides how many "
                      "options share a ciphertext."};
}

Standing standing_of_proved_modulus() {
    return {.explanation = "An auditor must trust that the modulus was honestly made. Whoever knows its factors can "
                           "read every ballot, and with a modulus made for the purpose could forge one.",
            .trusts_key_maker = true};
}

} // namespace ciphertally
