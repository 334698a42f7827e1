#pragma once

#include <string_view>
#include <vector>

namespace ciphertally {

/// The instruction sets that batch arithmetic may use, from least to most.
enum class VectorLevel { portable, avx2, ifma };

[[nodiscard]] std::string_view name_of(VectorLevel level);

/// The levels that this processor has, from least to most.
[[nodiscard]] std::vector<VectorLevel> supported_vector_levels();

/// The processor's best level, capped by the environment variable CIPHERTALLY_VECTOR.
[[nodiscard]] VectorLevel vector_level();

} // namespace ciphertally
