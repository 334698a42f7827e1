#pragma once

#include "app/import/cast_votes/cast_votes.hpp"
#include "app/model/electorate.hpp"

#include <functional>

namespace ciphertally {

/// The voters of a mock election, and how each of them votes.
struct MockVotes {
    Definition definition;
    Roll roll;
    /// The marks of a voter of the roll: the same on every call, from any thread.
    std::function<Marks(std::size_t voter)> marks_of;
    std::vector<std::string> warnings;
};

/// One contest, in which each voter picks exactly `choose` options, some more popular than others.
[[nodiscard]] MockVotes made_up_votes(std::uint64_t voters, std::size_t options, std::size_t choose);

/// The ballots of a past election, each cast by a voter of its own.
[[nodiscard]] MockVotes replayed_votes(CastVotes votes);

/// The totals of every option, by plain addition.
[[nodiscard]] std::vector<std::uint64_t> plain_count(const MockVotes& votes);

} // namespace ciphertally
