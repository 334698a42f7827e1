#include "crypto/classgroup/easy_subgroup.hpp"

#include "crypto/arithmetic/error.hpp"
#include "crypto/arithmetic/exponentiation.hpp"
#include "crypto/classgroup/euclid.hpp"
#include "crypto/classgroup/orders.hpp"

namespace ciphertally::classgroup {

EasySubgroup::EasySubgroup(ClassGroupPointer group, const Integer& radix, std::size_t digits)
    : group_(std::move(group)), conductor_(conductor_for(integer_power(radix, digits))),
      fundamental_(group_->discriminant() / (conductor_ * conductor_)), units_(fundamental_, radix, digits) {}

Integer EasySubgroup::conductor_for(const Integer& order) {
    return order % 2 == 0 ? Integer(2 * order) : order;
}

Element EasySubgroup::power(const Integer& m) const {
    return class_of(units_.power({1, 1}, m));
}

Integer EasySubgroup::logarithm(const Element& x) const {
    return units_.logarithm({1, 1}, unit_of(x));
}

// Theorems 5 and 6: u + (M/n)·sqrt(Δ_K), with u prime to n, is the form (n², u·n) for an odd u, or (n², 2u·n) if M =
// 2^k.
Element EasySubgroup::class_of(const QuadraticUnit& unit) const {
    const Integer common = gcd(unit.y, order());
    const Integer n = order() / common;
    if (n == 1) {
        return group_->identity();
    }
    Integer u = mod(unit.x * inverse_mod(unit.y / common, n), n);
    if (is_binary()) {
        u *= 2;
    } else if (u % 2 == 0) {
        u -= n;
    }
    return reduced(n * n, u * n, group_->discriminant());
}

/// The way back from class_of() while its forms are reduced as they stand.
QuadraticUnit EasySubgroup::read_unit(const Element& x) const {
    const Integer n = sqrt(x.a);
    if (n == 1) {
        return {1, 0};
    }
    // The form fixes u only modulo n, and a unit needs it prime to the other primes of M as well.
    Integer u = x.b / (is_binary() ? Integer(2 * n) : n);
    while (gcd(u, n) == 1 && gcd(u, order()) != 1) {
        u += n;
    }
    return {u, order() / n};
}

/// For any M. In the maximal order x is a principal ideal (a, b). Its generator (X + Y·sqrt(Δ_K))/2 has
/// X² - Δ_K·Y² = 4a and X = -b·Y (mod 2a), so Cornacchia's algorithm finds it.
QuadraticUnit EasySubgroup::find_generator(const Element& x) const {
    const auto [a, b] = extended_ideal(x, fundamental_, conductor_);
    const auto [remainder, cofactor] = Euclid().first_remainder_within(2 * a, b, sqrt(4 * a));
    const Integer common = gcd(remainder, cofactor);
    return {remainder / common, -cofactor / common};
}

QuadraticUnit EasySubgroup::unit_of(const Element& x) const {
    const bool stays_reduced = 4 * order() * order() < -fundamental_;
    QuadraticUnit unit = stays_reduced || x.a == 1 ? read_unit(x) : find_generator(x);
    require(gcd(unit.x, order()) == 1 && class_of(unit) == x, ErrorCode::malformed,
            "a ciphertext does not decrypt to any message under this key");
    return unit;
}

std::vector<Element> EasySubgroup::lift_many(std::span<const Element> classes) const {
    std::vector<Element> preimages;
    preimages.reserve(classes.size());
    for (const Element& x : classes) {
        Element preimage = to_suborder(x, fundamental_, conductor_);
        // For M = 2^k the kernel is twice the size of F. The genus character modulo 4 tells its halves apart, and
        // (4M², 4M) leads from one to the other.
        if (is_binary() && mod(with_leading_coefficient_prime_to(preimage, group_->discriminant(), 2).a, 4) == 3) {
            const Element other_half = reduced(conductor_ * conductor_, 2 * conductor_, group_->discriminant());
            preimage = group_->multiply(preimage, other_half);
        }
        preimages.push_back(std::move(preimage));
    }
    return power_many(*group_, preimages, order());
}

} // namespace ciphertally::classgroup
