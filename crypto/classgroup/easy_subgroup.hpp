#pragma once

#include "crypto/classgroup/class_group.hpp"
#include "crypto/classgroup/quadratic_units.hpp"

namespace ciphertally::classgroup {

/// The subgroup F of order M = radix^digits in which logarithms are easy: the classes of Cl(Δ) that become principal in
/// the maximal order (for M = 2^k, the squares among them). Section 4.2 of the BICYCL paper makes it isomorphic to
/// QuadraticUnits, with the generator f standing for 1 + sqrt(Δ_K). M may be of any size.
class EasySubgroup {
public:
    /// The group's discriminant is conductor_for(M)²·Δ_K.
    EasySubgroup(ClassGroupPointer group, const Integer& radix, std::size_t digits);

    /// M if it is odd, and 2M for M = 2^k.
    [[nodiscard]] static Integer conductor_for(const Integer& order);

    [[nodiscard]] const Integer& order() const { return units_.order(); }
    [[nodiscard]] const QuadraticUnits& units() const { return units_; }

    /// f^m, without a composition.
    [[nodiscard]] Element power(const Integer& m) const;
    /// The m in [0, M) with f^m = x. Throws ErrorCode::malformed if x is not in F.
    [[nodiscard]] Integer logarithm(const Element& x) const;

    /// The isomorphism, both ways. unit_of() throws ErrorCode::malformed if x is not in F.
    [[nodiscard]] Element class_of(const QuadraticUnit& unit) const;
    [[nodiscard]] QuadraticUnit unit_of(const Element& x) const;

    /// ψ, the homomorphism from Cl(Δ_K) to Cl(Δ) that raises a preimage to the power M, which wipes out the choice of
    /// the preimage.
    [[nodiscard]] std::vector<Element> lift_many(std::span<const Element> classes) const;

private:
    [[nodiscard]] bool is_binary() const { return conductor_ != order(); }
    [[nodiscard]] QuadraticUnit read_unit(const Element& x) const;
    [[nodiscard]] QuadraticUnit find_generator(const Element& x) const;

    ClassGroupPointer group_;
    Integer conductor_;
    Integer fundamental_;
    QuadraticUnits units_;
};

} // namespace ciphertally::classgroup
