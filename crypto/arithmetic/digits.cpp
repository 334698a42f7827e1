#include "crypto/arithmetic/digits.hpp"

#include <algorithm>

namespace ciphertally {

std::uint32_t bits_at(const Integer& x, std::size_t position, std::size_t width) {
    const auto limb = static_cast<mp_size_t>(position / GMP_NUMB_BITS);
    const std::size_t offset = position % GMP_NUMB_BITS;
    mp_limb_t bits = mpz_getlimbn(x.get_mpz_t(), limb) >> offset;
    if (offset + width > GMP_NUMB_BITS) {
        bits |= mpz_getlimbn(x.get_mpz_t(), limb + 1) << (GMP_NUMB_BITS - offset);
    }
    return bits & ((mp_limb_t{1} << width) - 1);
}

std::vector<Digit> window_digits(const Integer& x, std::span<const std::size_t> edges, bool is_signed) {
    const std::size_t length = bit_length(x);
    std::vector<Digit> digits;
    std::int32_t carry = 0;
    for (std::size_t i = 0; i + 1 < edges.size() && edges[i] <= length; ++i) {
        const std::size_t width = edges[i + 1] - edges[i];
        std::int32_t value = static_cast<std::int32_t>(bits_at(x, edges[i], width)) + carry;
        carry = is_signed && value > (1 << (width - 1)) ? 1 : 0;
        value -= carry << width;
        if (value != 0) {
            digits.push_back({static_cast<std::uint32_t>(edges[i]), value});
        }
    }
    return digits;
}

std::int32_t booth_digit(const Integer& x, std::size_t position, std::size_t width) {
    const auto bits =
        static_cast<std::int32_t>(position == 0 ? bits_at(x, 0, width) << 1U : bits_at(x, position - 1, width + 1));
    return ((bits + 1) >> 1) - ((bits >> width) << width);
}

std::vector<Digit> sliding_digits(const Integer& x, std::size_t width, bool is_signed) {
    const std::size_t length = bit_length(x);
    std::vector<Digit> digits;
    std::int32_t carry = 0;
    for (std::size_t position = 0; position < length || carry != 0;) {
        std::int32_t value = static_cast<std::int32_t>(bits_at(x, position, width)) + carry;
        if (value % 2 == 0) {
            ++position; // The bit equals the carry, so the carry moves up unchanged.
            continue;
        }
        carry = is_signed && value > (1 << (width - 1)) ? 1 : 0;
        value -= carry << width;
        digits.push_back({static_cast<std::uint32_t>(position), value});
        position += width;
    }
    return digits;
}

std::vector<std::array<int, 2>> joint_sparse_form(const Integer& x, const Integer& y) {
    const std::size_t length = std::max(bit_length(x), bit_length(y));
    std::vector<std::array<int, 2>> columns;
    std::array<int, 2> carry = {0, 0};
    for (std::size_t position = 0; position < length || carry[0] + carry[1] != 0; ++position) {
        const std::array<int, 2> low = {(static_cast<int>(bits_at(x, position, 3)) + carry[0]) % 8,
                                        (static_cast<int>(bits_at(y, position, 3)) + carry[1]) % 8};
        std::array<int, 2>& column = columns.emplace_back();
        for (std::size_t row = 0; row < 2; ++row) {
            if (low[row] % 2 == 1) {
                const bool flip = (low[row] == 3 || low[row] == 5) && low[1 - row] % 4 == 2;
                column[row] = (2 - low[row] % 4) * (flip ? -1 : 1);
            }
            if (2 * carry[row] == 1 + column[row]) {
                carry[row] = 1 - carry[row];
            }
        }
    }
    return columns;
}

} // namespace ciphertally
