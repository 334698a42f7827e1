#pragma once

#include "crypto/arithmetic/curve/ristretto.hpp"
#include "crypto/arithmetic/transcript.hpp"
#include "crypto/proofs/response.hpp"

// The two points at which provers and verifiers consult the transcript.

namespace ciphertally {

/// y, which folds all of a ballot's conditions into one.
[[nodiscard]] inline Integer draw_folding_challenge(Transcript& transcript, ByteView ciphertexts, ByteView A) {
    return transcript.absorb("ciphertexts", ciphertexts).absorb("A", A).draw_below("y", Point::order());
}

/// Every e_t, from the commitments of all rounds: a cheat who learned them one at a time could grind each alone.
[[nodiscard]] inline std::vector<Integer> draw_round_challenges(Transcript& transcript, ByteView commitments,
                                                                std::size_t rounds) {
    transcript.absorb("commitments", commitments);
    std::vector<Integer> e(rounds);
    for (Integer& e_t : e) {
        e_t = transcript.draw_bits("e", challenge_bits);
    }
    return e;
}

} // namespace ciphertally
