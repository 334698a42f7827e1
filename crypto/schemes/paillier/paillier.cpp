#include "crypto/schemes/paillier/paillier.hpp"

#include "crypto/arithmetic/exponentiation.hpp"
#include "crypto/arithmetic/residues/remainders.hpp"
#include "crypto/arithmetic/residues/secret_primes.hpp"
#include "crypto/schemes/options.hpp"
#include "crypto/schemes/outline.hpp"
#include "crypto/schemes/residuosity/modulus.hpp"
#include "crypto/schemes/residuosity/residuosity_key.hpp"

namespace ciphertally {
namespace {

enum class PaillierKind { fixed_noise_base, scheme_1, scheme_3 };

/// A prime of n, and in scheme 3 the order of g modulo it.
struct Half {
    Integer prime;
    Integer alpha = 1;
};

using Halves = std::array<Half, 2>;

/// A residue of order alpha modulo the prime.
Integer of_order_alpha(const Half& half, Random& random) {
    for (;;) {
        if (Integer x = power_mod(random.unit(half.prime), (half.prime - 1) / half.alpha, half.prime); x != 1) {
            return x;
        }
    }
}

class Paillier final : public OutlinedScheme {
public:
    Paillier(PaillierKind variant, Choice choice)
        : variant_(variant), choice_(std::move(choice)),
          bits_(choice_.number("bits") != 0 ? choice_.number("bits") : modulus_bits(choice_.security)) {
        require(bits_ % 16 == 0, ErrorCode::invalid_input,
                "the option bits takes a multiple of 16, such as 1024 or 4096");
        require(variant_ != PaillierKind::scheme_3 || bits_ / 2 >= alpha_bits() + rough_prime_room,
                ErrorCode::invalid_input,
                "this modulus is too short for the α of this security level; lower the level, or add sizes=paper");
    }

    Standing standing() const override {
        if (choice_.is("noise", "table")) {
            return {false, "Noise that is multiplied together from a table is far easier to guess than the security "
                           "level allows, most of all for whoever knows the table, and cannot supply a proof's masks."};
        }
        if (choice_.is("sizes", "paper")) {
            return {false, "Each " + std::to_string(alpha_bits()) +
                               "-bit half of the paper's secret exponent can be found alone, in about 2^" +
                               std::to_string(alpha_bits() / 2) + " steps."};
        }
        if (choice_.is("moduli", "reduced")) {
            return {false, "Only the key holder can encrypt with reduced moduli, and voters do not hold the key."};
        }
        if (choice_.number("bits") != 0) {
            return {false, "An election's modulus has the size of its security level. This one has " +
                               std::to_string(bits_) + " bits, and the level asks for " +
                               std::to_string(modulus_bits(choice_.security)) + "."};
        }
        if (has_general_base()) {
            return {false, "Nobody without the secret key can check that this g's order is a multiple of n. If it is "
                           "not, false totals verify."};
        }
        return standing_of_proved_modulus();
    }

    std::size_t widest_message_bits() const override { return widest_provable_bits(bits_); }

    Sizes sizes(std::size_t message_bits) const override {
        Sizes sizes = sizes_modulo_n(message_bits, bits_, 1);
        sizes.randomness = {variant_ == PaillierKind::scheme_1
                                ? RandomnessKind{RandomnessKind::Law::unit, power_of_two(bits_)}
                                : RandomnessKind{RandomnessKind::Law::exponent, power_of_two(exponent_bits())}};
        return sizes;
    }

    KeyOutline outline(std::size_t message_bits, std::size_t extra_bits) const override {
        KeyOutline key{.group = {GroupShape::Kind::residues_of_square, bits_},
                       .exponent_bits = exponent_bits(),
                       .prime_bits = {bits_ / 2, bits_ / 2},
                       .works_in_background = choice_.is("noise", "pool"),
                       .key_bytes = (root_count + (variant_ == PaillierKind::scheme_3 ? 2 : 1)) * bits_ / 8};
        if (variant_ == PaillierKind::scheme_1) {
            key.exponent_bits = key.untabled_bits = bits_;
            if (has_general_base()) {
                key.tabled = {message_bits + extra_bits};
            }
        } else if (!method().power_tables) {
            key.untabled_bits = exponent_bits() + message_bits + extra_bits;
        } else if (variant_ == PaillierKind::scheme_3) {
            key.tabled = {exponent_bits() + extra_bits, message_bits + extra_bits};
        } else {
            key.tabled = {exponent_bits() + extra_bits}; // Powers of 1 + n are free.
        }
        return key;
    }

