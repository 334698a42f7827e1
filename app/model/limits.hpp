#pragma once

#include "app/text/names.hpp"

#include <cstddef>
#include <cstdint>

/// The most that CipherTally takes. Past any of these comes a refusal that names the limit.
namespace ciphertally::limits {

inline constexpr std::uint64_t voters = 100'000'000;
inline constexpr std::uint64_t total_weight = 1'000'000'000'000;
inline constexpr std::size_t contests = 1'000;
inline constexpr std::size_t options = 5'000;     ///< In all contests together.
inline constexpr std::size_t ranked_options = 30; ///< In a contest whose ballots compare every two options.
inline constexpr std::size_t runoff_options = 8;  ///< In an instant runoff, whose ballots double with each option.
inline constexpr std::uint32_t star_score = 5;
inline constexpr std::size_t styles = 2'000;
inline constexpr std::uint32_t mark = 1'000'000;       ///< For one option.
inline constexpr std::uint32_t contest_max = 1U << 30; ///< For the sum of a contest's marks.
inline constexpr std::size_t name_bytes = most_name_bytes;
inline constexpr std::size_t description_bytes = 10'000;
inline constexpr std::uint32_t denominator = 1'000'000;   ///< Of a majority or a quorum.
inline constexpr std::uint64_t money = 1'000'000'000'000; ///< A budget, or a project's cost.
inline constexpr std::uint64_t new_codes = 10'000;
inline constexpr std::size_t revisions = 100;
inline constexpr std::size_t trustees = 9;
inline constexpr std::size_t line_bytes = 32U << 20; ///< A line of a record or of an imported file.
inline constexpr std::size_t json_depth = 32;
inline constexpr std::uint64_t file_bytes = 64ULL << 30; ///< An imported file.
inline constexpr std::size_t columns = 20'000;
inline constexpr std::size_t cast_marks = 100'000'000; ///< In all the different ballots of a cast-vote file.

} // namespace ciphertally::limits
