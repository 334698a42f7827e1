#pragma once

#include "app/model/method.hpp"

namespace ciphertally {

/// Gives the encoding new bits that sum to any number from 0 to `top`, and to no other. Returns their terms.
[[nodiscard]] std::vector<VoteEncoding::Term> add_number(VoteEncoding& encoding, std::uint64_t top);

/// The values of such bits.
void append_bits(std::vector<bool>& bits, std::uint64_t value, std::uint64_t top);

void append_terms(VoteEncoding::Rule& rule, std::span<const VoteEncoding::Term> terms, std::int64_t factor = 1);

} // namespace ciphertally
