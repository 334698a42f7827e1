#pragma once

#include "crypto/arithmetic/curve/ristretto.hpp"

#include <decaf/point_255.h>

namespace ciphertally {

/// A Point as libdecaf sees it. Only the curve's own source files include this.
struct DecafPoint {
    static_assert(sizeof(decaf_255_point_s) == sizeof(Point) && alignof(decaf_255_point_s) <= alignof(Point));

    static decaf_255_point_s* of(Point& point) {
        return reinterpret_cast<decaf_255_point_s*>(point.coordinates_.data());
    }
    static const decaf_255_point_s* of(const Point& point) {
        return reinterpret_cast<const decaf_255_point_s*>(point.coordinates_.data());
    }

    static Point unset() { return Point(Point::Unset()); }

    /// What operation(result, operands...) writes.
    template <typename Operation, typename... Operands>
    static Point from(Operation operation, Operands... operands) {
        Point result = unset();
        operation(of(result), operands...);
        return result;
    }
};

/// A Scalar as libdecaf holds it. Wiped when it goes.
class DecafScalar {
public:
    explicit DecafScalar(const Scalar& scalar) {
        decaf_255_scalar_decode_long(&value_, scalar.bytes().data(), scalar.bytes().size());
    }
    DecafScalar(const DecafScalar&) = delete;
    DecafScalar& operator=(const DecafScalar&) = delete;
    ~DecafScalar() { decaf_255_scalar_destroy(&value_); }

    [[nodiscard]] const decaf_255_scalar_s* get() const { return &value_; }

private:
    decaf_255_scalar_s value_{};
};

} // namespace ciphertally
