#pragma once

#include "app/text/escaping.hpp"
#include "app/text/numbers.hpp"

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

// Pieces of the sentences that users read.

namespace ciphertally {

/// "1 ballot", "29,988 ballots".
[[nodiscard]] std::string counted(std::uint64_t number, std::string_view noun);

/// "a", "a and b", "a, b and c".
[[nodiscard]] std::string listed(std::span<const std::string> items);

/// The lines of a description that are not empty.
[[nodiscard]] std::vector<std::string> lines_of(std::string_view text);
[[nodiscard]] std::string capitalised(std::string text);

/// An error's message as a sentence of its own: with a capital and a full stop.
[[nodiscard]] std::string as_sentence(std::string_view message);

} // namespace ciphertally
