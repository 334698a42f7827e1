#pragma once

#include <cstddef>
#include <cstdint>

namespace ciphertally::workbook_limits {

inline constexpr std::uint64_t file_bytes = 256U << 20;
inline constexpr std::size_t parts = 10'000;
inline constexpr std::size_t sheets = 250;
inline constexpr std::uint64_t rows = 1U << 20;
inline constexpr std::size_t cell_bytes = 1U << 17;
inline constexpr std::size_t styles = 100'000;
inline constexpr std::size_t shared_text_bytes = 128U << 20;
inline constexpr std::size_t parser_bytes = 8U << 20;

// The parts that are read may unpack to so many times the file's size, within these bounds.
inline constexpr std::uint64_t growth = 200;
inline constexpr std::uint64_t least_allowance = 64U << 20;
inline constexpr std::uint64_t most_allowance = 2ULL << 30;

} // namespace ciphertally::workbook_limits
