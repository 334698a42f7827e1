#pragma once

#include "app/text/message.hpp"
#include "crypto/schemes/laboratory.hpp"

// Integers of any length, as people type and read them.

namespace ciphertally::lab {

inline constexpr std::size_t most_digits = 100'000;

/// Decimal digits with an optional minus. Throws ErrorCode::invalid_input, saying what is wrong with `what`.
[[nodiscard]] Integer parse_integer(std::string_view text, const Message& what);

/// The same, for one that is not negative.
[[nodiscard]] Integer parse_natural(std::string_view text, const Message& what);

/// "1234", or past `most` digits "1234…6789".
[[nodiscard]] std::string decimal(const Integer& number, std::size_t most = most_digits);

/// "1234", or a form as "(2, -1, 3)".
[[nodiscard]] std::string decimal(const Numbers& numbers, std::size_t most = most_digits);

/// Its elements, with a semicolon between them.
[[nodiscard]] std::string decimal(const PublicKey& key, const Ciphertext& ciphertext, std::size_t most = most_digits);

} // namespace ciphertally::lab
