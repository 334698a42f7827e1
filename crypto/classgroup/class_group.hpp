#pragma once

#include "crypto/arithmetic/vector_level.hpp"
#include "crypto/classgroup/compression.hpp"
#include "crypto/classgroup/packed_form.hpp"

namespace ciphertally::classgroup {

namespace lanes {
class Dispatcher;
}

/// What a ClassGroup takes from the wire.
struct Membership {
    /// Encodings are as long as for a discriminant of this many bits, so that their length is known before the
    /// discriminant is. 0 means the discriminant's own.
    std::size_t discriminant_bits = 0;
    /// A multiple of every prime of the conductor, the only primes that can divide a whole form. 0 if they are unknown.
    Integer conductor_primes = 0;
    /// Odd primes of the discriminant whose genus character must be 1. All but one of them leave only the squares.
    std::vector<Integer> characters;
};

/// The class group of the imaginary quadratic order of a given discriminant. An Element is a primitive reduced form.
class ClassGroup final : public Group {
public:
    /// Throws ErrorCode::invalid_input unless the discriminant is negative and 0 or 1 modulo 4. The processor must
    /// have the vector level.
    explicit ClassGroup(Integer discriminant, Membership membership = {}, VectorLevel level = vector_level());

    [[nodiscard]] const Integer& discriminant() const { return discriminant_; }

    [[nodiscard]] Element identity() const override;
    [[nodiscard]] Element multiply(const Element& x, const Element& y) const override;
    [[nodiscard]] Element invert(const Element& x) const override;

    [[nodiscard]] std::size_t encoded_size() const override { return compression_.size(); }
    [[nodiscard]] Bytes encode(const Element& x) const override { return compression_.compress(x); }
    [[nodiscard]] Element decode(ByteView bytes) const override;
    [[nodiscard]] std::vector<std::optional<Element>> decode_many(std::span<const ByteView> encodings) const override;

    [[nodiscard]] std::size_t packed_words() const override { return layout_.size(); }
    void pack(std::span<const Element> elements, Word* packed) const override;
    void unpack(const Word* packed, std::span<Element> elements) const override;
    void multiply_many(std::span<const Product> products) const override;
    void square_many(std::span<const Product> squares) const override;

    [[nodiscard]] bool inverts_freely() const override { return true; }
    [[nodiscard]] std::size_t lanes() const override;

private:
    void require_member(const Element& x) const;
    void multiply_one(const Product& product) const;
    void square_one(const Product& square) const;

    Integer discriminant_;
    Membership membership_;
    Integer other_conductor_primes_;
    Compression compression_;
    PackedLayout layout_;
    std::shared_ptr<const lanes::Dispatcher> dispatcher_;
};

using ClassGroupPointer = std::shared_ptr<const ClassGroup>;

} // namespace ciphertally::classgroup
