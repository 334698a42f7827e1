#include "crypto/schemes/elgamal/ristretto_group.hpp"

#include "crypto/arithmetic/ristretto.hpp"
#include "crypto/arithmetic/wire.hpp"

#include <bit>

namespace ciphertally {
namespace {

using PackedPoint = std::array<Group::Word, Point::size / sizeof(Group::Word)>;

Element element_of(const Point& point) {
    return {integer_from_bytes(point.bytes())};
}

Point point_of(const Element& x) {
    return Point::decode(Writer().fixed(x.a, Point::size).view());
}

Point load(const Group::Word* words) {
    PackedPoint packed{};
    std::copy_n(words, packed.size(), packed.begin());
    return std::bit_cast<Point>(packed);
}

void store(const Point& point, Group::Word* words) {
    std::ranges::copy(std::bit_cast<PackedPoint>(point), words);
}

class RistrettoGroup final : public Group {
public:
    Element identity() const override { return {0}; }
    Element multiply(const Element& x, const Element& y) const override {
        return element_of(point_of(x) + point_of(y));
    }
    Element invert(const Element& x) const override { return element_of(Point() - point_of(x)); }
    std::optional<Integer> prime_order() const override { return Point::order(); }

    std::size_t encoded_size() const override { return Point::size; }
    Bytes encode(const Element& x) const override { return Writer().fixed(x.a, Point::size).bytes(); }
    Element decode(ByteView bytes) const override { return element_of(Point::decode(bytes)); }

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
            store(load(square.left) + load(square.left), square.result);
        }
    }

    bool inverts_freely() const override { return true; }

    std::optional<Element> native_power(const Element& base, const Integer& exponent) const override {
        return element_of(base == ristretto_generator() ? Point::base_times(exponent) : point_of(base).times(exponent));
    }

    /// libsodium decodes and encodes around every addition, so that a few cost as much as a whole multiplication.
    double native_power_cost(std::size_t /*bits*/) const override { return 4; }
};

} // namespace

const GroupPointer& ristretto_group() {
    static const GroupPointer group = std::make_shared<RistrettoGroup>();
    return group;
}

const Element& ristretto_generator() {
    static const Element generator = element_of(Point::base_times(1));
    return generator;
}

} // namespace ciphertally
