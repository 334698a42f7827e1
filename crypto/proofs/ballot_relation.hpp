#pragma once

#include "crypto/arithmetic/integer.hpp"

#include <memory>
#include <span>
#include <vector>

namespace ciphertally {

/// The sum of coefficient · (value at `bit`) over its terms.
struct LinearForm {
    struct Term {
        std::size_t bit = 0;
        Integer coefficient;
    };
    std::vector<Term> terms;

    [[nodiscard]] Integer at(std::span<const Integer> values) const;
};

/// A linear form with a constant, and with coefficients that fit a word.
struct AffineForm {
    struct Term {
        std::size_t bit = 0;
        long coefficient = 0;
    };
    std::vector<Term> terms;
    long constant = 0;
};

/// A(a)·B(a) = C(a).
struct BitProduct {
    AffineForm A;
    AffineForm B;
    AffineForm C;
};

/// What makes a ballot valid, and what it encrypts.
struct BallotRelation {
    struct Rule {
        LinearForm form;
        Integer total;
    };
    /// Their bits count from `first_bit`, so that contests of one shape can share a list.
    struct Products {
        std::size_t first_bit = 0;
        std::shared_ptr<const std::vector<BitProduct>> list;
    };
    std::size_t bits = 0;
    std::vector<Rule> rules;
    std::vector<LinearForm> plaintexts; ///< V_j, one for each ciphertext.
    std::vector<Products> products;

    /// Whether these are bits that obey every rule and product.
    [[nodiscard]] bool holds_for(std::span<const Integer> a) const;

    /// P(X) modulo l: every condition at z, each with its own power of y.
    [[nodiscard]] Integer folded_at(std::span<const Integer> z, const Integer& X, const Integer& y) const;

    /// With z = X·a + rho, the term of P in X² is 0 for a valid ballot. These are the other two, p1 and p0, modulo l.
    [[nodiscard]] std::pair<Integer, Integer> linear_part(std::span<const Integer> a, std::span<const Integer> rho,
                                                          const Integer& y) const;
};

} // namespace ciphertally
