#include "crypto/arithmetic/group.hpp"

#include "crypto/arithmetic/error.hpp"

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

} // namespace ciphertally
