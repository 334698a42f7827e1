#include "crypto/classgroup/lanes/kernels.hpp"

#if defined(__x86_64__)
#include <immintrin.h>

#if defined(__clang__)
#pragma clang attribute push(__attribute__((target("avx512f,avx512dq,avx2,fma"))), apply_to = function)
#else
#pragma GCC push_options
#pragma GCC target("avx512f,avx512dq,avx2,fma")
#endif

#include "crypto/classgroup/lanes/expansion.hpp"
#include "crypto/classgroup/lanes/nucomp.hpp"

namespace ciphertally::classgroup::lanes {
namespace {

struct Avx512 {
    using Vector [[gnu::vector_size(64)]] = double;
    using Words [[gnu::vector_size(64)]] = std::uint64_t;
    static constexpr int registers = 32;

    CIPHERTALLY_INLINE static Vector nearest(Vector x) { return (x + 0x1.8p52) - 0x1.8p52; }
    CIPHERTALLY_INLINE static Vector root(Vector x) { return _mm512_maskz_sqrt_pd(0xff, x); }
    CIPHERTALLY_INLINE static Vector plus_product(Vector sum, Vector x, Vector y) { return _mm512_fmadd_pd(x, y, sum); }
    CIPHERTALLY_INLINE static Vector minus_product(Vector sum, Vector x, Vector y) {
        return _mm512_fnmadd_pd(x, y, sum);
    }
    CIPHERTALLY_INLINE static bool any(Words bits) {
        const auto words = reinterpret_cast<__m512i>(bits);
        return _mm512_test_epi64_mask(words, words) != 0;
    }
};

template <int Vectors>
constexpr Kernel kernel = {Reals<Avx512, Vectors>::lanes, LaneComposer<Reals<Avx512, Vectors>>::run,
                           LaneExpander<Reals<Avx512, Vectors>>::run};

constexpr std::array kernels = {kernel<1>, kernel<2>, kernel<3>, kernel<4>};

} // namespace
} // namespace ciphertally::classgroup::lanes

#if defined(__clang__)
#pragma clang attribute pop
#else
#pragma GCC pop_options
#endif
#endif

namespace ciphertally::classgroup::lanes {

std::span<const Kernel> avx512_kernels() {
#if defined(__x86_64__)
    return kernels;
#else
    return {};
#endif
}

} // namespace ciphertally::classgroup::lanes
