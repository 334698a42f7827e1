#include "app/compare/key_outline.hpp"

#include "crypto/proofs/response.hpp"

#include <algorithm>

namespace ciphertally::compare {
namespace {

using Kind = GroupShape::Kind;

void outline_class_group(KeyOutline& outline, const Plan& plan) {
    const Choice& choice = plan.choice();
    outline.elements = 1 + (choice.is("crt", "3") ? choice.number("primes") : 1);
    // A compressed form takes three quarters of its discriminant's bits.
    outline.group = {Kind::forms, plan.sizes().ciphertext_bytes * 8 * 4 / 3 / outline.elements};
    outline.tabled.assign(outline.elements, outline.exponent_bits + mask_bits);
    outline.secrets = outline.elements - 1;
    if (plan.scheme().standing().trusts_key_maker) {
        outline.prime_bits.assign(2, modulus_bits(choice.security) / 2);
    } else {
        const std::size_t fundamental = discriminant_bits(choice.security);
        const std::size_t conductor = plan.sizes().capacity_bits % fundamental;
        outline.prime_bits = {std::max(conductor, fundamental - conductor)};
    }
}

void outline_prime_order(KeyOutline& outline, const Plan& plan) {
    const std::size_t prime_bits = modulus_bits(plan.choice().security);
    const bool on_curve = plan.choice().is("group", "ristretto255");
    outline.group = on_curve ? GroupShape{Kind::curve, 256} : GroupShape{Kind::residues, prime_bits};
    outline.elements = plan.sizes().ciphertext_bytes * 8 / outline.group.bits;
    outline.tabled.assign(outline.elements + 1, outline.exponent_bits);
    outline.searched_bits = plan.layout().message_bits();
    outline.secrets = plan.sizes().randomness.size();
    if (!on_curve) {
        outline.membership_bits = outline.exponent_bits;
        outline.prime_bits = {prime_bits};
    }
}

void outline_rsa_type(KeyOutline& outline, const Plan& plan) {
    const std::size_t n_bits = modulus_bits(plan.choice().security);
    const std::size_t bits = plan.sizes().ciphertext_bytes * 8;
    const bool squared = bits >= 2 * n_bits;
    outline.group = {squared ? Kind::residues_of_square : Kind::residues, n_bits};
    outline.elements = std::max<std::size_t>(1, bits / (2 * n_bits));
    outline.secrets = outline.elements - 1;
    if (plan.sizes().randomness.front().law == RandomnessKind::Law::unit) {
        outline.untabled_bits = n_bits;
    } else if (plan.choice().is("tables", "no")) {
        outline.untabled_bits = outline.exponent_bits + plan.layout().message_bits() + mask_bits;
    } else {
        outline.tabled.assign(outline.elements, outline.exponent_bits + mask_bits);
        // Only the base 1 + n has powers for free. Every scheme with another one works modulo n or has short noise.
        if (!squared || (outline.elements == 1 && outline.exponent_bits < n_bits / 2)) {
            outline.tabled.push_back(plan.layout().message_bits() + mask_bits);
        }
    }
    // Modulo p²q the capacity is p's length. The two squared primes of a multiprime key count as one.
    const std::size_t p_bits = squared ? n_bits / 2 : plan.sizes().capacity_bits;
    outline.prime_bits = {p_bits, squared ? p_bits : n_bits - 2 * p_bits};
    if (outline.secrets > 0) {
        // Each candidate for a Lim-Lee prime needs a short prime first, which matters less as the long one grows.
        outline.prime_effort = 1 + 32'768.0 / static_cast<double>(n_bits);
    }
}

} // namespace

KeyOutline outline_of(const Plan& plan) {
    KeyOutline outline{.exponent_bits = bit_length(plan.sizes().randomness.front().bound - 1)};
    const std::string& family = std::ranges::find(catalogue(), plan.choice().name, &CatalogueEntry::name)->family;
    if (family == "CL") {
        outline_class_group(outline, plan);
    } else if (family == "ElGamal") {
        outline_prime_order(outline, plan);
    } else {
        outline_rsa_type(outline, plan);
    }
    return outline;
}

} // namespace ciphertally::compare
