#pragma once

#include "crypto/schemes/cl/message_code.hpp"
#include "crypto/schemes/key_shapes.hpp"

namespace ciphertally::cl {

/// Enc(m; r) = (g^r, f^m·h^r) for the generator g and the key h = g^x. In the compact variants g and h are classes of
/// the maximal order, and ψ(h) stands for h in the second element.
///
/// Where each prime of M has an element of its own, each also has a key of its own. The conductor paper masks them all
/// with one h^r, and then the quotient of two elements gives the message away.
class Key final : public ExponentKey {
public:
    /// One key for each masked element. Throws ErrorCode::malformed for the identity, and for keys that repeat.
    Key(ParametersPointer parameters, const std::vector<Element>& keys);

    [[nodiscard]] const Parameters& parameters() const { return *parameters_; }
    [[nodiscard]] const MessageCode& code() const { return code_; }

    [[nodiscard]] const Integer& capacity() const override { return parameters_->easy.order(); }
    [[nodiscard]] std::size_t rounds() const override { return parameters_->size.rounds(); }
    [[nodiscard]] std::span<const GroupPointer> groups() const override { return groups_; }
    [[nodiscard]] std::span<const RandomnessKind> randomness() const override { return {&randomness_, 1}; }
    [[nodiscard]] std::span<const SecretRelation> relations() const override { return relations_; }

    [[nodiscard]] std::unique_ptr<const Encryptor> encryptor(const Workload& workload,
                                                             const Progress& progress) const override;
    [[nodiscard]] Integer solve(const Ciphertext& ciphertext, std::span<const Element> powers) const override;
    [[nodiscard]] Bytes encode() const override;

    /// Takes classes of the key's group to the group of the masked elements.
    [[nodiscard]] std::vector<Element> to_masks(std::vector<Element> classes) const;
    /// The message, given the mask of each masked element.
    [[nodiscard]] Integer unmask(const Ciphertext& ciphertext, std::span<const Element> masks) const;

private:
    ParametersPointer parameters_;
    MessageCode code_;
    RandomnessKind randomness_;
    std::vector<GroupPointer> groups_;
    std::vector<SecretRelation> relations_;
};

class Secret final : public ExponentSecret {
public:
    /// The exponents must be those of the key's relations.
    Secret(std::shared_ptr<const Key> key, std::vector<Integer> exponents)
        : key_(std::move(key)), exponents_(std::move(exponents)) {}

    [[nodiscard]] PublicKeyPointer public_key() const override { return key_; }
    [[nodiscard]] std::span<const Integer> exponents() const override { return exponents_; }
    [[nodiscard]] std::vector<Integer> decrypt_many(std::span<const Ciphertext> ciphertexts) const override;
    [[nodiscard]] SecretBytes encode() const override;

private:
    std::shared_ptr<const Key> key_;
    std::vector<Integer> exponents_;
};

} // namespace ciphertally::cl
