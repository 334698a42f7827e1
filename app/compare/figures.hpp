#pragma once

#include <cstdint>
#include <string>

// Measured figures as people read them, to about three digits.

namespace ciphertally {

/// "850 ns", "12.3 µs", "1.50 s", "4.2 min", "3.1 h", "12 days".
[[nodiscard]] std::string duration_text(double seconds);

/// "384 B", "2.41 kB", "1.20 GB", in powers of 1000.
[[nodiscard]] std::string size_text(std::uint64_t bytes);

/// "0.0312", "12.3", "1,250,000".
[[nodiscard]] std::string number_text(double number);

} // namespace ciphertally
