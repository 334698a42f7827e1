#include "crypto/arithmetic/residues/montgomery.hpp"

#if defined(__x86_64__)

#include <immintrin.h>

#include <algorithm>

#if defined(__clang__)
#pragma clang attribute push(__attribute__((target("avx2"))), apply_to = function)
#else
#pragma GCC push_options
#pragma GCC target("avx2")
#endif

#include "crypto/arithmetic/residues/montgomery_lanes.hpp"

namespace ciphertally {
namespace {

/// Four lanes of limbs of 26 to 29 bits, whose products fit a lane with room for the sum of a column.
class Avx2Lanes {
public:
    using Vector [[gnu::vector_size(32), gnu::may_alias]] = Group::Word;
    static constexpr std::size_t count = 4;
    static constexpr std::size_t tile = 4;
    static constexpr std::size_t limbs_per_word = 2;

    class Columns {
    public:
        [[gnu::always_inline]] Columns() : sums_{} {}

        [[gnu::always_inline]] void add_product(std::size_t i, Vector x, Vector y) {
            Vector sum = sums_[i] + product(x, y);
            asm(""
                : "+x"(
                    sum)); // Keeps the compiler from regrouping a tile's sums, which needs more registers than exist.
            sums_[i] = sum;
        }
        [[gnu::always_inline]] void double_all() {
#pragma GCC unroll 16
            for (Vector& sum : sums_) {
                sum += sum;
            }
        }
        [[gnu::always_inline]] Vector operator[](std::size_t i) const { return i < size ? sums_[i] : Vector{}; }

    private:
        static constexpr std::size_t size = 2 * tile - 1;
        Vector sums_[size];
    };

    explicit Avx2Lanes(unsigned limb_bits) : bits_(Vector{} + limb_bits), mask_(((Vector{} + 1) << bits_) - 1) {}

    [[gnu::always_inline]] Vector limb_of(Vector x) const { return x & mask_; }
    [[gnu::always_inline]] Vector carry_of(Vector x) const { return x >> bits_; }
    [[gnu::always_inline]] Vector low_product(Vector x, Vector y) const { return product(x, y) & mask_; }

    /// An even limb keeps its neighbour in the upper half of the lane, which multiplications ignore.
    static void gather(const Group::Word* const* residues, std::size_t words, Vector* limbs) {
        for (std::size_t first = 0; first < words; first += count) {
            Vector rows[count];
#pragma GCC unroll 4
            for (std::size_t lane = 0; lane < count; ++lane) {
                rows[lane] = Vector(_mm256_loadu_si256(reinterpret_cast<const __m256i*>(residues[lane] + first)));
            }
            transpose(rows);
#pragma GCC unroll 4
            for (std::size_t i = 0; i < count; ++i) {
                limbs[2 * (first + i)] = rows[i];
                limbs[2 * (first + i) + 1] = rows[i] >> 32;
            }
        }
    }

    static void scatter(const Vector* limbs, std::size_t words, Group::Word* const* residues) {
        for (std::size_t first = 0; first < words; first += count) {
            Vector rows[count];
#pragma GCC unroll 4
            for (std::size_t i = 0; i < count; ++i) {
                rows[i] = limbs[2 * (first + i)] | limbs[2 * (first + i) + 1] << 32;
            }
            transpose(rows);
#pragma GCC unroll 4
            for (std::size_t lane = 0; lane < count; ++lane) {
                _mm256_storeu_si256(reinterpret_cast<__m256i*>(residues[lane] + first), __m256i(rows[lane]));
            }
        }
    }

private:
    [[gnu::always_inline]] static Vector product(Vector x, Vector y) {
        return Vector(_mm256_mul_epu32(__m256i(x), __m256i(y)));
    }

    [[gnu::always_inline]] static void transpose(Vector* rows) {
        const Vector even_top = __builtin_shufflevector(rows[0], rows[1], 0, 4, 2, 6);
        const Vector odd_top = __builtin_shufflevector(rows[0], rows[1], 1, 5, 3, 7);
        const Vector even_bottom = __builtin_shufflevector(rows[2], rows[3], 0, 4, 2, 6);
        const Vector odd_bottom = __builtin_shufflevector(rows[2], rows[3], 1, 5, 3, 7);
        rows[0] = __builtin_shufflevector(even_top, even_bottom, 0, 1, 4, 5);
        rows[1] = __builtin_shufflevector(odd_top, odd_bottom, 0, 1, 4, 5);
        rows[2] = __builtin_shufflevector(even_top, even_bottom, 2, 3, 6, 7);
        rows[3] = __builtin_shufflevector(odd_top, odd_bottom, 2, 3, 6, 7);
    }

    Vector bits_;
    Vector mask_;
};

} // namespace

const MontgomeryKernel avx2_kernel = {Avx2Lanes::count, Avx2Lanes::tile, LaneKernel<Avx2Lanes>::multiply,
                                      LaneKernel<Avx2Lanes>::run_chains};

} // namespace ciphertally

#if defined(__clang__)
#pragma clang attribute pop
#else
#pragma GCC pop_options
#endif

#endif
