#include "crypto/arithmetic/ristretto.hpp"

#include "crypto/arithmetic/error.hpp"
#include "crypto/arithmetic/wire.hpp"

#include <sodium.h>

namespace ciphertally {
namespace {

SecretBytes little_endian(const Integer& scalar) {
    SecretBytes bytes = Writer().fixed(mod(scalar, Point::order()), crypto_core_ristretto255_SCALARBYTES).secret();
    std::ranges::reverse(bytes);
    return bytes;
}

} // namespace

const Integer& Point::order() {
    static const Integer l = power_of_two(252) + Integer("27742317777372353535851937790883648493");
    return l;
}

Point Point::decode(ByteView bytes) {
    // libsodium 1.0.18 ignores the top bit, which would give every point a second encoding.
    require(bytes.size() == size && bytes.back() < 0x80 && crypto_core_ristretto255_is_valid_point(bytes.data()) == 1,
            ErrorCode::malformed, "a curve point is not a canonical ristretto255 encoding");
    Point point;
    std::ranges::copy(bytes, point.bytes_.begin());
    return point;
}

Point Point::from_hash(ByteView bytes) {
    require(bytes.size() == crypto_core_ristretto255_HASHBYTES, ErrorCode::invalid_input,
            "hashing to the curve takes 64 bytes");
    Point point;
    crypto_core_ristretto255_from_hash(point.bytes_.data(), bytes.data());
    return point;
}

// libsodium's multiplications fail only where the product is the identity.

Point Point::base_times(const Integer& scalar) {
    Point product;
    const int status = crypto_scalarmult_ristretto255_base(product.bytes_.data(), little_endian(scalar).data());
    return status == 0 ? product : Point();
}

Point Point::times(const Integer& scalar) const {
    Point product;
    const int status =
        crypto_scalarmult_ristretto255(product.bytes_.data(), little_endian(scalar).data(), bytes_.data());
    return status == 0 ? product : Point();
}

Point Point::operator+(const Point& other) const {
    if (*this == Point()) {
        return other;
    }
    Point sum;
    crypto_core_ristretto255_add(sum.bytes_.data(), bytes_.data(), other.bytes_.data());
    return sum;
}

Point Point::operator-(const Point& other) const {
    Point difference;
    crypto_core_ristretto255_sub(difference.bytes_.data(), bytes_.data(), other.bytes_.data());
    return difference;
}

} // namespace ciphertally
