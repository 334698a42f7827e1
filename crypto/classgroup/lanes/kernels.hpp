#pragma once

#include "crypto/classgroup/packed_form.hpp"

// The boundary between portable code and code for one instruction set. avx2.cpp and avx512.cpp each compile the
// templates of this folder's other headers, but for dispatch.hpp, for their own vectors. So this header includes all
// that those need: whatever they included themselves would be compiled for that instruction set too.
#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <cstring>
#include <numeric>
#include <utility>

#ifdef __FAST_MATH__
#error "The lanes compute exactly with doubles, which -ffast-math would break"
#endif

namespace ciphertally::classgroup::lanes {

inline constexpr int limb_bits = 24;
inline constexpr double limb_base = 1 << limb_bits;

/// A leading coefficient may be this many bits shorter than sqrt|Δ| and still go through the lanes.
inline constexpr int slack_bits = 24;

/// What the kernels know of a group.
struct Setting {
    PackedLayout layout;
    int root_bits = 0;             ///< sqrt|Δ| is below 2^root_bits.
    int limbs = 0;                 ///< Enough for such a number, with its sign.
    double root = 0;               ///< sqrt|Δ| / limb_base^(limbs - 1).
    std::vector<double> magnitude; ///< The limbs of |Δ|.
    int capacity = 0;              ///< The limbs that each working number has room for.
};

inline constexpr int working_numbers = 15;

/// In smaller groups the terms that an expansion's margins neglect could matter.
inline constexpr int least_root_bits_to_expand = 192;

enum class Operation { multiply, square };

/// A compressed form, in the notation of compression.hpp.
struct Expansion {
    Group::Word* form; ///< Packed, with t/g in the place of |b|.
    double g;
    double high_part_of_b;
    bool s_is_negative;
};

struct Kernel {
    std::size_t lanes;
    /// Takes from one product to `lanes` of them, with leading coefficients of at least 2^(root_bits - slack_bits).
    /// The workspace is aligned to 64 bytes and has working_numbers·capacity·lanes doubles. Returns a bit for each
    /// product that it has finished; it leaves the others untouched.
    std::uint32_t (*run)(const Setting&, Operation, std::span<const Group::Product>, void* workspace);
    /// Likewise puts |b| in place. With h half of root_bits, rounded up, t/g must be at least 2^(h - slack_bits) and t
    /// below 2^h. g and the high part of b must be below 2^23, and root_bits at least least_root_bits_to_expand.
    std::uint32_t (*expand)(const Setting&, std::span<const Expansion>, void* workspace);
};

/// From the narrowest to the widest. Empty where the build is not for x86-64.
[[nodiscard]] std::span<const Kernel> avx2_kernels();
[[nodiscard]] std::span<const Kernel> avx512_kernels();

} // namespace ciphertally::classgroup::lanes
