#include "crypto/arithmetic/curve/ristretto_group.hpp"

#include "crypto/arithmetic/curve/decaf_point.hpp"
#include "crypto/arithmetic/wire.hpp"

#include <cstring>

namespace ciphertally {
namespace {

Point point_of(const Element& x) {
    return Point::decode(Writer().fixed(x.a, Point::size).view());
}

/// Packed words may lack a Point's alignment, so they are copied: in short moves, as one long one is slow to start.
void copy_point(void* to, const void* from) {
    constexpr std::size_t chunk = 16;
#pragma GCC unroll 16
    for (std::size_t offset = 0; offset < sizeof(Point); offset += chunk) {
        std::memcpy(static_cast<std::byte*>(to) + offset, static_cast<const std::byte*>(from) + offset, chunk);
    }
}

Point load(const Group::Word* words) {
    Point point = DecafPoint::unset();
    copy_point(&point, words);
    return point;
}

void store(const Point& point, Group::Word* words) {
    copy_point(words, &point);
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

    std::size_t packed_words() const override { return sizeof(Point) / sizeof(Word); }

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
        // A batch's points outgrow the cache, and an addition is too short to hide a miss.
        for (const Product& product : products) {
            for (std::size_t word = 0; word < packed_words(); word += 8) {
                __builtin_prefetch(product.left + word);
                __builtin_prefetch(product.right + word);
            }
        }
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
