#include "crypto/arithmetic/bytes.hpp"

#include "crypto/arithmetic/error.hpp"

#include <sodium.h>

#include <algorithm>

namespace ciphertally {
namespace {

constexpr std::string_view hex_digits = "0123456789abcdef";
constexpr std::string_view base64_digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
constexpr std::uint8_t no_digit = 0xff;

constexpr std::array<std::uint8_t, 256> values_of(std::string_view digits) {
    std::array<std::uint8_t, 256> values{};
    values.fill(no_digit);
    for (std::size_t i = 0; i < digits.size(); ++i) {
        values[static_cast<std::uint8_t>(digits[i])] = static_cast<std::uint8_t>(i);
    }
    return values;
}

/// Reads digits of `width` bits each, most significant first. Bits left over must be zero.
Bytes read_digits(std::string_view text, const std::array<std::uint8_t, 256>& values, unsigned width,
                  const char* complaint) {
    Bytes bytes(text.size() * width / 8);
    std::uint8_t* next = bytes.data();
    unsigned pending = 0;
    unsigned pending_bits = 0;
    for (const std::uint8_t digit : bytes_of(text)) {
        require(values[digit] != no_digit, ErrorCode::malformed, complaint);
        pending = pending << width | values[digit];
        pending_bits += width;
        if (pending_bits >= 8) {
            pending_bits -= 8;
            *next++ = static_cast<std::uint8_t>(pending >> pending_bits);
        }
    }
    require(pending_bits < width && pending % (1U << pending_bits) == 0, ErrorCode::malformed, complaint);
    return bytes;
}

std::string write_digits(ByteView bytes, std::string_view digits, unsigned width) {
    std::string text((bytes.size() * 8 + width - 1) / width, digits[0]);
    char* next = text.data();
    const unsigned mask = (1U << width) - 1;
    unsigned pending = 0;
    unsigned pending_bits = 0;
    for (const std::uint8_t byte : bytes) {
        pending = pending << 8U | byte;
        for (pending_bits += 8; pending_bits >= width; pending_bits -= width) {
            *next++ = digits[pending >> (pending_bits - width) & mask];
        }
    }
    if (pending_bits > 0) {
        *next = digits[pending << (width - pending_bits) & mask];
    }
    return text;
}

// Selects libsodium's fastest code for this processor and opens the random source.
[[maybe_unused]] const int sodium_is_ready = sodium_init();

} // namespace

void wipe(void* memory, std::size_t size) noexcept {
    sodium_memzero(memory, size);
}

ByteView bytes_of(std::string_view text) {
    return {reinterpret_cast<const std::uint8_t*>(text.data()), text.size()};
}

std::string_view text_of(ByteView bytes) {
    return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

Digest sha256(ByteView bytes) {
    Digest digest{};
    crypto_hash_sha256(digest.data(), bytes.data(), bytes.size());
    return digest;
}

std::string to_hex(ByteView bytes) {
    return write_digits(bytes, hex_digits, 4);
}

Bytes from_hex(std::string_view text) {
    static constexpr auto values = values_of(hex_digits);
    return read_digits(text, values, 4, "a value is not lower-case hexadecimal");
}

Digest digest_from_hex(std::string_view text) {
    Digest digest{};
    require(text.size() == 2 * digest.size(), ErrorCode::malformed, "a hash or key does not have 64 hex digits");
    std::ranges::copy(from_hex(text), digest.begin());
    return digest;
}

// libsodium's base64 is constant-time, and so slow that it shows in an audit's profile. Only public data comes here.
std::string to_base64(ByteView bytes) {
    std::string text = write_digits(bytes, base64_digits, 6);
    text.append((4 - text.size() % 4) % 4, '=');
    return text;
}

Bytes from_base64(std::string_view text) {
    static constexpr auto values = values_of(base64_digits);
    const char* complaint = "a value is not canonical base64";
    require(text.size() % 4 == 0, ErrorCode::malformed, complaint);
    for (int padding = 0; padding < 2 && text.ends_with('='); ++padding) {
        text.remove_suffix(1);
    }
    return read_digits(text, values, 6, complaint);
}

} // namespace ciphertally
