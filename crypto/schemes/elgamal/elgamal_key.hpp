#pragma once

#include "crypto/schemes/elgamal/message_space.hpp"
#include "crypto/schemes/key_shapes.hpp"

// What the ElGamal family shares with BCP and Camenisch-Shoup. A ciphertext is one or more blocks
//
//     g_1^r_1, ..., g_k^r_k, M·y^(r_1 + ... + r_k)
//
// and the secret is a w_i for each base with g_i^w_i = y, or with g_i^w_i = 1/y in the generalized schemes.

namespace ciphertally {

enum class ElGamalVariant { plain, generalized, linear, linear_generalized, bcp, camenisch_shoup };

[[nodiscard]] constexpr bool is_generalized(ElGamalVariant variant) {
    return variant == ElGamalVariant::generalized || variant == ElGamalVariant::linear_generalized;
}

class ElGamalKey final : public ExponentKey {
public:
    struct Base {
        Element g;
        Integer secret_bound;
    };
    struct Block {
        std::vector<Base> bases;
        Element y;
    };
    struct Description {
        GroupPointer group;
        Element generator;
        MessageSpacePointer messages;
        RandomnessKind randomness; ///< Of every r_i.
        std::vector<Block> blocks;
        ElGamalVariant variant = ElGamalVariant::plain;
        Bytes encoding;
    };

    /// Throws ErrorCode::malformed if a base or a y is equivalent to the identity.
    explicit ElGamalKey(Description description);

    [[nodiscard]] const Description& description() const { return description_; }

    const Integer& capacity() const override { return description_.messages->capacity(); }
    std::size_t rounds() const override { return 1; }
    std::span<const GroupPointer> groups() const override { return groups_; }
    std::span<const RandomnessKind> randomness() const override { return randomness_; }
    std::span<const SecretRelation> relations() const override { return relations_; }
    std::unique_ptr<const Encryptor> encryptor(const Workload& workload, const Progress& progress) const override;
    Bytes encode() const override { return description_.encoding; }
    Integer solve(const Ciphertext& ciphertext, std::span<const Element> powers) const override;

    /// The elements number `index` of the ciphertexts.
    [[nodiscard]] std::vector<Element> column(std::span<const Ciphertext> ciphertexts, std::size_t index) const;
    /// solve() for many: powers[i] holds relation i's power of each ciphertext.
    [[nodiscard]] std::vector<Integer> solve_many(std::span<const Ciphertext> ciphertexts,
                                                  std::span<const std::vector<Element>> powers) const;

private:
    Description description_;
    std::vector<GroupPointer> groups_;
    std::vector<RandomnessKind> randomness_;
    std::vector<SecretRelation> relations_;
};

/// Both throw ErrorCode::malformed unless the key is an ElGamalKey and these are its secrets.
[[nodiscard]] SecretKeyPointer elgamal_secret(const PublicKeyPointer& key, std::vector<Integer> exponents);
[[nodiscard]] SecretKeyPointer load_elgamal_secret(const PublicKeyPointer& key, ByteView bytes);

} // namespace ciphertally
