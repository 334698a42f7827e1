#include "crypto/arithmetic/vector_level.hpp"

#include "crypto/arithmetic/error.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

namespace ciphertally {
namespace {

constexpr std::array<std::string_view, 3> names = {"portable", "avx2", "ifma"};

} // namespace

std::string_view name_of(VectorLevel level) {
    return names.at(static_cast<std::size_t>(level));
}

std::vector<VectorLevel> supported_vector_levels() {
    std::vector<VectorLevel> levels = {VectorLevel::portable};
#if defined(__x86_64__)
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma")) {
        levels.push_back(VectorLevel::avx2);
        if (__builtin_cpu_supports("avx512ifma") && __builtin_cpu_supports("avx512dq") &&
            __builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("avx512bw") &&
            __builtin_cpu_supports("avx512cd")) {
            levels.push_back(VectorLevel::ifma);
        }
    }
#endif
    return levels;
}

VectorLevel vector_level() {
    const VectorLevel best = supported_vector_levels().back();
    const char* cap = std::getenv("CIPHERTALLY_VECTOR");
    if (cap == nullptr || *cap == '\0') {
        return best;
    }
    const auto* found = std::ranges::find(names, std::string_view(cap));
    require(found != names.end(), ErrorCode::invalid_input, "CIPHERTALLY_VECTOR must be portable, avx2 or ifma");
    return std::min(best, static_cast<VectorLevel>(found - names.begin()));
}

} // namespace ciphertally
