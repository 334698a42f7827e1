#pragma once

#include "crypto/arithmetic/parallel.hpp"
#include "crypto/schemes/scheme.hpp"

// Every check of a ballot's proof has one shape, on the curve and under the election's key alike:
//
//     φ(z) = T · c^e
//
// for a homomorphism φ, a response z, a commitment T, a statement c and a challenge e. So a product of powers of such
// equations is checked with one φ and one multi-exponentiation.

namespace ciphertally {

using Response = std::vector<Integer>;

/// The φ of some equations. Its const functions are safe to call from several threads.
class Homomorphism {
public:
    virtual ~Homomorphism() = default;

    /// A value of φ, T or c has one element of each of these.
    [[nodiscard]] virtual std::span<const GroupPointer> groups() const = 0;

    /// Adds weight · z to a sum of responses, which starts out empty.
    virtual void add(Response& sum, const Integer& weight, const Response& z) const = 0;

    [[nodiscard]] virtual std::vector<Ciphertext> at(std::span<const Response> responses,
                                                     const Progress& progress) const = 0;

    /// Warns of about so many more values, which may be worth larger tables.
    virtual void expect(std::size_t /*values*/, const Progress& /*progress*/) {}

    /// Group::multiply() and Group::equivalent() in every group.
    [[nodiscard]] Ciphertext multiply(const Ciphertext& x, const Ciphertext& y) const;
    [[nodiscard]] bool equivalent(const Ciphertext& x, const Ciphertext& y) const;
};

struct Equation {
    Response z;
    Integer e;
    /// T and c, packed, in each of the groups. Whoever made the equation keeps them alive.
    struct Elements {
        const Group::Word* T;
        const Group::Word* c;
    };
    std::vector<Elements> elements;
};

/// A product of equations, each to the power of a weight.
struct Combination {
    struct Term {
        const Equation* equation;
        Integer weight;
    };
    std::vector<Term> terms;
};

/// What the two sides of a combination come to.
struct Sides {
    Ciphertext left;
    Ciphertext right;

    [[nodiscard]] bool agree(const Homomorphism& phi) const { return phi.equivalent(left, right); }
    /// left / right: the product of the false equations' errors, each to the power of its weight.
    [[nodiscard]] Ciphertext error(const Homomorphism& phi) const;
};

/// The combinations run side by side in the lanes, so a few dozen at once are far cheaper than one at a time.
[[nodiscard]] std::vector<Sides> evaluate(const Homomorphism& phi, std::span<const Combination> combinations,
                                          Threads threads, const Progress& progress);

} // namespace ciphertally
