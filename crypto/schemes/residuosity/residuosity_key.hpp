#pragma once

#include "crypto/arithmetic/residues/residue_group.hpp"
#include "crypto/schemes/key_shapes.hpp"

// What the schemes of Paillier, Okamoto-Uchiyama and Coron-Naccache-Paillier share. A ciphertext is g^m times an n-th
// power. Modulo p², for a secret prime p of n, a secret exponent removes that noise and leaves an easy logarithm.

namespace ciphertally {

/// How ciphertexts are computed. Only Noise::table changes which ones come out.
struct EncryptionMethod {
    enum class Noise {
        fresh, ///< Made when it is needed.
        pool,  ///< Made ahead by a background thread, and used once.
        table, ///< A product of `factors` entries of a fixed table.
    };
    Noise noise = Noise::fresh;
    std::size_t stored_noises = 0; ///< In the pool or the table.
    std::size_t factors = 0;
    bool power_tables = true;
    /// The primes of a Paillier modulus, for a key holder who encrypts modulo their squares. Otherwise empty.
    std::vector<Integer> primes;
};

class ResiduosityKey final : public RootKey {
public:
    struct Description {
        Integer n;
        std::size_t modulus_power = 2; ///< Ciphertexts are residues modulo n to this power.
        Integer capacity;
        std::optional<Element> g; ///< Empty for 1 + n.
        /// The noise is (noise_root^n)^r for an r of `exponent_bits` bits. If empty, it is r^n for a unit r.
        std::optional<Element> noise_root;
        std::size_t exponent_bits = 0;
        std::size_t message_bits = 0; ///< What tables for g^m are sized for.
        EncryptionMethod method;
        Bytes encoding;
        bool proves_modulus = false;
        bool short_order = false; ///< Whether g has a short secret order modulo the primes that decrypt.
    };

    explicit ResiduosityKey(Description description);

    [[nodiscard]] const Description& description() const { return description_; }
    [[nodiscard]] const Units& group() const { return *units_; }

    const Integer& n() const override { return description_.n; }
    bool proves_modulus() const override { return description_.proves_modulus; }
    const Integer& capacity() const override { return description_.capacity; }
    std::size_t rounds() const override { return 1; }
    std::span<const GroupPointer> groups() const override { return {&group_, 1}; }
    std::span<const RandomnessKind> randomness() const override { return {&randomness_, 1}; }
    Element message_power(const Integer& message) const override;
    std::unique_ptr<const Encryptor> encryptor(const Workload& workload, const Progress& progress) const override;
    Bytes encode() const override { return description_.encoding; }

private:
    Description description_;
    std::shared_ptr<const Units> units_;
    GroupPointer group_;
    RandomnessKind randomness_;
};

using ResiduosityKeyPointer = std::shared_ptr<const ResiduosityKey>;

/// Throws ErrorCode::malformed for a key of another family.
[[nodiscard]] ResiduosityKeyPointer as_residuosity_key(const PublicKeyPointer& key);

struct ResiduosityTrapdoor {
    /// Decryption finds the message modulo each `divisor` of n as L(c^exponent) / L(g^exponent), with powers modulo
    /// divisor² and L(x) = (x - 1) / divisor. Exponents are even, so that a factor of -1 changes nothing.
    struct Part {
        Integer divisor;
        Integer exponent;
    };
    std::vector<Part> parts;
    std::vector<Integer> primes; ///< Of n, each once. Those of the parts come first.
    Integer lambda;              ///< The least common multiple of p - 1 over the primes p of n.
    bool precompute = true;      ///< Whether 1 / L(g^exponent) is kept, or found again for each ciphertext.
    bool parallel = false;       ///< Whether the parts run on threads of their own.
    SecretBytes encoding;
};

/// Throws ErrorCode::malformed if the trapdoor does not open the key.
[[nodiscard]] SecretKeyPointer residuosity_secret(ResiduosityKeyPointer key, ResiduosityTrapdoor trapdoor);

/// Null for a secret of another family.
[[nodiscard]] const ResiduosityTrapdoor* trapdoor_of(const SecretKey& secret);

} // namespace ciphertally
