#pragma once

#include "crypto/arithmetic/error.hpp"
#include "crypto/arithmetic/group.hpp"

#include <atomic>
#include <set>

namespace ciphertally::testing {

/// The integers modulo a prime under addition, where a power is a plain product. It holds its callers to the rules of
/// a batch, and counts their work.
class CountingGroup final : public Group {
public:
    static constexpr Word order = (Word{1} << 61) - 1;

    CountingGroup(bool free_inverses, std::size_t lanes, std::size_t words = 64)
        : free_inverses_(free_inverses), lanes_(lanes), words_(words) {}

    static Element expected(const Element& base, const Integer& exponent) { return {mod(base.a * exponent, order)}; }

    Element identity() const override { return {0}; }
    Element multiply(const Element& x, const Element& y) const override { return {mod(x.a + y.a, order)}; }
    Element invert(const Element& x) const override { return {mod(-x.a, order)}; }
    std::size_t encoded_size() const override { return 0; }
    Bytes encode(const Element& /*x*/) const override { return {}; }
    Element decode(ByteView /*bytes*/) const override { return identity(); }
    bool inverts_freely() const override { return free_inverses_; }
    std::size_t lanes() const override { return lanes_; }
    std::size_t packed_words() const override { return words_; }

    void pack(std::span<const Element> elements, Word* packed) const override {
        for (std::size_t i = 0; i < elements.size(); ++i) {
            packed[i * packed_words()] = elements[i].a.get_ui();
        }
    }
    void unpack(const Word* packed, std::span<Element> elements) const override {
        for (std::size_t i = 0; i < elements.size(); ++i) {
            elements[i] = {packed[i * packed_words()]};
        }
    }
    void multiply_many(std::span<const Product> batch) const override { run(batch, false); }
    void square_many(std::span<const Product> batch) const override { run(batch, true); }

    mutable std::atomic<std::size_t> products = 0;
    mutable std::atomic<std::size_t> passes = 0; ///< Of all the lanes, full or not.

private:
    void run(std::span<const Product> batch, bool square) const {
        std::set<const Word*> results;
        for (const Product& p : batch) {
            require(results.insert(p.result).second, ErrorCode::refused, "two products share a result");
        }
        for (const Product& p : batch) {
            const Word* right = square ? p.left : p.right;
            require((p.left == p.result || !results.contains(p.left)) &&
                        (right == p.result || !results.contains(right)) && (free_inverses_ || !p.invert_right),
                    ErrorCode::refused, "a product breaks the rules of a batch");
            *p.result = (*p.left + (p.invert_right ? order - *right : *right)) % order;
        }
        products += batch.size();
        passes += (batch.size() + lanes_ - 1) / lanes_;
    }

    bool free_inverses_;
    std::size_t lanes_;
    std::size_t words_;
};

} // namespace ciphertally::testing
