#include "crypto/arithmetic/wire.hpp"

#include "crypto/arithmetic/error.hpp"

namespace ciphertally {
namespace {

constexpr std::size_t limb_bytes = sizeof(mp_limb_t);

} // namespace

// GMP's mpz_import and mpz_export take a slow general path for big-endian bytes.
Integer integer_from_bytes(ByteView big_endian) {
    Integer value;
    const std::size_t count = (big_endian.size() + limb_bytes - 1) / limb_bytes;
    mp_limb_t* limbs = mpz_limbs_write(value.get_mpz_t(), static_cast<mp_size_t>(count + 1));
    for (std::size_t i = 0; i < count; ++i) {
        const std::size_t end = big_endian.size() - i * limb_bytes;
        mp_limb_t limb = 0;
        if (end >= limb_bytes) {
#pragma GCC unroll 8 // Into one load and a byte swap.
            for (std::size_t j = 0; j < limb_bytes; ++j) {
                limb |= mp_limb_t{(big_endian.data() + end - limb_bytes)[j]} << (8 * (limb_bytes - 1 - j));
            }
        } else {
            for (std::size_t j = 0; j < end; ++j) {
                limb = limb << 8U | big_endian[j];
            }
        }
        limbs[i] = limb;
    }
    mpz_limbs_finish(value.get_mpz_t(), static_cast<mp_size_t>(count));
    return value;
}

Writer& Writer::raw(ByteView bytes) {
    const std::size_t start = bytes_.size();
    bytes_.resize(start + bytes.size());
    std::ranges::copy(bytes, bytes_.data() + start);
    return *this;
}

Writer& Writer::u8(std::uint8_t value) {
    bytes_.push_back(value);
    return *this;
}

Writer& Writer::u32(std::uint32_t value) {
    return u8(value >> 24U).u8(value >> 16U).u8(value >> 8U).u8(value);
}

Writer& Writer::u64(std::uint64_t value) {
    return u32(value >> 32U).u32(value);
}

Writer& Writer::fixed(const Integer& value, std::size_t width) {
    const std::size_t used = bytes_for_bits(bit_length(value));
    require(value >= 0 && used <= width, ErrorCode::invalid_input, "a number does not fit its field");
    bytes_.resize(bytes_.size() + width);
    const mp_limb_t* limbs = mpz_limbs_read(value.get_mpz_t());
    std::uint8_t* end = bytes_.data() + bytes_.size();
    for (std::size_t i = 0; i < used; ++i) {
        *--end = static_cast<std::uint8_t>(limbs[i / limb_bytes] >> (8 * (i % limb_bytes)));
    }
    return *this;
}

Writer& Writer::sized(ByteView bytes) {
    return u32(bytes.size()).raw(bytes);
}

Writer& Writer::integer(const Integer& value) {
    const std::size_t width = bytes_for_bits(bit_length(value));
    return u32(width).fixed(value, width);
}

ByteView Reader::raw(std::size_t size) {
    require(size <= rest_.size(), ErrorCode::malformed, "the data ends too early");
    const ByteView taken = rest_.first(size);
    rest_ = rest_.subspan(size);
    return taken;
}

std::uint8_t Reader::u8() {
    return raw(1)[0];
}

std::uint32_t Reader::u32() {
    std::uint32_t value = 0;
    for (const std::uint8_t byte : raw(4)) {
        value = value << 8U | byte;
    }
    return value;
}

std::uint64_t Reader::u64() {
    const std::uint64_t high = u32();
    return high << 32U | u32();
}

Integer Reader::fixed(std::size_t width) {
    return integer_from_bytes(raw(width));
}

Integer Reader::below(const Integer& bound) {
    Integer value = fixed(bytes_below(bound));
    require(value < bound, ErrorCode::malformed, "a number is outside its range");
    return value;
}

ByteView Reader::sized() {
    return raw(u32());
}

Integer Reader::integer(std::size_t most_bits) {
    const ByteView bytes = sized();
    require(bytes.empty() || bytes[0] != 0, ErrorCode::malformed, "a number is padded with zeros");
    Integer value = integer_from_bytes(bytes);
    require(bit_length(value) <= most_bits, ErrorCode::malformed, "a number is too long");
    return value;
}

void Reader::finish() const {
    require(rest_.empty(), ErrorCode::malformed, "the data goes on past its end");
}

} // namespace ciphertally
