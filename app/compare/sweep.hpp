#pragma once

#include "app/compare/estimate.hpp"
#include "app/compare/trial.hpp"

// How an election grows with its voters or its options, under each of several schemes.

namespace ciphertally {

enum class Swept { voters, options };

/// Elections of one contest, in which every voter picks one option.
struct SweepRequest {
    std::vector<Choice> choices; ///< All at one level.
    Swept swept = Swept::voters;
    std::uint64_t voters = trial_voters; ///< Of these two, the swept one is ignored.
    std::size_t options = default_ballot_options;
    bool with_times = false; ///< Sizes come at once, and times need calibrating.
};

struct SweepPoint {
    std::string scheme;
    std::uint64_t voters = 0;
    std::size_t options = 0;
    std::size_t capacity_bits = 0; ///< Of the messages that the key holds.
    std::size_t key_bytes = 0;
    std::size_t ciphertexts = 0;      ///< In a ballot.
    std::size_t ciphertext_bytes = 0; ///< Of them all.
    std::size_t ballot_bytes = 0;
    std::uint64_t record_bytes = 0;
    double election_seconds = 0; ///< An estimate, or 0 if none was asked for.
};

struct Sweep {
    SweepRequest request;
    std::vector<SweepPoint> points; ///< Scheme by scheme.
    Messages gaps;                  ///< For each scheme, the first election that it cannot hold, and why.

    /// What its elections have in common.
    [[nodiscard]] Message conditions() const;
};

/// From 10 voters to the limit, or from 2 options to 1,000. Throws ErrorCode::invalid_input if no choice can hold any.
[[nodiscard]] Sweep sweep(const SweepRequest& request, Progress& progress);

/// Ranks the choices, and their best conductors, for the one election of so many voters and options.
[[nodiscard]] Ranking rank_schemes(std::uint64_t voters, std::size_t options, std::span<const Choice> choices,
                                   Progress& progress);

} // namespace ciphertally
