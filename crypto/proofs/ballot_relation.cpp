#include "crypto/proofs/ballot_relation.hpp"

#include "crypto/arithmetic/curve/ristretto.hpp"

#include <algorithm>

namespace ciphertally {
namespace {

void add_multiple(Integer& sum, long factor, const Integer& value) {
    if (factor == 1) {
        sum += value;
    } else if (factor == -1) {
        sum -= value;
    } else if (factor != 0) {
        sum += factor * value;
    }
}

/// The terms of P(X) before they are folded. Each is quadratic in z and X, and with X = 1 it is 0 if its condition
/// holds for z.
class Conditions {
public:
    Conditions(const BallotRelation& relation, std::span<const Integer> z, Integer X)
        : relation_(relation), z_(z), X_(std::move(X)) {}

    /// From the last product to the first bit, as Horner's rule wants them.
    void backwards(const auto& take) {
        for (auto products = relation_.products.rbegin(); products != relation_.products.rend(); ++products) {
            for (auto product = products->list->rbegin(); product != products->list->rend(); ++product) {
                take(of_product(*product, z_.subspan(products->first_bit)));
            }
        }
        for (auto rule = relation_.rules.rbegin(); rule != relation_.rules.rend(); ++rule) {
            take(value_ = X_ * (rule->form.at(z_) - X_ * rule->total));
        }
        for (auto z_i = z_.rbegin(); z_i != z_.rend(); ++z_i) {
            left_ = X_ - *z_i;
            take(value_ = left_ * *z_i);
        }
    }

private:
    const Integer& evaluate(const AffineForm& form, std::span<const Integer> z, Integer& sum) const {
        sum = 0;
        add_multiple(sum, form.constant, X_);
        for (const AffineForm::Term& term : form.terms) {
            add_multiple(sum, term.coefficient, z[term.bit]);
        }
        return sum;
    }

    const Integer& of_product(const BitProduct& product, std::span<const Integer> z) {
        value_ = evaluate(product.A, z, left_) * evaluate(product.B, z, right_);
        mpz_submul(value_.get_mpz_t(), X_.get_mpz_t(), evaluate(product.C, z, left_).get_mpz_t());
        return value_;
    }

    const BallotRelation& relation_;
    std::span<const Integer> z_;
    Integer X_;
    Integer left_;
    Integer right_;
    Integer value_;
};

} // namespace

Integer LinearForm::at(std::span<const Integer> values) const {
    Integer sum;
    for (const Term& term : terms) {
        mpz_addmul(sum.get_mpz_t(), term.coefficient.get_mpz_t(), values[term.bit].get_mpz_t());
    }
    return sum;
}

bool BallotRelation::holds_for(std::span<const Integer> a) const {
    Conditions conditions(*this, a, 1);
    bool holds = true;
    conditions.backwards([&](const Integer& value) { holds = holds && value == 0; });
    return holds;
}

Integer BallotRelation::folded_at(std::span<const Integer> z, const Integer& X, const Integer& y) const {
    Integer sum;
    Integer unreduced;
    Conditions(*this, z, X).backwards([&](const Integer& value) {
        sum += value;
        unreduced = sum * y;
        sum = unreduced % Point::order();
    });
    return mod(sum, Point::order());
}

// P is a line, so its values at 0 and 1 give it.
std::pair<Integer, Integer> BallotRelation::linear_part(std::span<const Integer> a, std::span<const Integer> rho,
                                                        const Integer& y) const {
    std::vector<Integer> z(a.size());
    std::ranges::transform(a, rho, z.begin(), std::plus<Integer>());
    Integer p0 = folded_at(rho, 0, y);
    return {mod(folded_at(z, 1, y) - p0, Point::order()), std::move(p0)};
}

} // namespace ciphertally
