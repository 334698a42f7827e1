#pragma once

#include "app/counting/seats.hpp"

#include <optional>

namespace ciphertally {

/// Row i, column j: the weight of the ballots that put option i above option j.
using PairTable = std::vector<std::vector<std::uint64_t>>;

/// A point for each option that a ballot puts lower: the sums of the rows.
[[nodiscard]] std::vector<std::uint64_t> borda_points(const PairTable& pairs);

/// The option that more ballots put above than below each other one, if there is such a Condorcet winner.
[[nodiscard]] std::optional<std::size_t> beats_every_other(const PairTable& pairs);

struct SchulzeOrder {
    std::vector<std::size_t> places; ///< 1, and one more for each option that beats it.
    std::vector<Placing> placings;
};

/// By winning votes. Nobody takes a seat if no ballot has a preference.
[[nodiscard]] SchulzeOrder schulze_order(const PairTable& pairs, std::size_t seats);

} // namespace ciphertally
