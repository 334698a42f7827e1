#pragma once

#include "crypto/arithmetic/group.hpp"

namespace ciphertally {

/// ristretto255 as a Group. An element holds a point's encoding, read as a big-endian integer.
[[nodiscard]] const GroupPointer& ristretto_group();

/// The standard base point.
[[nodiscard]] const Element& ristretto_generator();

} // namespace ciphertally
