#pragma once

#include "crypto/arithmetic/bytes.hpp"

#include <optional>

// Numbers as people read and type them, whatever the locale.

namespace ciphertally {

/// "29,988".
[[nodiscard]] std::string with_commas(std::uint64_t number);

/// To about three digits: "0.0312", "12.3", "1,250,000".
[[nodiscard]] std::string number_text(double number);

/// "41.7%", rounded to the nearest tenth, with a half going up. Of nothing, it is "0.0%".
[[nodiscard]] std::string percent_text(std::uint64_t part, std::uint64_t whole);
/// "850 ns", "12.3 µs", "1.50 s", "4.2 min", "3.1 h", "12 days".
[[nodiscard]] std::string duration_text(double seconds);

/// "384 B", "2.41 kB", "1.20 GB", in powers of 1000.
[[nodiscard]] std::string size_text(std::uint64_t bytes);

/// The two numbers of "3/5".
[[nodiscard]] std::optional<std::pair<std::size_t, std::size_t>> parse_fraction(std::string_view text);

/// 64 hexadecimal digits in either case, with any spaces and hyphens between them.
[[nodiscard]] std::optional<Digest> parse_hash(std::string_view text);

} // namespace ciphertally
