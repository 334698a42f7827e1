#pragma once

#include "app/lab/count/counted_ballots.hpp"

namespace ciphertally::lab {

/// What a cheat has to work with: everything public, and no secret.
struct Scene {
    ElectionState state;
    std::optional<CountedBallot> victim; ///< The first ballot that counts.
};

/// Sees each entry of the board in turn, and gives those that take its place.
using Forgery = std::function<std::vector<Entry>(Entry)>;

/// Something that whoever keeps the board could try.
struct Cheat {
    std::string_view name;
    const Reason<0>* title;
    const Reason<0>* story;
    Phase earliest = Phase::open;
    bool needs_ballot = true;
    bool mends_chain = true;
    bool voter_looks = false; ///< Whether the victim asks the audit for their tracking code.
    Forgery (*prepare)(const Scene& scene, const Progress& progress) = nullptr;

    /// Why it cannot be tried here, if it cannot.
    [[nodiscard]] std::optional<Message> obstacle(const Scene& scene) const;
};

/// From the crude to the careful.
[[nodiscard]] std::span<const Cheat> all_cheats();

} // namespace ciphertally::lab
