#include "crypto/arithmetic/ristretto_group.hpp"

#include "crypto/arithmetic/wire.hpp"

#include <bit>
#include <cstring>

namespace ciphertally {
namespace {

using PackedPoint = std::array<Group::Word, sizeof(Point) / sizeof(Group::Word)>;

Point point_of(const Element& x) {
    return Point::decode(Writer().fixed(x.a, Point::size).view());
}

/// Packed words may lack a Point's alignment, so they are copied.
Point load(const Group::Word* words) {
    PackedPoint packed;
    std::memcpy(packed.data(), words, sizeof(Point));
    return std::bit_cast<Point>(packed);
}

void store(const Point& point, Group::Word* words) {
    std::memcpy(words, &point, sizeof(Point));
}

class RistrettoGroup final : public Group {
public:
    Element identity() const override { return {0}; }
    Element multiply(const Element& x, const Element& y) const override {
        return element_of(point_of(x) + point_of(y));
    }
    Element invert(const Element& x) const override { return element_of(-point_of(x)); }
    std::optional<Integer> prime_order() const override { return Point::order(); }

    std::size_t encoded_size() const override { return Point::size; }
    Bytes encode(const Element& x) const override { return Writer().fixed(x.a, Point::size).bytes(); }
    Element decode(ByteView bytes) const override {
        (void)Point::decode(bytes);
        return {integer_from_bytes(bytes)};
    }

    std::size_t packed_words() const override { return PackedPoint().size(); }

    void pack(std::span<const Element> elements, Word* packed) const override {
        for (std::size_t i = 0; i < elements.size(); ++i) {
            store(point_of(elements[i]), packed + i * packed_words());
        }
    }

    void unpack(const Word* packed, std::span<Element> elements) const override {
        for (std::size_t i = 0; i < elements.size(); ++i) {
            elements[i] = element_of(load(packed + i * packed_words()));
        }
    }

    void multiply_many(std::span<const Product> products) const override {
        for (const auto& [result, left, right, invert_right] : products) {
            store(invert_right ? load(left) - load(right) : load(left) + load(right), result);
        }
    }

    void square_many(std::span<const Product> squares) const override {
        for (const Product& square : squares) {
            store(load(square.left).doubled(), square.result);
        }
    }

    bool inverts_freely() const override { return true; }

    std::optional<Element> native_power(const Element& base, const Integer& exponent) const override {
        const Scalar scalar(exponent);
        return element_of(base == ristretto_generator() ? Point::base_times(scalar) : point_of(base).times(scalar));
    }

    /// A multiplication takes as long for a short scalar as for a long one.
    double native_power_cost(std::size_t /*bits*/) const override { return 300; }
};

} // namespace

const GroupPointer& ristretto_group() {
    static const GroupPointer group = std::make_shared<RistrettoGroup>();
    return group;
}

Element element_of(const Point& point) {
    return {integer_from_bytes(point.encode())};
}

const Element& ristretto_generator() {
    static const Element generator = element_of(Point::base_times(Scalar(1)));
    return generator;
}

} // namespace ciphertally
