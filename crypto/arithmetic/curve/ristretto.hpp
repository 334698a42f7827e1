#pragma once

#include "crypto/arithmetic/bytes.hpp"
#include "crypto/arithmetic/integer.hpp"

namespace ciphertally {

/// A number modulo the order of ristretto255, in 32 bytes from the least significant. Wiped when it goes.
class Scalar {
public:
    /// Any integer. Leaving GMP is variable-time; what the curve then does with a Scalar is not.
    explicit Scalar(const Integer& value);
    Scalar(const Scalar&) = default;
    Scalar& operator=(const Scalar&) = default;
    ~Scalar() { wipe(bytes_.data(), bytes_.size()); }

    [[nodiscard]] const std::array<std::uint8_t, 32>& bytes() const { return bytes_; }

private:
    std::array<std::uint8_t, 32> bytes_{};
};

/// An element of ristretto255 (RFC 9496), written additively. Valid by construction. It is held decoded, since an
/// encoding or a decoding costs as much as twenty additions. libdecaf does the arithmetic, in constant time.
class Point {
public:
    static constexpr std::size_t size = 32;
    using Encoding = std::array<std::uint8_t, size>;

    /// The identity.
    Point();

    /// The prime l.
    [[nodiscard]] static const Integer& order();

    /// Throws ErrorCode::malformed unless the bytes are a canonical encoding.
    [[nodiscard]] static Point decode(ByteView bytes);
    /// The point for 64 uniform bytes. Nobody knows its logarithm.
    [[nodiscard]] static Point from_hash(ByteView bytes);
    /// A multiple of the standard base point, about three times as quick as times().
    [[nodiscard]] static Point base_times(const Scalar& scalar);

    [[nodiscard]] Point times(const Scalar& scalar) const;
    [[nodiscard]] Point doubled() const;
    [[nodiscard]] Point operator+(const Point& other) const;
    [[nodiscard]] Point operator-(const Point& other) const;
    [[nodiscard]] Point operator-() const;
    bool operator==(const Point& other) const;

    [[nodiscard]] Encoding encode() const;

private:
    friend struct DecafPoint;
    struct Unset {};
    explicit Point(Unset /*tag*/) {}

    alignas(32) std::array<std::uint64_t, 32> coordinates_; ///< libdecaf's, which holds no pointer.
};

} // namespace ciphertally
