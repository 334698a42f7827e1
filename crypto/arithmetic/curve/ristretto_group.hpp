#pragma once

#include "crypto/arithmetic/curve/ristretto.hpp"
#include "crypto/arithmetic/group.hpp"

namespace ciphertally {

/// ristretto255 as a Group. An element's `a` is its encoding read as a big-endian integer, and a packed one is a Point.
[[nodiscard]] const GroupPointer& ristretto_group();

/// The standard base point.
[[nodiscard]] const Element& ristretto_generator();

[[nodiscard]] Element element_of(const Point& point);

/// The words of the packed element. They live as long as the point.
[[nodiscard]] inline const Group::Word* packed_words_of(const Point& point) {
    return reinterpret_cast<const Group::Word*>(&point);
}

} // namespace ciphertally
