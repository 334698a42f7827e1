#include "crypto/arithmetic/curve/ristretto.hpp"

#include "crypto/arithmetic/curve/decaf_point.hpp"
#include "crypto/arithmetic/error.hpp"

#include <cstring>

namespace ciphertally {

Scalar::Scalar(const Integer& value) {
    const Integer least = mod(value, Point::order());
    for (std::size_t i = 0; i < bytes_.size(); ++i) {
        const mp_limb_t limb = mpz_getlimbn(least.get_mpz_t(), static_cast<mp_size_t>(i / sizeof(mp_limb_t)));
        bytes_[i] = static_cast<std::uint8_t>(limb >> (8 * (i % sizeof(mp_limb_t))));
    }
}

Point::Point() {
    std::memcpy(coordinates_.data(), decaf_255_point_identity, sizeof(coordinates_));
}

const Integer& Point::order() {
    static const Integer l = power_of_two(252) + Integer("27742317777372353535851937790883648493");
    return l;
}

Point Point::decode(ByteView bytes) {
    Point point{Unset()};
    require(bytes.size() == size &&
                decaf_255_point_decode(DecafPoint::of(point), bytes.data(), DECAF_TRUE) == DECAF_SUCCESS,
            ErrorCode::malformed, "a curve point is not a canonical ristretto255 encoding");
    return point;
}

Point Point::from_hash(ByteView bytes) {
    require(bytes.size() == 2 * size, ErrorCode::invalid_input, "hashing to the curve takes 64 bytes");
    return DecafPoint::from(decaf_255_point_from_hash_uniform, bytes.data());
}

Point Point::base_times(const Scalar& scalar) {
    return DecafPoint::from(decaf_255_precomputed_scalarmul, decaf_255_precomputed_base, DecafScalar(scalar).get());
}

Point Point::times(const Scalar& scalar) const {
    return DecafPoint::from(decaf_255_point_scalarmul, DecafPoint::of(*this), DecafScalar(scalar).get());
}

Point Point::doubled() const {
    return DecafPoint::from(decaf_255_point_double, DecafPoint::of(*this));
}

Point Point::operator+(const Point& other) const {
    return DecafPoint::from(decaf_255_point_add, DecafPoint::of(*this), DecafPoint::of(other));
}

Point Point::operator-(const Point& other) const {
    return DecafPoint::from(decaf_255_point_sub, DecafPoint::of(*this), DecafPoint::of(other));
}

Point Point::operator-() const {
    return DecafPoint::from(decaf_255_point_negate, DecafPoint::of(*this));
}

bool Point::operator==(const Point& other) const {
    return decaf_255_point_eq(DecafPoint::of(*this), DecafPoint::of(other)) != 0;
}

Point::Encoding Point::encode() const {
    Encoding bytes{};
    decaf_255_point_encode(bytes.data(), DecafPoint::of(*this));
    return bytes;
}

} // namespace ciphertally
