#pragma once

#include "crypto/schemes/scheme.hpp"

namespace ciphertally {

/// The law of a secret exponent below the bound: a residue where the group's order is a public prime.
[[nodiscard]] inline RandomnessKind exponent_kind(const Group& group, const Integer& bound) {
    if (const auto order = group.prime_order()) {
        return {RandomnessKind::Law::residue, *order};
    }
    return {RandomnessKind::Law::exponent, bound};
}

} // namespace ciphertally
