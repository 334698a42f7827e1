#include "app/model/methods/small_numbers.hpp"

namespace ciphertally {
namespace {

/// 1, 2, 4, ... and a last one that brings their sum to `top`: the subsets sum to exactly 0..top.
std::vector<std::uint64_t> coefficients(std::uint64_t top) {
    std::vector<std::uint64_t> values;
    for (std::uint64_t next = 1; top > 0; next *= 2) {
        values.push_back(std::min(next, top));
        top -= values.back();
    }
    return values;
}

} // namespace

std::vector<VoteEncoding::Term> add_number(VoteEncoding& encoding, std::uint64_t top) {
    std::vector<VoteEncoding::Term> terms;
    for (const std::uint64_t coefficient : coefficients(top)) {
        terms.push_back({encoding.bits++, static_cast<std::int64_t>(coefficient)});
    }
    return terms;
}

void append_bits(std::vector<bool>& bits, std::uint64_t value, std::uint64_t top) {
    const std::vector<std::uint64_t> weights = coefficients(top);
    if (weights.empty()) {
        return;
    }
    const bool uses_last = value > top - weights.back();
    value -= uses_last ? weights.back() : 0;
    for (std::size_t i = 0; i + 1 < weights.size(); ++i) {
        bits.push_back((value >> i & 1U) != 0);
    }
    bits.push_back(uses_last);
}

void append_terms(VoteEncoding::Rule& rule, std::span<const VoteEncoding::Term> terms, std::int64_t factor) {
    for (const VoteEncoding::Term& term : terms) {
        rule.terms.push_back({term.bit, factor * term.coefficient});
    }
}

} // namespace ciphertally
