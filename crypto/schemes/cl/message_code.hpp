#pragma once

#include "crypto/schemes/cl/parameters.hpp"

namespace ciphertally::cl {

/// Carries a message modulo M into the easy subgroup and back, in the way that the design's Splitting says.
class MessageCode {
public:
    explicit MessageCode(ParametersPointer parameters);

    /// The factor that the message puts into the ciphertext's masked element number `index`.
    [[nodiscard]] Element encode(const Integer& message, std::size_t index) const;

    /// From the factors of all the masked elements. Throws ErrorCode::malformed if no message gives them.
    [[nodiscard]] Integer solve(std::span<const Element> factors) const;

private:
    /// What belongs to one prime of M.
    struct Part {
        classgroup::QuadraticUnits units; ///< Modulo its power M_i.
        classgroup::QuadraticUnit base;   ///< Stands for f, or for f_i = (M_i², M_i).
        Integer idempotent;               ///< 1 modulo M_i and 0 modulo M/M_i.
    };

    [[nodiscard]] classgroup::QuadraticUnit power_of(const Part& part, const Integer& message) const;

    ParametersPointer parameters_;
    Splitting splitting_;
    std::vector<Part> parts_;
};

} // namespace ciphertally::cl
