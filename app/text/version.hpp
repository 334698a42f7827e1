#pragma once

#include <string_view>

namespace ciphertally {

/// "1.1.0".
[[nodiscard]] std::string_view program_version();

} // namespace ciphertally
