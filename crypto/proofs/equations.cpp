#include "crypto/proofs/equations.hpp"

#include "crypto/arithmetic/power_products.hpp"

namespace ciphertally {
namespace {

std::vector<Ciphertext> left_sides(const Homomorphism& phi, std::span<const Combination> combinations,
                                   const Progress& progress) {
    std::vector<Response> sums(combinations.size());
    for (std::size_t i = 0; i < sums.size(); ++i) {
        for (const auto& [equation, weight] : combinations[i].terms) {
            progress.check();
            phi.add(sums[i], weight, equation->z);
        }
    }
    return phi.at(sums, progress);
}

std::vector<Ciphertext> right_sides(const Homomorphism& phi, std::span<const Combination> combinations, Threads threads,
                                    const Progress& progress) {
    std::vector<Integer> weighted_challenges;
    for (const Combination& combination : combinations) {
        for (const auto& [equation, weight] : combination.terms) {
            weighted_challenges.emplace_back(weight * equation->e);
        }
    }
    std::vector<Ciphertext> sides(combinations.size(), Ciphertext(phi.groups().size()));
    parallel_for(threads, phi.groups().size(), [&](std::size_t g) {
        std::vector<PowerProduct> products(combinations.size());
        const Integer* weighted_challenge = weighted_challenges.data();
        for (std::size_t i = 0; i < products.size(); ++i) {
            products[i].reserve(2 * combinations[i].terms.size());
            for (const auto& [equation, weight] : combinations[i].terms) {
                products[i].push_back({equation->elements[g].T, &weight});
                products[i].push_back({equation->elements[g].c, weighted_challenge++});
            }
        }
        std::vector<Element> values = multiply_out(*phi.groups()[g], products, threads, progress);
        for (std::size_t i = 0; i < values.size(); ++i) {
            sides[i][g] = std::move(values[i]);
        }
    });
    return sides;
}

} // namespace

Ciphertext Homomorphism::multiply(const Ciphertext& x, const Ciphertext& y) const {
    Ciphertext product(x.size());
    for (std::size_t g = 0; g < x.size(); ++g) {
        product[g] = groups()[g]->multiply(x[g], y[g]);
    }
    return product;
}

bool Homomorphism::equivalent(const Ciphertext& x, const Ciphertext& y) const {
    for (std::size_t g = 0; g < x.size(); ++g) {
        if (!groups()[g]->equivalent(x[g], y[g])) {
            return false;
        }
    }
    return true;
}

Ciphertext Sides::error(const Homomorphism& phi) const {
    Ciphertext inverse(right.size());
    for (std::size_t g = 0; g < right.size(); ++g) {
        inverse[g] = phi.groups()[g]->invert(right[g]);
    }
    return phi.multiply(left, inverse);
}

std::vector<Sides> evaluate(const Homomorphism& phi, std::span<const Combination> combinations, Threads threads,
                            const Progress& progress) {
    std::vector<Ciphertext> left;
    std::vector<Ciphertext> right;
    parallel_for(threads, 2, [&](std::size_t side) {
        if (side == 0) {
            right = right_sides(phi, combinations, threads, progress);
        } else {
            left = left_sides(phi, combinations, progress);
        }
    });
    std::vector<Sides> sides(combinations.size());
    for (std::size_t i = 0; i < sides.size(); ++i) {
        sides[i] = {std::move(left[i]), std::move(right[i])};
    }
    return sides;
}

} // namespace ciphertally
