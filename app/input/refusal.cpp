#include "app/input/refusal.hpp"

#include <fmt/core.h>

namespace ciphertally::input {

void refuse_at_line(std::uint64_t line, const std::string& cause) {
    refuse(line_name(line) + ": " + cause);
}

std::string line_name(std::uint64_t line) {
    return fmt::format("line {}", line);
}

std::string row_name(std::uint64_t row) {
    return fmt::format("row {}", row);
}

} // namespace ciphertally::input