    SecretKeyPointer generate_key(const KeyRequest& request, Random& random, Progress& progress) const override {
        require_room(request.message_bits, bits_ - 1);
        progress.begin("Searching for primes", 0);
        const Halves halves = random_halves(random, progress);
        const Integer& p = halves[0].prime;
        const Integer& q = halves[1].prime;

        Writer key;
        key.fixed(p * q, bits_ / 8);
        Transcript transcript = modulus_transcript(request.seed, p * q);
        write_roots(key, transcript, p, q);
        if (variant_ == PaillierKind::scheme_3) {
            const std::array w = {of_order_alpha(halves[0], random), of_order_alpha(halves[1], random)};
            key.fixed(ChineseRemainders(std::array{p, q}).combine(w), bits_ / 8);
        }
        return secret_key(as_residuosity_key(load_public_key(request, key.view())), halves);
    }

    PublicKeyPointer load_public_key(const KeyRequest& request, ByteView bytes) const override {
        require_room(request.message_bits, bits_ - 1);
        Reader reader(bytes);
        const Integer n = read_modulus(reader, bits_);
        Transcript transcript = modulus_transcript(request.seed, n);
        check_roots(reader, transcript, n);

        ResiduosityKey::Description key = {.n = n,
                                           .capacity = n,
                                           .exponent_bits = exponent_bits(),
                                           .message_bits = request.message_bits,
                                           .method = method(),
                                           .encoding = Bytes(bytes.begin(), bytes.end()),
                                           .proves_modulus = true,
                                           .short_order = variant_ == PaillierKind::scheme_3};
        if (variant_ == PaillierKind::fixed_noise_base) {
            const Integer y = draw_unit(transcript, "noise", n);
            key.noise_root = Element{mod(-y * y, n)};
        } else if (variant_ == PaillierKind::scheme_3) {
            // Building g from its root w keeps g from being an n-th power, with which every total would verify.
            const Integer w = reader.below(n);
            require(gcd(w * (w * w - 1), n) == 1, ErrorCode::malformed, "the key's base is not a unit of large order");
            const Units group(n, 2);
            key.g = group.multiply({1 + n}, power(group, {w}, n));
            key.noise_root = key.g;
        } else if (has_general_base()) {
            // Its order fails to be a multiple of n with a chance of about 2/p, and then making the secret key fails.
            key.g = Element{choice_.is("g", "random") ? draw_unit(transcript, "base", n * n)
                                                      : Integer(choice_.number("g"))};
        }
        reader.finish();
        return std::make_shared<ResiduosityKey>(std::move(key));
    }

    SecretKeyPointer load_secret_key(const PublicKeyPointer& key, ByteView bytes) const override {
        Reader reader(bytes);
        Halves halves;
        for (Half& half : halves) {
            half.prime = reader.fixed(bits_ / 16);
            if (variant_ == PaillierKind::scheme_3) {
                half.alpha = reader.fixed(bytes_for_bits(alpha_bits()));
            }
        }
        reader.finish();
        return secret_key(as_residuosity_key(key), halves);
    }

private:
    [[nodiscard]] bool has_general_base() const {
        return variant_ == PaillierKind::scheme_1 && !choice_.is("g", "n+1");
    }

    /// Of each of α's two primes. The paper's are those of its table 3.
    [[nodiscard]] std::size_t alpha_bits() const {
        if (!choice_.is("sizes", "paper")) {
            return 2 * choice_.security;
        }
        return choice_.number("bits") >= 4096 ? 256 : 160;
    }

    [[nodiscard]] std::size_t exponent_bits() const {
        if (variant_ != PaillierKind::scheme_3) {
            return bits_ / 2;
        }
        return 2 * alpha_bits() + (choice_.is("sizes", "paper") ? 0 : 40);
    }

    [[nodiscard]] EncryptionMethod method() const {
        using Noise = EncryptionMethod::Noise;
        return {.noise = choice_.is("noise", "table")  ? Noise::table
                         : choice_.is("noise", "pool") ? Noise::pool
                                                       : Noise::fresh,
                .stored_noises = std::size_t{1} << choice_.number("table"),
                .factors = choice_.number("factors"),
                .power_tables = !choice_.is("tables", "no")};
    }

