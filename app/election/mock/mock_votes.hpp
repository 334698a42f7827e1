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
    std::optional<Reading> reading; ///< Of the file that the votes come from.
};

/// Voters who find some options more to their liking than others. Under `points` and `budget` each picks exactly
/// `choose` of them, and otherwise ranks or scores so many. Without it they pick one, or go as far down as they like.
[[nodiscard]] MockVotes made_up_votes(std::uint64_t voters, std::size_t options, std::optional<std::size_t> choose);

/// The same voters, with a contest for each method.
[[nodiscard]] MockVotes made_up_votes(std::uint64_t voters, std::size_t options, std::optional<std::size_t> choose,
                                      std::span<const Method> methods);

/// The ballots of a past election, each cast by a voter of its own.
[[nodiscard]] MockVotes replayed_votes(CastVotes votes);

/// A file's ballots, with a contest for each method. With no method it is counted by its own rules, or first choices.
[[nodiscard]] MockVotes replayed_votes(const std::filesystem::path& file, std::span<const Method> methods,
                                       const ReadingChoices& choices, Progress& progress);

/// One ballot that has the only contest of each part, named for its method. The parts have the same roll.
[[nodiscard]] MockVotes side_by_side(std::vector<MockVotes> parts);

} // namespace ciphertally
