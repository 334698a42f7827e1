#pragma once

#include "crypto/arithmetic/curve/ristretto.hpp"
#include "crypto/arithmetic/vector_level.hpp"

// Multiples of public points by secret scalars.

namespace ciphertally {

/// libdecaf's comb for one public point: its multiples come as quickly as the base point's, and in constant time.
class FixedPoint {
public:
    explicit FixedPoint(const Point& point);

    [[nodiscard]] Point times(const Scalar& scalar) const;

private:
    std::shared_ptr<void> table_;
};

/// 1, 2, ..., 16 times a public point: all that secret_sum() needs to know of it.
class SmallMultiples {
public:
    static constexpr std::size_t window_bits = 5;

    explicit SmallMultiples(const Point& point);

    [[nodiscard]] const Point& point() const { return multiples_.front(); }

    /// digit · point, for a digit within ±16. Constant-time: it reads every entry.
    [[nodiscard]] Point select(std::int32_t digit, VectorLevel level) const;

private:
    std::array<Point, std::size_t{1} << (window_bits - 1)> multiples_;
};

/// The sum of scalars[i] · (the point of tables[i]), for scalars below 2^bits. No branch and no address depends on a
/// scalar. The points share their doublings (Straus), so each costs one addition for every five bits.
[[nodiscard]] Point secret_sum(std::span<const SmallMultiples* const> tables, std::span<const Scalar> scalars,
                               std::size_t bits);

} // namespace ciphertally
