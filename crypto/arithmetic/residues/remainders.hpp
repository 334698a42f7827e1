#pragma once

#include "crypto/arithmetic/integer.hpp"

#include <span>
#include <vector>

namespace ciphertally {

/// The Chinese remainder theorem for fixed moduli, by Garner's method.
class ChineseRemainders {
public:
    /// Throws ErrorCode::malformed unless the moduli are positive and coprime.
    explicit ChineseRemainders(std::span<const Integer> moduli);

    /// The number below the moduli's product that has these residues, one for each modulus.
    [[nodiscard]] Integer combine(std::span<const Integer> residues) const;

private:
    struct Step {
        Integer modulus;
        Integer product; ///< Of the moduli before this one.
        Integer inverse; ///< Of that product.
    };
    std::vector<Step> steps_;
};

} // namespace ciphertally
