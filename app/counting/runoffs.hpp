#pragma once

#include "app/counting/pairs.hpp"

namespace ciphertally {

/// Option i is the bit worth 2^i.
using OptionSet = std::uint32_t;

[[nodiscard]] constexpr OptionSet only(std::size_t option) {
    return OptionSet{1} << option;
}

/// Rising.
[[nodiscard]] std::vector<std::size_t> members_of(OptionSet set);

/// A count in which only some options stand, and each ballot goes to the one of them that it puts first.
struct RunoffRound {
    OptionSet standing = 0;
    std::vector<std::uint64_t> counts; ///< For every option, and 0 for those that do not stand.
    std::uint64_t exhausted = 0;       ///< The weight of the ballots that prefer none of those standing.
    OptionSet lowest = 0;              ///< They go out, or tie for going out. None once an option has a majority.
};

/// One way to settle a tie for going out, and who can then win.
struct RunoffBranch {
    std::size_t out = 0;
    OptionSet winners = 0;
};

struct Runoff {
    std::vector<RunoffRound> rounds;
    std::vector<RunoffBranch> branches; ///< If the last round ends in a tie.
    std::vector<Placing> placings;
};

/// Indexed by a set of two or more options, and then by any option: the weight of its first choices within that set.
using FirstChoices = std::vector<std::vector<std::uint64_t>>;

/// A tie for going out is followed down every branch. The rounds go on past it only if the tied options are the next
/// to go out in every branch, so that each round shown is one that every branch holds.
[[nodiscard]] Runoff instant_runoff(const FirstChoices& first_choices);

/// The two highest scores meet. There is a round for each two options that equal scores could bring to that runoff.
[[nodiscard]] Runoff star_runoff(std::span<const std::uint64_t> scores, const PairTable& pairs, std::uint64_t weight);

} // namespace ciphertally
