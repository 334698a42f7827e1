#pragma once

#include "crypto/schemes/scheme.hpp"

// The two ways in which a scheme's decryption can be shown to be right. The proofs are written once for each.

namespace ciphertally {

/// base^w = value for a secret 0 <= w < bound, in the group of the ciphertext's element number `component`.
/// Decryption publishes that element to the power w.
struct SecretRelation {
    std::size_t component = 0;
    Element base;
    Element value;
    Integer bound;
};

/// A key of ElGamal's shape.
class ExponentKey : public PublicKey {
public:
    [[nodiscard]] virtual std::span<const SecretRelation> relations() const = 0;

    /// The message, given for each relation a value equivalent() to its component to the power w. Equivalent values
    /// give the same message. Throws ErrorCode::malformed if there is none within the capacity.
    [[nodiscard]] virtual Integer solve(const Ciphertext& ciphertext, std::span<const Element> powers) const = 0;
};

/// The secret of an ExponentKey.
class ExponentSecret : public SecretKey {
public:
    /// The w of each relation.
    [[nodiscard]] virtual std::span<const Integer> exponents() const = 0;
};

/// A key of Paillier's shape: a ciphertext is one residue, g^m times an n-th power.
class RootKey : public PublicKey {
public:
    [[nodiscard]] virtual const Integer& n() const = 0;

    /// Whether the encoding holds a proof about n, which loading the key verifies.
    [[nodiscard]] virtual bool proves_modulus() const = 0;

    /// g^m.
    [[nodiscard]] virtual Element message_power(const Integer& message) const = 0;
};

/// The secret of a RootKey.
class RootSecret : public SecretKey {
public:
    /// A unit w modulo n whose n-th power, in the ciphertexts' group, is equivalent() to y = c / g^m. Publishing it can
    /// give the key away.
    [[nodiscard]] virtual Integer root(const Element& y) const = 0;
};

} // namespace ciphertally
