#pragma once

#include "crypto/arithmetic/bytes.hpp"
#include "crypto/arithmetic/integer.hpp"

#include <algorithm>

namespace ciphertally {

/// Writes every binary format. Numbers are unsigned and big-endian.
class Writer {
public:
    /// Most uses are short, and growing a byte at a time would allocate and wipe half a dozen times.
    Writer() { bytes_.reserve(128); }

    Writer& raw(ByteView bytes);
    Writer& u8(std::uint8_t value);
    Writer& u32(std::uint32_t value);
    Writer& u64(std::uint64_t value);
    /// Exactly `width` bytes. Throws if the value is negative or does not fit.
    Writer& fixed(const Integer& value, std::size_t width);
    /// A u32 length, then the bytes.
    Writer& sized(ByteView bytes);
    /// The shortest big-endian bytes (none for 0), as sized().
    Writer& integer(const Integer& value);

    [[nodiscard]] ByteView view() const { return bytes_; }
    [[nodiscard]] Bytes bytes() const { return {bytes_.begin(), bytes_.end()}; }
    [[nodiscard]] SecretBytes secret() const { return bytes_; }

private:
    SecretBytes bytes_;
};

/// Reads what Writer writes and nothing else: anything short, padded or left over throws ErrorCode::malformed.
/// The bytes must outlive it.
class Reader {
public:
    explicit Reader(ByteView bytes) : rest_(bytes) {}

    ByteView raw(std::size_t size);
    std::uint8_t u8();
    std::uint32_t u32();
    std::uint64_t u64();
    Integer fixed(std::size_t width);
    /// A value in [0, bound), in bytes_below(bound) bytes.
    Integer below(const Integer& bound);
    ByteView sized();
    Integer integer(std::size_t most_bits);

    template <std::size_t Size>
    std::array<std::uint8_t, Size> array() {
        std::array<std::uint8_t, Size> value{};
        std::ranges::copy(raw(Size), value.begin());
        return value;
    }

    [[nodiscard]] ByteView rest() const { return rest_; }
    void finish() const;

private:
    ByteView rest_;
};

[[nodiscard]] Integer integer_from_bytes(ByteView big_endian);

} // namespace ciphertally
