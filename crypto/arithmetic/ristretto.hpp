#pragma once

#include "crypto/arithmetic/bytes.hpp"
#include "crypto/arithmetic/integer.hpp"

namespace ciphertally {

/// An element of ristretto255 (RFC 9496), written additively and held as its one encoding. Valid by construction.
class Point {
public:
    static constexpr std::size_t size = 32;

    /// The identity.
    Point() = default;

    /// The prime l.
    [[nodiscard]] static const Integer& order();

    /// Throws ErrorCode::malformed unless the bytes are a canonical encoding.
    [[nodiscard]] static Point decode(ByteView bytes);
    /// The point for 64 uniform bytes. Nobody knows its logarithm.
    [[nodiscard]] static Point from_hash(ByteView bytes);
    /// A multiple of the standard base point, about three times as quick as times().
    [[nodiscard]] static Point base_times(const Integer& scalar);

    /// The scalar may be any integer.
    [[nodiscard]] Point times(const Integer& scalar) const;
    [[nodiscard]] Point operator+(const Point& other) const;
    [[nodiscard]] Point operator-(const Point& other) const;
    bool operator==(const Point&) const = default;

    [[nodiscard]] ByteView bytes() const { return bytes_; }

private:
    std::array<std::uint8_t, size> bytes_{};
};

} // namespace ciphertally
