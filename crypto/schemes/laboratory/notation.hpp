#pragma once

#include "crypto/schemes/laboratory.hpp"

namespace ciphertally::laboratory {

/// One family's names for the values of a key, which must outlive it.
class Notation {
public:
    virtual ~Notation() = default;

    /// What is there before anyone has a secret: the groups and the generator.
    [[nodiscard]] virtual std::vector<Symbol> parameters() const = 0;
    [[nodiscard]] virtual std::vector<Symbol> key() const = 0;
    [[nodiscard]] virtual std::vector<Symbol> secret(const SecretKey& secret) const = 0;
    /// A ciphertext's elements, without their values.
    [[nodiscard]] virtual std::vector<Symbol> ciphertext() const = 0;
    [[nodiscard]] virtual std::optional<Integer> plaintext_modulus() const = 0;
};

using NotationPointer = std::unique_ptr<const Notation>;

/// Each is null for a key of another family.
[[nodiscard]] NotationPointer class_group_notation(const PublicKey& key);
[[nodiscard]] NotationPointer elgamal_notation(const PublicKey& key);
[[nodiscard]] NotationPointer residuosity_notation(const PublicKey& key);

/// "p_2" for index 1 of several, and "p" if it is the only one.
[[nodiscard]] inline std::string subscripted(const std::string& symbol, std::size_t index, std::size_t count) {
    return count == 1 ? symbol : symbol + "_" + std::to_string(index + 1);
}

} // namespace ciphertally::laboratory
