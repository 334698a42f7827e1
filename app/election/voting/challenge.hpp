#pragma once

#include "app/election/voting/ballot_maker.hpp"

namespace ciphertally {

/// The contents of a challenge file: the unsigned ballot, and the randomness that opens it. It shows the vote.
[[nodiscard]] SecretBytes challenge_of(const PreparedBallot& prepared);

struct OpenedChallenge {
    ElectionState state;
    TrackingCode code{};
    VerifyingKey credential{};
    std::uint32_t style = 0;
    Marks marks;
};

/// What the voter can add to the check.
struct Expectation {
    std::optional<VoterCode> voter;
    std::optional<Digest> fingerprint;
};

/// What a challenged ballot really encrypts. Throws ErrorCode::refused if that is not what the booth claims, if the
/// ballot is on this board, or if it is not as expected.
[[nodiscard]] OpenedChallenge check_challenge(const Path& election_or_record, const Path& challenge_file,
                                              const Expectation& expected, Progress& progress);

} // namespace ciphertally
