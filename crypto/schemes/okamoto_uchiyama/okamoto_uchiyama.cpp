#include "crypto/schemes/okamoto_uchiyama/okamoto_uchiyama.hpp"

#include "crypto/arithmetic/residues/remainders.hpp"
#include "crypto/arithmetic/residues/secret_primes.hpp"
#include "crypto/schemes/options.hpp"
#include "crypto/schemes/outline.hpp"
#include "crypto/schemes/residuosity/modulus.hpp"
#include "crypto/schemes/residuosity/residuosity_key.hpp"

namespace ciphertally {
namespace {

/// The shortest prime that is as hard to find with elliptic curves as the modulus is to factor with the number field
/// sieve: the paper's table 2, and for 2048 bits its equations (3) and (8).
std::size_t shortest_prime_bits(const Choice& choice) {
    const std::map<std::size_t, std::array<std::size_t, 2>> lenstra_and_regression = {
        {112, {565, 554}}, {128, {800, 749}}, {192, {1617, 1457}}, {256, {2761, 2385}}};
    return lenstra_and_regression.at(choice.security).at(choice.is("model", "lenstra") ? 0 : 1);
}

/// A prime whose square divides n. Modulo p, the order of g divides u.
struct SquaredPrime {
    Integer p;
    Integer u;
};

struct Factorisation {
    std::vector<SquaredPrime> squared;
    Integer q;

    [[nodiscard]] Integer n() const {
        Integer product = q;
        for (const auto& [p, u] : squared) {
            product *= p * p;
        }
        return product;
    }
};

class OkamotoUchiyama final : public OutlinedScheme {
public:
    OkamotoUchiyama(PrimeSizes sizes, bool short_order, Choice choice)
        : choice_(std::move(choice)), short_order_(short_order), bits_(modulus_bits(choice_.security)),
          count_(squared_primes_of(choice_)),
          p_bits_(sizes == PrimeSizes::balanced ? bits_ / 3 : shortest_prime_bits(choice_)) {
        const std::size_t longest = bits_ / (2 * count_ + 1);
        if (count_ > 2) { // No level has room for so many safe primes, so they share the modulus equally.
            p_bits_ = longest;
            require(!short_order_ || p_bits_ >= u_bits() + rough_prime_room, ErrorCode::invalid_input,
                    "so many primes are too short for their u at this security level; choose a higher one");
        }
        require(p_bits_ <= longest, ErrorCode::invalid_input,
                "this modulus has no room for five primes of a safe size; the multiprime schemes exist at 192 bits of "
                "security with model=regression, and at 256");
        if (const std::size_t chosen = choice_.number("prime"); chosen != 0) {
            if (chosen < p_bits_ || chosen > longest) {
                throw Error(ErrorCode::invalid_input, "at this security level and in this model, prime must be from " +
                                                          std::to_string(p_bits_) + " to " + std::to_string(longest));
            }
            p_bits_ = chosen;
        }
    }

    Standing standing() const override {
        if (choice_.is("sizes", "paper")) {
            return {false, "The paper's u is as long as the security level, and can be found in the square root of "
                           "that many steps."};
        }
        if (count_ > 2) {
            return {false, "So many primes have only " + std::to_string(p_bits_) + " bits each, and below " +
                               std::to_string(shortest_prime_bits(choice_)) +
                               " elliptic curves find them sooner than the security level allows."};
        }
        return {.explanation = "An auditor must trust that the key was honestly made. Whoever knows the modulus's "
                               "factors can read every ballot, and could forge a ballot or a total.",
                .trusts_key_maker = true};
    }

    std::size_t widest_message_bits() const override { return count_ * (p_bits_ - 1); }

    Sizes sizes(std::size_t message_bits) const override {
        require_room(message_bits, widest_message_bits());
        const std::string prime = "secret " + std::to_string(p_bits_) + "-bit prime";
        return {.capacity_bits = widest_message_bits(),
                .ciphertext_bytes = bits_ / 8,
                .randomness = {{RandomnessKind::Law::exponent, power_of_two(exponent_bits())}},
                .modulus = count_ == 1
                               ? "a " + prime
                               : "a product of " + (count_ == 2 ? "two" : std::to_string(count_)) + " " + prime + "s",
                .reason = "The security level sets the size of the primes, so the number of voters only decides how "
                          "many options share a ciphertext."};
    }

