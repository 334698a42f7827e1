#pragma once

#include "crypto/arithmetic/bytes.hpp"
#include "crypto/arithmetic/integer.hpp"

#include <limits>
#include <optional>

namespace ciphertally {

/// An element of some Group in its one canonical form, so that == is the group's equality: a residue or a point's
/// encoding in `a`, or the reduced quadratic form (a, b, ·).
struct Element {
    Integer a;
    Integer b;

    bool operator==(const Element& other) const { return a == other.a && b == other.b; }
};

/// A commutative group, written multiplicatively. Immutable, and safe to share between threads; each call runs on the
/// caller's thread alone. Everything is variable-time.
///
/// Long computations run on packed elements: packed_words() words each, laid out as the group's kernels want them.
/// The operations of one batch are independent, so a group may run them side by side in vector lanes.
class Group {
public:
    using Word = std::uint64_t;

    /// *result = *left · *right. The result may be one of its own operands, but no operand or result of another product
    /// in the same batch.
    struct Product {
        Word* result;
        const Word* left;
        const Word* right;
        bool invert_right = false; ///< Divides instead. Only where inverts_freely().
    };

    virtual ~Group() = default;

    [[nodiscard]] virtual Element identity() const = 0;
    [[nodiscard]] virtual Element multiply(const Element& x, const Element& y) const = 0;
    [[nodiscard]] virtual Element invert(const Element& x) const = 0;

    /// Whether a verifier takes x and y as equal. Modulo an RSA-type number nobody can rule out a factor of -1, so
    /// such a group compares squares.
    [[nodiscard]] virtual bool equivalent(const Element& x, const Element& y) const { return x == y; }

    /// The order, where it is a public prime.
    [[nodiscard]] virtual std::optional<Integer> prime_order() const { return std::nullopt; }

    /// Every element has one encoding, of this length.
    [[nodiscard]] virtual std::size_t encoded_size() const = 0;
    [[nodiscard]] virtual Bytes encode(const Element& x) const = 0;
    /// Throws ErrorCode::malformed, with the reason, unless the bytes are the encoding of a member of the group.
    [[nodiscard]] virtual Element decode(ByteView bytes) const = 0;
    /// Empty where decode() would throw.
    [[nodiscard]] virtual std::vector<std::optional<Element>> decode_many(std::span<const ByteView> encodings) const;

    [[nodiscard]] virtual std::size_t packed_words() const = 0;
    virtual void pack(std::span<const Element> elements, Word* packed) const = 0;
    virtual void unpack(const Word* packed, std::span<Element> elements) const = 0;
    virtual void multiply_many(std::span<const Product> products) const = 0;
    /// *result = (*left)², ignoring `right`.
    virtual void square_many(std::span<const Product> squares) const = 0;

    /// left[i] · right[i], for lists of one length: packed, multiplied and unpacked, unless the group has a shortcut.
    [[nodiscard]] virtual std::vector<Element> multiply_pairs(std::span<const Element> left,
                                                              std::span<const Element> right) const;

    /// Whether an inverse costs next to nothing, so that signed digits pay.
    [[nodiscard]] virtual bool inverts_freely() const = 0;
    /// The batch size from which an operation is at its cheapest; 1 without vector lanes.
    [[nodiscard]] virtual std::size_t lanes() const { return 1; }

    /// For a group whose library raises to a power faster than a chain of multiply_many() does; otherwise empty.
    [[nodiscard]] virtual std::optional<Element> native_power(const Element& /*base*/,
                                                              const Integer& /*exponent*/) const {
        return std::nullopt;
    }
    /// What native_power() costs for an exponent of this length, counted in products of a full batch.
    [[nodiscard]] virtual double native_power_cost(std::size_t /*bits*/) const {
        return std::numeric_limits<double>::infinity();
    }
};

using GroupPointer = std::shared_ptr<const Group>;

} // namespace ciphertally
