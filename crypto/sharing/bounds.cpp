#include "crypto/sharing/bounds.hpp"

#include "crypto/arithmetic/error.hpp"

namespace ciphertally {

SharingBounds::SharingBounds(const Integer& R, Quorum quorum)
    : trustees_(quorum.trustees), R_(R), D_(factorial(Integer(quorum.trustees))) {
    constexpr std::size_t hiding_bits = 83;
    const std::size_t t = quorum.threshold;
    require(t >= 1 && t <= quorum.trustees, ErrorCode::invalid_input, "a quorum is from 1 to all of the trustees");
    Q_ = R * D_ * t * t << hiding_bits;
    S_ = t * integer_power(quorum.trustees, t - 1) * Q_;
}

} // namespace ciphertally
