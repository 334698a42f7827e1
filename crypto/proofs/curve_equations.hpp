#pragma once

#include "crypto/proofs/ballot_proof.hpp"

namespace ciphertally {

/// Checks the equations of each proof that lie on the curve, on the caller's thread:
///
///     (1)  Com(z_t; zeta_t)  = e_t·A + S_t     for every round t, or else it was altered;
///     (2)  P(e_1)·G + tau·H  = e_1·U1 + U0     or else it breaks the rules.
[[nodiscard]] std::vector<ProofFault> curve_faults(std::span<const ProvedBallot* const> ballots, Random& random,
                                                   Rigour rigour, const Progress& progress);

} // namespace ciphertally
