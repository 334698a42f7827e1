#pragma once

#include <filesystem>
#include <functional>
#include <span>
#include <string>

namespace ciphertally::input {

/// Fills as much of the buffer as there are bytes left, and returns how many.
using ByteSource = std::function<std::size_t(std::span<char> buffer)>;

/// Refuses a folder, a pipe, and a file that is missing, unreadable or too long.
[[nodiscard]] ByteSource bytes_of_file(const std::filesystem::path& file);

[[nodiscard]] ByteSource bytes_in_memory(std::string bytes);

} // namespace ciphertally::input
