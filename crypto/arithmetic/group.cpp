#include "crypto/arithmetic/group.hpp"

#include "crypto/arithmetic/error.hpp"
#include "crypto/arithmetic/packed.hpp"

namespace ciphertally {

std::vector<std::optional<Element>> Group::decode_many(std::span<const ByteView> encodings) const {
    std::vector<std::optional<Element>> elements;
    elements.reserve(encodings.size());
    for (const ByteView bytes : encodings) {
        try {
            elements.emplace_back(decode(bytes));
        } catch (const Error&) {
            elements.emplace_back(std::nullopt);
        }
    }
    return elements;
}

std::vector<Element> Group::multiply_pairs(std::span<const Element> left, std::span<const Element> right) const {
    PackedElements results(*this, left);
    const PackedElements factors(*this, right);
    std::vector<Product> batch;
    batch.reserve(left.size());
    for (std::size_t i = 0; i < left.size(); ++i) {
        batch.push_back({results[i], results[i], factors[i]});
    }
    multiply_many(batch);
    std::vector<Element> products(left.size());
    unpack(results[0], products);
    return products;
}

} // namespace ciphertally
