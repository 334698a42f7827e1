#include "crypto/schemes/paillier/bcp.hpp"

#include "crypto/arithmetic/exponentiation.hpp"
#include "crypto/arithmetic/residues/residue_group.hpp"
#include "crypto/arithmetic/residues/secret_primes.hpp"
#include "crypto/schemes/outline.hpp"
#include "crypto/schemes/residuosity/modulus.hpp"

namespace ciphertally {
namespace {

class ElGamalModuloSquare final : public OutlinedScheme {
public:
    ElGamalModuloSquare(ElGamalVariant variant, const Choice& choice)
        : variant_(variant), security_(choice.security), bits_(modulus_bits(security_)),
          bound_(power_of_two(choice.is("exponents", "short")
                                  ? 2 * security_
                                  : (variant == ElGamalVariant::bcp ? 2 : 1) * bits_ + 40)) {}

    Standing standing() const override { return standing_of_proved_modulus(); }
    std::size_t widest_message_bits() const override { return widest_provable_bits(bits_); }

    Sizes sizes(std::size_t message_bits) const override {
        Sizes sizes = sizes_modulo_n(message_bits, bits_, 2);
        sizes.randomness = {{RandomnessKind::Law::exponent, bound_}};
        return sizes;
    }

    KeyOutline outline(std::size_t /*message_bits*/, std::size_t extra_bits) const override {
        const std::size_t exponent_bits = bit_length(bound_ - 1);
        return {
            .group = {GroupShape::Kind::residues_of_square, bits_},
            .elements = 2,
            .exponent_bits = exponent_bits,
            .tabled = {exponent_bits + extra_bits, exponent_bits + extra_bits},
            .secrets = 1,
            .prime_bits = {bits_ / 2, bits_ / 2},
            // Each candidate for a Lim-Lee prime needs a short prime first, which matters less as the long one grows.
            .prime_effort = 1 + 32'768.0 / static_cast<double>(bits_),
            .key_bytes = (1 + root_count + 2) * bits_ / 8};
    }

    SecretKeyPointer generate_key(const KeyRequest& request, Random& random, Progress& progress) const override {
        require_room(request.message_bits, bits_ - 1);
        progress.begin("Searching for primes", 0);
        const Integer p = random_lim_lee_prime(bits_ / 2, 2 * security_, random, progress);
        const Integer q = random_lim_lee_prime(bits_ / 2, 2 * security_, random, progress);
        const Integer n = p * q;

        Writer key;
        key.fixed(n, bits_ / 8);
        Transcript transcript = modulus_transcript(request.seed, n);
        write_roots(key, transcript, p, q);
        const auto group = std::make_shared<Units>(n, 2);
        const Element g = draw_base(transcript, *group, n);
        const Integer x = random.below(bound_);
        const Element h = power(*group, g, x);
        key.raw(group->encode(h));
        return elgamal_secret(key_modulo_square(variant_, group, n, g, h, bound_, key.view()), {x});
    }

    PublicKeyPointer load_public_key(const KeyRequest& request, ByteView bytes) const override {
        require_room(request.message_bits, bits_ - 1);
        Reader reader(bytes);
        const Integer n = read_modulus(reader, bits_);
        Transcript transcript = modulus_transcript(request.seed, n);
        check_roots(reader, transcript, n);
        const auto group = std::make_shared<Units>(n, 2);
        const Element h = group->decode(reader.raw(group->encoded_size()));
        reader.finish();
        return key_modulo_square(variant_, group, n, draw_base(transcript, *group, n), h, bound_, bytes);
    }

    SecretKeyPointer load_secret_key(const PublicKeyPointer& key, ByteView bytes) const override {
        return load_elgamal_secret(key, bytes);
    }

private:
    [[nodiscard]] Element draw_base(Transcript& transcript, const Units& group, const Integer& n) const {
        return base_modulo_square(variant_, group, n, draw_unit(transcript, "base", group.modulus()));
    }

    ElGamalVariant variant_;
    std::size_t security_;
    std::size_t bits_;
    Integer bound_; ///< Of the secret and of the randomness.
};

template <ElGamalVariant Which>
CatalogueEntry entry(std::string name, std::string paper, std::string summary) {
    return {std::move(name),
            "Paillier",
            std::move(paper),
            std::move(summary),
            {{"exponents", "as long as the order of the base, or twice the security level", "full", {"full", "short"}}},
            [](const Choice& choice) -> SchemePointer { return std::make_shared<ElGamalModuloSquare>(Which, choice); }};
}

} // namespace

Element base_modulo_square(ElGamalVariant variant, const Group& group, const Integer& n, const Integer& unit) {
    return power(group, {unit}, variant == ElGamalVariant::bcp ? Integer(2) : 2 * n);
}

PublicKeyPointer key_modulo_square(ElGamalVariant variant, GroupPointer group, const Integer& n, const Element& g,
                                   const Element& h, const Integer& bound, ByteView encoding) {
    return std::make_shared<ElGamalKey>(ElGamalKey::Description{.group = std::move(group),
                                                                .generator = g,
                                                                .messages = binomial_messages(n),
                                                                .randomness = {RandomnessKind::Law::exponent, bound},
                                                                .blocks = {{{{g, bound}}, h}},
                                                                .variant = variant,
                                                                .encoding = Bytes(encoding.begin(), encoding.end())});
}

CatalogueEntry bcp_entry() {
    return entry<ElGamalVariant::bcp>("bcp", "cl-extended-conductors",
                                      "ElGamal modulo n², on the Diffie-Hellman assumption");
}

CatalogueEntry camenisch_shoup_entry() {
    return entry<ElGamalVariant::camenisch_shoup>("camenisch-shoup", "cl-hsm-bicycl",
                                                  "ElGamal modulo n², on Paillier's assumption");
}

} // namespace ciphertally
