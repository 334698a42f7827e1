#pragma once

#include "crypto/schemes/scheme.hpp"

// What every scheme does with ciphertexts, element by element. All of it runs on the caller's thread.

namespace ciphertally {

/// Enc(0) with no randomness: the sum of nothing.
[[nodiscard]] Ciphertext empty_sum(const PublicKey& key);

[[nodiscard]] Ciphertext add(const PublicKey& key, const Ciphertext& x, const Ciphertext& y);
[[nodiscard]] std::vector<Ciphertext> add_many(const PublicKey& key, std::span<const Ciphertext> left,
                                               std::span<const Ciphertext> right);
[[nodiscard]] Ciphertext scale(const PublicKey& key, const Ciphertext& x, const Integer& factor);
[[nodiscard]] std::vector<Ciphertext> scale_many(const PublicKey& key, std::span<const Ciphertext> ciphertexts,
                                                 std::span<const Integer> factors);
/// An encryption of minus the message.
[[nodiscard]] Ciphertext negate(const PublicKey& key, const Ciphertext& x);

/// An encryption of the sum of factors[i] times the message of terms[i].
[[nodiscard]] Ciphertext weighted_sum(const PublicKey& key, std::span<const Ciphertext* const> terms,
                                      std::span<const Integer> factors);

/// The same messages under fresh randomness.
[[nodiscard]] std::vector<Ciphertext> rerandomise_many(const PublicKey& key, const Encryptor& encryptor,
                                                       std::span<const Ciphertext> ciphertexts, Random& random);

/// Group::equivalent() in every element.
[[nodiscard]] bool equivalent(const PublicKey& key, const Ciphertext& x, const Ciphertext& y);

[[nodiscard]] std::size_t ciphertext_size(const PublicKey& key);
[[nodiscard]] Bytes encode_ciphertext(const PublicKey& key, const Ciphertext& ciphertext);
/// Throws ErrorCode::malformed with the reason.
[[nodiscard]] Ciphertext decode_ciphertext(const PublicKey& key, ByteView bytes);
/// Empty where decode_ciphertext() would throw.
[[nodiscard]] std::vector<std::optional<Ciphertext>> decode_ciphertexts(const PublicKey& key,
                                                                        std::span<const ByteView> encodings);

[[nodiscard]] Randomness draw_randomness(std::span<const RandomnessKind> kinds, Random& random);

/// An Encryptor whose fresh encryptions are encrypt_many() with draw_randomness(), as nearly all are.
class KeyEncryptor : public Encryptor {
public:
    explicit KeyEncryptor(PublicKeyPointer key) : key_(std::move(key)) {}

    [[nodiscard]] std::vector<Ciphertext> encrypt_fresh(std::span<const Integer> messages,
                                                        Random& random) const override;

protected:
    /// Throws ErrorCode::invalid_input for a message that is negative or not below the capacity.
    void require_fit(std::span<const Integer> messages) const;

private:
    PublicKeyPointer key_;
};

} // namespace ciphertally
