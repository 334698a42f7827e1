#include "crypto/classgroup/lanes/kernels.hpp"

#if defined(__x86_64__)
#include <immintrin.h>

#if defined(__clang__)
#pragma clang attribute push(__attribute__((target("avx2,fma"))), apply_to = function)
#else
#pragma GCC push_options
#pragma GCC target("avx2,fma")
#endif

#include "crypto/classgroup/lanes/expansion.hpp"
#include "crypto/classgroup/lanes/nucomp.hpp"

namespace ciphertally::classgroup::lanes {
namespace {

struct Avx2 {
    using Vector [[gnu::vector_size(32)]] = double;
    using Words [[gnu::vector_size(32)]] = std::uint64_t;
    static constexpr int registers = 16;

    CIPHERTALLY_INLINE static Vector nearest(Vector x) {
        return _mm256_round_pd(x, _MM_FROUND_TO_NEAREST_INT | _MM_FROUND_NO_EXC);
    }
    CIPHERTALLY_INLINE static Vector root(Vector x) { return _mm256_sqrt_pd(x); }
    CIPHERTALLY_INLINE static Vector plus_product(Vector sum, Vector x, Vector y) { return _mm256_fmadd_pd(x, y, sum); }
    CIPHERTALLY_INLINE static Vector minus_product(Vector sum, Vector x, Vector y) {
        return _mm256_fnmadd_pd(x, y, sum);
    }
    CIPHERTALLY_INLINE static bool any(Words bits) {
        const auto words = reinterpret_cast<__m256i>(bits);
        return _mm256_testz_si256(words, words) == 0;
    }
};

template <int Vectors>
constexpr Kernel kernel = {Reals<Avx2, Vectors>::lanes, LaneComposer<Reals<Avx2, Vectors>>::run,
                           LaneExpander<Reals<Avx2, Vectors>>::run};

constexpr std::array kernels = {kernel<1>, kernel<2>, kernel<4>};

} // namespace
} // namespace ciphertally::classgroup::lanes

#if defined(__clang__)
#pragma clang attribute pop
#else
#pragma GCC pop_options
#endif
#endif

namespace ciphertally::classgroup::lanes {

std::span<const Kernel> avx2_kernels() {
#if defined(__x86_64__)
    return kernels;
#else
    return {};
#endif
}

} // namespace ciphertally::classgroup::lanes
