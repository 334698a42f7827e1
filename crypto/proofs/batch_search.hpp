#pragma once

#include "crypto/proofs/equations.hpp"

namespace ciphertally {

/// Finds the equations that do not hold.
struct EquationCheck {
    Homomorphism& phi;
    /// A false equation passes in a batch once in 2^weight_bits, or once in the least order that its error can have.
    /// With 0 there is no batch, and every equation is checked by itself.
    std::size_t weight_bits;
    Random& random; ///< No prover may see it.
    Threads threads;
    const Progress& progress;
    /// Told of each equation once, on the caller's thread, as soon as its verdict is final.
    std::function<void(std::size_t index, bool holds)> on_verdict;

    /// An equation is called false only after it has failed by itself, and a batch that fails always has one.
    void run(std::span<const Equation> equations) const;
};

} // namespace ciphertally
