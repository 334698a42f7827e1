#include "crypto/arithmetic/curve/secret_sums.hpp"

#include "crypto/arithmetic/curve/decaf_point.hpp"
#include "crypto/arithmetic/error.hpp"

#include <cstring>

namespace ciphertally {
namespace {

/// All ones if x = y, and otherwise 0. The compiler is kept from seeing that, or it might branch on it.
std::uint64_t mask_if_equal(std::uint32_t x, std::uint32_t y) {
    std::uint64_t mask = 0 - ((std::uint64_t{x ^ y} - 1) >> 63U);
    asm("" : "+r"(mask));
    return mask;
}

/// Overwrites `chosen` with table[number - 1], unless the number is 0. Eight chunks at a time stay in registers.
template <std::size_t ChunkBytes>
[[gnu::always_inline]] inline void scan(std::span<const Point> table, std::uint32_t number, Point& chosen) {
    using Chunk [[gnu::vector_size(ChunkBytes)]] = std::uint64_t;
    constexpr std::size_t chunks = 8;
    for (std::size_t offset = 0; offset < sizeof(Point); offset += chunks * ChunkBytes) {
        Chunk sum[chunks] = {};
        for (std::uint32_t i = 0; i <= table.size(); ++i) {
            const std::uint64_t mask = mask_if_equal(i, number);
            const auto* entry = reinterpret_cast<const std::byte*>(i == 0 ? &chosen : &table[i - 1]) + offset;
#pragma GCC unroll 8
            for (std::size_t j = 0; j < chunks; ++j) {
                Chunk chunk;
                std::memcpy(&chunk, entry + j * ChunkBytes, ChunkBytes);
                sum[j] |= chunk & mask;
            }
        }
#pragma GCC unroll 8
        for (std::size_t j = 0; j < chunks; ++j) {
            std::memcpy(reinterpret_cast<std::byte*>(&chosen) + offset + j * ChunkBytes, &sum[j], ChunkBytes);
        }
    }
}

#if defined(__x86_64__)
[[gnu::target("avx2")]] void scan_with_avx2(std::span<const Point> table, std::uint32_t number, Point& chosen) {
    scan<32>(table, number, chosen);
}
#endif

/// Booth's digit for the window from `position`: its bits as a signed number, plus the bit below, which the window
/// before took as its sign.
std::int32_t secret_digit(const Scalar& scalar, std::size_t position) {
    constexpr std::size_t width = SmallMultiples::window_bits;
    const auto byte = [&](std::size_t i) -> std::uint32_t { return i < scalar.bytes().size() ? scalar.bytes()[i] : 0; };
    const std::size_t first = position / 8;
    const std::uint32_t around = (first == 0 ? 0 : byte(first - 1)) | byte(first) << 8U | byte(first + 1) << 16U;
    const auto bits = static_cast<std::int32_t>(around >> (7 + position % 8) & ((2U << width) - 1));
    return ((bits + 1) >> 1) - ((bits >> width) << width);
}

} // namespace

FixedPoint::FixedPoint(const Point& point)
    : table_(::operator new(decaf_255_sizeof_precomputed_s, std::align_val_t{decaf_255_alignof_precomputed_s}),
             [](void* table) { ::operator delete(table, std::align_val_t{decaf_255_alignof_precomputed_s}); }) {
    decaf_255_precompute(static_cast<decaf_255_precomputed_s*>(table_.get()), DecafPoint::of(point));
}

Point FixedPoint::times(const Scalar& scalar) const {
    return DecafPoint::from(decaf_255_precomputed_scalarmul, static_cast<const decaf_255_precomputed_s*>(table_.get()),
                            DecafScalar(scalar).get());
}

SmallMultiples::SmallMultiples(const Point& point) {
    multiples_.front() = point;
    for (std::size_t i = 1; i < multiples_.size(); ++i) {
        multiples_[i] = multiples_[i - 1] + point;
    }
}

Point SmallMultiples::select(std::int32_t digit, VectorLevel level) const {
    const std::int32_t sign = digit >> 31;
    const auto size = static_cast<std::uint32_t>((digit ^ sign) - sign);

    Point chosen;
#if defined(__x86_64__)
    level == VectorLevel::portable ? scan<16>(multiples_, size, chosen) : scan_with_avx2(multiples_, size, chosen);
#else
    (void)level;
    scan<16>(multiples_, size, chosen);
#endif
    const Point opposite = -chosen;
    return DecafPoint::from(decaf_255_point_cond_sel, DecafPoint::of(chosen), DecafPoint::of(opposite),
                            static_cast<decaf_word_t>(sign));
}

Point secret_sum(std::span<const SmallMultiples* const> tables, std::span<const Scalar> scalars, std::size_t bits) {
    require(tables.size() == scalars.size(), ErrorCode::invalid_input, "each point needs its scalar");
    constexpr std::size_t width = SmallMultiples::window_bits;
    const VectorLevel level = vector_level();
    Point sum;
    for (std::size_t window = bits / width + 1; window-- > 0;) {
        for (std::size_t i = 0; i < tables.size(); ++i) {
            sum = sum + tables[i]->select(secret_digit(scalars[i], window * width), level);
        }
        for (std::size_t bit = 0; bit < width && window > 0; ++bit) {
            sum = sum.doubled();
        }
    }
    return sum;
}

} // namespace ciphertally
