#pragma once

#include "crypto/arithmetic/residues/montgomery.hpp"

namespace ciphertally {

/// Residues modulo an odd n or its square, each encoded as fixed(x, the bytes of the modulus).
class ResidueGroup : public Group {
public:
    [[nodiscard]] const Integer& modulus() const { return modulus_; }

    Element identity() const final { return {1}; }
    Element multiply(const Element& x, const Element& y) const final { return {mod(x.a * y.a, modulus_)}; }
    Element invert(const Element& x) const final { return {inverse_mod(x.a, modulus_)}; }

    std::size_t encoded_size() const final { return encoded_size_; }
    Bytes encode(const Element& x) const final;
    Element decode(ByteView bytes) const final;
    std::vector<std::optional<Element>> decode_many(std::span<const ByteView> encodings) const final;

    std::size_t packed_words() const final { return chains_.words(); }
    void pack(std::span<const Element> elements, Word* packed) const final { chains_.pack(elements, packed); }
    void unpack(const Word* packed, std::span<Element> elements) const final { chains_.unpack(packed, elements); }
    void multiply_many(std::span<const Product> products) const final { chains_.multiply(products); }
    void square_many(std::span<const Product> squares) const final { chains_.square(squares); }
    std::vector<Element> multiply_pairs(std::span<const Element> left, std::span<const Element> right) const final;
    /// plain[i]·packed[i], which needs neither packing nor unpacking.
    [[nodiscard]] std::vector<Element> multiply_mixed(std::span<const Element> plain,
                                                      std::span<const Word* const> packed) const;

    bool inverts_freely() const final { return false; }
    std::size_t lanes() const final { return chains_.lanes(); }
    std::optional<Element> native_power(const Element& base, const Integer& exponent) const final;
    double native_power_cost(std::size_t bits) const final;

protected:
    /// Modulo n^power, for a power of 1 or 2. `outsider` is the reason given for a residue that is not a member.
    ResidueGroup(const Integer& n, std::size_t power, VectorLevel level, const char* outsider);

    /// Which of these residues in [1, modulus) belong to the group.
    [[nodiscard]] virtual std::vector<bool> members(std::span<const Element> residues) const = 0;

private:
    Integer modulus_;
    std::size_t encoded_size_;
    const char* outsider_;
    bool two_digits_;
    Montgomery chains_;
    Montgomery pairs_; ///< Of one digit: for a single product, cutting operands in two costs more than it saves.
};

/// The units modulo n or n², where n's factors are secret.
class Units final : public ResidueGroup {
public:
    Units(const Integer& n, std::size_t power, VectorLevel level = vector_level());

    bool equivalent(const Element& x, const Element& y) const override;

private:
    std::vector<bool> members(std::span<const Element> residues) const override;

    Integer n_;
};

/// The subgroup of prime order q modulo the prime p.
class PrimeSubgroup final : public ResidueGroup {
public:
    PrimeSubgroup(const Integer& p, Integer q, VectorLevel level = vector_level());

    std::optional<Integer> prime_order() const override { return q_; }

private:
    std::vector<bool> members(std::span<const Element> residues) const override;

    Integer q_;
};

} // namespace ciphertally
