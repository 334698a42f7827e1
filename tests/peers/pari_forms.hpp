#pragma once

#include "crypto/arithmetic/group.hpp"

namespace ciphertally::peers {

/// Quadratic forms in PARI, whose headers stay behind this class. Only one may exist at a time.
class PariForms {
public:
    PariForms(const Integer& discriminant, std::span<const Element> forms);
    PariForms(const PariForms&) = delete;
    PariForms& operator=(const PariForms&) = delete;
    ~PariForms();

    /// Composes forms i and j with qfbnucomp, and drops the result.
    void compose(std::size_t i, std::size_t j) const;
    [[nodiscard]] bool composition_is(std::size_t i, std::size_t j, const Element& expected) const;

private:
    [[nodiscard]] long* to_pari(const Element& form) const;

    Integer discriminant_;
    long* bound_; ///< Where NUCOMP's partial reduction stops.
    std::vector<long*> forms_;
};

} // namespace ciphertally::peers