    /// With gcd(p - 1, q - 1) = 2 the residues of Jacobi symbol 1 form a cyclic group, as a fixed noise base needs.
    /// In scheme 3 it makes the two primes of α distinct, so that neither divides n - 1.
    [[nodiscard]] Halves random_halves(Random& random, Progress& progress) const {
        const auto random_half = [&] {
            const Integer alpha =
                variant_ == PaillierKind::scheme_3 ? random_prime(alpha_bits(), 1, random, progress) : 1;
            return Half{random_rough_prime(bits_ / 2, alpha, random, progress), alpha};
        };
        for (Halves halves = {random_half()};;) {
            halves[1] = random_half();
            if (gcd(halves[0].prime - 1, halves[1].prime - 1) == 2) {
                return halves;
            }
        }
    }

    [[nodiscard]] SecretKeyPointer secret_key(ResiduosityKeyPointer key, const Halves& halves) const {
        const Integer& p = halves[0].prime;
        const Integer& q = halves[1].prime;
        require(p * q == key->n(), ErrorCode::malformed, "the secret key belongs to another public key");

        ResiduosityTrapdoor trapdoor = {.primes = {p, q}, .lambda = lcm(p - 1, q - 1)};
        Writer encoding;
        for (const auto& [prime, alpha] : halves) {
            encoding.fixed(prime, bits_ / 16);
            if (variant_ == PaillierKind::scheme_3) {
                encoding.fixed(alpha, bytes_for_bits(alpha_bits()));
            }
            trapdoor.parts.push_back(
                {prime, variant_ == PaillierKind::scheme_3 ? Integer(2 * alpha) : Integer(prime - 1)});
        }
        trapdoor.encoding = encoding.secret();
        if (choice_.is("crt", "no")) {
            trapdoor.parts = {{key->n(), lcm(trapdoor.parts[0].exponent, trapdoor.parts[1].exponent)}};
        }
        if (choice_.is("moduli", "reduced")) {
            ResiduosityKey::Description holders_copy = key->description();
            holders_copy.method.primes = {p, q};
            key = std::make_shared<ResiduosityKey>(std::move(holders_copy));
        }
        return residuosity_secret(std::move(key), std::move(trapdoor));
    }

    PaillierKind variant_;
    Choice choice_;
    std::size_t bits_;
};

template <PaillierKind Which>
SchemePointer make_paillier(const Choice& choice) {
    return std::make_shared<Paillier>(Which, choice);
}

std::vector<OptionSpec> shared_options() {
    return {
        {"noise",
         "made for each encryption, multiplied together from a table, or made ahead in the background",
         "fresh",
         {"fresh", "table", "pool"}},
        {"table", "the noise table or pool holds 2 to this power values", "16", {}, 1, 20},
        {"factors", "how many entries of the noise table make one noise", "5", {}, 1, 64},
        {"crt", "decrypt modulo p² and q² in place of n²", "yes", {"no", "yes"}},
        {"moduli", "reduced: the key holder encrypts modulo p² and q²", "full", {"full", "reduced"}},
        for_comparison({"bits", "the length of n; auto is the security level's", "auto", {"auto"}, 1024, 16384}),
    };
}

} // namespace

CatalogueEntry paillier_entry() {
    return {"paillier",
            "Paillier",
            "damgard-jurik-nielsen",
            "The usual Paillier: g = 1 + n and a fixed noise base",
            {},
            make_paillier<PaillierKind::fixed_noise_base>};
}

CatalogueEntry paillier_1_entry() {
    std::vector<OptionSpec> options = shared_options();
    options.push_back(for_comparison(
        {"g", "the message base: n + 1, a unit hashed from n, or a small number", "n+1", {"n+1", "random"}, 2, 65535}));
    return {"paillier-1",
            "Paillier",
            "paillier-fast-encryption",
            "Paillier's original scheme, with the noise r^n",
            std::move(options),
            make_paillier<PaillierKind::scheme_1>};
}

CatalogueEntry paillier_3_entry() {
    CatalogueEntry entry = paillier_1_entry();
    entry.name = "paillier-3";
    entry.summary = "Paillier's subgroup scheme, with short exponents for encryption and decryption";
    entry.options = shared_options();
    entry.options.push_back({"tables", "keep tables of powers for the message and the noise", "yes", {"no", "yes"}});
    entry.options.push_back({"sizes", "paper: a secret exponent of 160 + 160 bits", "safe", {"safe", "paper"}});
    entry.make = make_paillier<PaillierKind::scheme_3>;
    return entry;
}

} // namespace ciphertally
