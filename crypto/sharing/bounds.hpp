#pragma once

#include "crypto/arithmetic/integer.hpp"
#include "crypto/sharing/quorum.hpp"

namespace ciphertally {

/// How large the numbers of a joint key can be, where the parameters draw exponents below R.
class SharingBounds {
public:
    SharingBounds(const Integer& R, Quorum quorum);

    /// Q, for a_1 and up: wide enough to hide a_0 from fewer than a quorum.
    [[nodiscard]] const Integer& coefficient() const { return Q_; }
    /// S, above every honest F(j).
    [[nodiscard]] const Integer& share() const { return S_; }
    /// Of the exponent in a dealing's C_k.
    [[nodiscard]] Integer commitment_exponent(std::size_t k) const { return k == 0 ? R_ : D_ * Q_; }
    /// Of D·x_j, with which a trustee decrypts.
    [[nodiscard]] Integer decryption_exponent() const { return D_ * trustees_ * S_; }

private:
    std::size_t trustees_;
    Integer R_;
    Integer D_;
    Integer Q_;
    Integer S_;
};

} // namespace ciphertally