    KeyOutline outline(std::size_t message_bits, std::size_t extra_bits) const override {
        // The squared primes of a multiprime key count as one.
        const std::size_t squared_bits = widest_message_bits();
        return {.group = {GroupShape::Kind::residues, bits_},
                .exponent_bits = exponent_bits(),
                .tabled = {exponent_bits() + extra_bits, message_bits + extra_bits},
                .prime_bits = {squared_bits, bits_ - 2 * squared_bits},
                .decrypts_in_parallel = choice_.is("parallel", "yes"),
                .key_bytes = (short_order_ ? 2 : 1) * bits_ / 8};
    }

    SecretKeyPointer generate_key(const KeyRequest& request, Random& random, Progress& progress) const override {
        require_room(request.message_bits, widest_message_bits());
        progress.begin("Searching for primes", 0);
        Factorisation factors;
        while (factors.squared.size() < count_) {
            const Integer u = short_order_ ? random_prime(u_bits(), 1, random, progress) : 1;
            const Integer p = random_rough_prime(p_bits_, u, random, progress);
            factors.squared.push_back({p, short_order_ ? u : Integer(p / 2)});
        }
        factors.q = random_rough_prime(q_bits(), 1, random, progress);

        Writer key;
        key.fixed(factors.n(), bits_ / 8);
        if (short_order_) {
            key.fixed(base_of_short_order(factors, random), bits_ / 8);
        }
        return secret_key(as_residuosity_key(load_public_key(request, key.view())), factors);
    }

    PublicKeyPointer load_public_key(const KeyRequest& request, ByteView bytes) const override {
        require_room(request.message_bits, widest_message_bits());
        Reader reader(bytes);
        const Integer n = read_modulus(reader, bits_);
        Transcript transcript = modulus_transcript(request.seed, n);
        const Integer g = short_order_ ? reader.below(n) : draw_unit(transcript, "base", n);
        reader.finish();
        require(gcd(g * (g * g - 1), n) == 1, ErrorCode::malformed, "the key's base is not a unit of large order");
        return std::make_shared<ResiduosityKey>(
            ResiduosityKey::Description{.n = n,
                                        .modulus_power = 1,
                                        .capacity = power_of_two(widest_message_bits()),
                                        .g = Element{g},
                                        .noise_root = Element{g},
                                        .exponent_bits = exponent_bits(),
                                        .message_bits = request.message_bits,
                                        .encoding = Bytes(bytes.begin(), bytes.end()),
                                        .short_order = short_order_});
    }

    SecretKeyPointer load_secret_key(const PublicKeyPointer& key, ByteView bytes) const override {
        Reader reader(bytes);
        Factorisation factors;
        while (factors.squared.size() < count_) {
            const Integer p = reader.fixed(bytes_for_bits(p_bits_));
            factors.squared.push_back({p, short_order_ ? reader.fixed(bytes_for_bits(u_bits())) : Integer(p / 2)});
        }
        factors.q = reader.fixed(bytes_for_bits(q_bits()));
        reader.finish();
        return secret_key(as_residuosity_key(key), factors);
    }

private:
    [[nodiscard]] std::size_t q_bits() const { return bits_ - 2 * count_ * p_bits_; }

    [[nodiscard]] std::size_t u_bits() const {
        return choice_.is("sizes", "paper") ? choice_.security + 1 : 2 * choice_.security;
    }

    [[nodiscard]] std::size_t exponent_bits() const {
        return choice_.is("exponents", "short") ? 2 * choice_.security : bits_;
    }

    /// A random unit, raised to (p - 1)/u modulo each p².
    static Integer base_of_short_order(const Factorisation& factors, Random& random) {
        std::vector<Integer> moduli = {factors.q};
        std::vector<Integer> residues = {random.unit(factors.q)};
        for (const auto& [p, u] : factors.squared) {
            moduli.emplace_back(p * p);
            residues.push_back(power_mod(random.unit(p * p), (p - 1) / u, p * p));
        }
        return ChineseRemainders(moduli).combine(residues);
    }

