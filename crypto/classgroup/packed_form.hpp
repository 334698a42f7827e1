#pragma once

#include "crypto/arithmetic/group.hpp"

namespace ciphertally::classgroup {

/// How a reduced form lies in memory: a, then |b|, each in `words` words from the least significant, then a word that
/// is 1 if b is negative. c is left out, because it may be twice as long and a composition needs only one of the two.
struct PackedLayout {
    using Word = Group::Word;

    static constexpr std::size_t least_words = 4; ///< The lanes move so many at a time.

    std::size_t words = 0;

    [[nodiscard]] std::size_t b_offset() const { return words; }
    [[nodiscard]] std::size_t sign_offset() const { return 2 * words; }
    [[nodiscard]] std::size_t size() const { return 2 * words + 1; }

    void store(const Integer& a, const Integer& b, Word* packed) const;
    void load(const Word* packed, Element& x) const;
};

} // namespace ciphertally::classgroup
