#include "crypto/arithmetic/residues/montgomery.hpp"

#if defined(__x86_64__)

#include <immintrin.h>

#include <algorithm>

#if defined(__clang__)
#pragma clang attribute push(__attribute__((target("avx512f,avx512ifma"))), apply_to = function)
#else
#pragma GCC push_options
#pragma GCC target("avx512f,avx512ifma")
#endif

#include "crypto/arithmetic/residues/montgomery_lanes.hpp"

namespace ciphertally {
namespace {

/// Eight lanes of 52-bit limbs. A product of two limbs comes as its low and its high 52 bits.
class IfmaLanes {
public:
    using Vector [[gnu::vector_size(64), gnu::may_alias]] = Group::Word;
    static constexpr std::size_t count = 8;
    static constexpr std::size_t tile = 5;
    static constexpr std::size_t limbs_per_word = 1;

    /// Low and high halves are summed apart, which halves the chains of instructions that wait for each other.
    class Columns {
    public:
        [[gnu::always_inline]] Columns() : low_{}, high_{} {}

        [[gnu::always_inline]] void add_product(std::size_t i, Vector x, Vector y) {
            low_[i] = Vector(_mm512_madd52lo_epu64(__m512i(low_[i]), __m512i(x), __m512i(y)));
            high_[i] = Vector(_mm512_madd52hi_epu64(__m512i(high_[i]), __m512i(x), __m512i(y)));
        }
        [[gnu::always_inline]] void double_all() {
#pragma GCC unroll 16
            for (std::size_t i = 0; i < size; ++i) {
                low_[i] += low_[i];
                high_[i] += high_[i];
            }
        }
        [[gnu::always_inline]] Vector operator[](std::size_t i) const {
            return i == 0 ? low_[0] : i == size ? high_[size - 1] : low_[i] + high_[i - 1];
        }

    private:
        static constexpr std::size_t size = 2 * tile - 1;
        Vector low_[size];
        Vector high_[size];
    };

    explicit IfmaLanes(unsigned /*limb_bits*/) {}

    [[gnu::always_inline]] Vector limb_of(Vector x) const { return x & ((Group::Word{1} << 52) - 1); }
    [[gnu::always_inline]] Vector carry_of(Vector x) const { return x >> 52; }
    [[gnu::always_inline]] Vector low_product(Vector x, Vector y) const {
        return Vector(_mm512_madd52lo_epu64(__m512i{}, __m512i(x), __m512i(y)));
    }

    static void gather(const Group::Word* const* residues, std::size_t words, Vector* limbs) {
        for (std::size_t first = 0; first < words; first += count) {
            Vector rows[count];
#pragma GCC unroll 8
            for (std::size_t lane = 0; lane < count; ++lane) {
                rows[lane] = Vector(_mm512_loadu_si512(residues[lane] + first));
            }
            transpose(rows, limbs + first);
        }
    }

    static void scatter(const Vector* limbs, std::size_t words, Group::Word* const* residues) {
        for (std::size_t first = 0; first < words; first += count) {
            Vector rows[count];
            transpose(limbs + first, rows);
#pragma GCC unroll 8
            for (std::size_t lane = 0; lane < count; ++lane) {
                _mm512_storeu_si512(residues[lane] + first, __m512i(rows[lane]));
            }
        }
    }

private:
    /// Interleaving the two halves of a matrix rotates each entry's six index bits by one, so three times transpose it.
    [[gnu::always_inline]] static void transpose(const Vector* rows, Vector* columns) {
        Vector once[count];
        Vector twice[count];
        interleave(rows, once);
        interleave(once, twice);
        interleave(twice, columns);
    }

    [[gnu::always_inline]] static void interleave(const Vector* from, Vector* to) {
#pragma GCC unroll 4
        for (std::size_t i = 0; i < count / 2; ++i) {
            to[2 * i] = __builtin_shufflevector(from[i], from[i + 4], 0, 8, 1, 9, 2, 10, 3, 11);
            to[2 * i + 1] = __builtin_shufflevector(from[i], from[i + 4], 4, 12, 5, 13, 6, 14, 7, 15);
        }
    }
};

} // namespace

const MontgomeryKernel ifma_kernel = {IfmaLanes::count, IfmaLanes::tile, LaneKernel<IfmaLanes>::multiply,
                                      LaneKernel<IfmaLanes>::run_chains};

} // namespace ciphertally

#if defined(__clang__)
#pragma clang attribute pop
#else
#pragma GCC pop_options
#endif

#endif