    [[nodiscard]] SecretKeyPointer secret_key(ResiduosityKeyPointer key, const Factorisation& factors) const {
        require(factors.n() == key->n(), ErrorCode::malformed, "the secret key belongs to another public key");
        ResiduosityTrapdoor trapdoor = {.lambda = factors.q - 1,
                                        .precompute = choice_.is("precompute", "yes"),
                                        .parallel = choice_.is("parallel", "yes")};
        Writer encoding;
        for (const auto& [p, u] : factors.squared) {
            trapdoor.parts.push_back({p, 2 * u});
            trapdoor.primes.push_back(p);
            trapdoor.lambda = lcm(trapdoor.lambda, p - 1);
            encoding.fixed(p, bytes_for_bits(p_bits_));
            if (short_order_) {
                encoding.fixed(u, bytes_for_bits(u_bits()));
            }
        }
        trapdoor.primes.push_back(factors.q);
        trapdoor.encoding = encoding.fixed(factors.q, bytes_for_bits(q_bits())).secret();
        return residuosity_secret(std::move(key), std::move(trapdoor));
    }

    Choice choice_;
    bool short_order_; ///< Coron, Naccache and Paillier's g. Otherwise g is hashed from n, and u is (p - 1)/2.
    std::size_t bits_;
    std::size_t count_; ///< Of squared primes.
    std::size_t p_bits_;
};

SchemePointer make(const Choice& choice) {
    const PrimeSizes sizes = choice.name.ends_with("multiprime")   ? PrimeSizes::multiprime
                             : choice.name.ends_with("unbalanced") ? PrimeSizes::unbalanced
                                                                   : PrimeSizes::balanced;
    return std::make_shared<OkamotoUchiyama>(sizes, choice.name.starts_with("cnp"), choice);
}

CatalogueEntry entry(const std::string& name, const std::string& summary, PrimeSizes sizes) {
    CatalogueEntry entry = {
        name,
        "Okamoto-Uchiyama",
        "okamoto-uchiyama-variants",
        summary,
        {{"model",
          "the estimate of factoring that says how short a prime may be; balanced primes satisfy both",
          sizes == PrimeSizes::multiprime ? "regression" : "lenstra",
          {"lenstra", "regression"}},
         {"exponents", "as long as the modulus, or twice the security level", "full", {"full", "short"}},
         {"precompute", "keep the base's logarithm for decryption", "yes", {"no", "yes"}}},
        make};
    switch (sizes) {
    case PrimeSizes::balanced:
        entry.summary += ", modulo p²q";
        break;
    case PrimeSizes::unbalanced:
        entry.name += "-unbalanced";
        entry.summary += " with a short p, which decrypts faster";
        entry.options.push_back({"prime", "the bits of p; auto is the model's least", "auto", {"auto"}, 512, 5120});
        break;
    case PrimeSizes::multiprime:
        entry.name += "-multiprime";
        entry.summary += " with two short squared primes, for long messages";
        entry.options.push_back({"parallel", "decrypt modulo each prime on its own thread", "no", {"no", "yes"}});
        entry.options.push_back(for_comparison(
            {"primes", "how many primes divide n twice; more than 2 are too short to be safe", "2", {}, 2, 4}));
        break;
    }
    return entry;
}

} // namespace

std::size_t squared_primes_of(const Choice& choice) {
    return std::max<std::size_t>(choice.number("primes"), 1);
}

CatalogueEntry okamoto_uchiyama_entry(PrimeSizes sizes) {
    return entry("ou", "Okamoto-Uchiyama", sizes);
}

CatalogueEntry coron_naccache_paillier_entry(PrimeSizes sizes) {
    CatalogueEntry cnp = entry("cnp", "Coron-Naccache-Paillier", sizes);
    cnp.options.push_back({"sizes", "paper: a u of one bit more than the security level", "safe", {"safe", "paper"}});
    return cnp;
}

} // namespace ciphertally
