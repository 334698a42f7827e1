#include "crypto/proofs/batch_search.hpp"

#include "crypto/arithmetic/wire.hpp"

#include <cmath>
#include <numeric>

// A batch that fails is searched by group testing (Dorfman). The equations are taken in random order and in waves, each
// of a lane's worth of pools. A pool is as large as suits the share of false equations found so far: with many of them
// it is one equation, and the search costs what checking each alone does. A pool that fails is tested once more,
// with each weight times its member's number. If it has one culprit, the new error is the old one to that power.
//
// Pools only point to suspects, so they can do with short weights. The verdict on the rest comes from the batch itself:
// they hold once the culprits, under their weights in the batch, account for all of its error. If they never do, some
// pool hid a culprit, and whatever is left is checked alone.

namespace ciphertally {
namespace {

using Indices = std::span<const std::size_t>;

constexpr std::size_t pool_weight_bits = 8;
constexpr std::size_t first_sample = 8;
constexpr std::size_t pools_per_wave = 16;
constexpr std::size_t singles_per_wave = 64;
/// Testing a pool costs about as much as one exact check, plus one more for each ten of its members.
constexpr std::size_t least_pool = 4;
constexpr std::size_t least_pool_to_split = 16;

/// Uniform in [1, 2^bits], for whole bytes of bits.
std::vector<Integer> draw_weights(std::size_t count, std::size_t bits, Random& random) {
    const SecretBytes bytes = random.bytes(count * bits / 8);
    Reader reader(bytes);
    std::vector<Integer> weights(count);
    for (Integer& weight : weights) {
        weight = reader.fixed(bits / 8);
        ++weight;
    }
    return weights;
}

void shuffle(std::vector<std::size_t>& indices, Random& random) {
    const SecretBytes bytes = random.bytes(8 * indices.size());
    Reader reader(bytes);
    for (std::size_t left = indices.size(); left > 1; --left) {
        std::swap(indices[left - 1], indices[reader.u64() % left]);
    }
}

/// Each weight times its term's number, from 1.
Combination numbered(Combination combination) {
    for (std::size_t i = 0; i < combination.terms.size(); ++i) {
        combination.terms[i].weight *= i + 1;
    }
    return combination;
}

/// Small pools fill the lanes only together. Large ones do so alone, and a search can end after any wave.
std::size_t pools_at_once(std::size_t pool) {
    return std::clamp<std::size_t>(1024 / pool, 1, pools_per_wave);
}

std::size_t root_of(double x) {
    return static_cast<std::size_t>(std::sqrt(x));
}

class BatchSearch {
public:
    BatchSearch(const EquationCheck& check, std::span<const Equation> equations)
        : check_(check), equations_(equations), order_(equations.size()), settled_(equations.size()) {
        std::iota(order_.begin(), order_.end(), 0);
    }

    void run() {
        if (check_.weight_bits == 0 || equations_.size() < 2) {
            check_alone(order_);
            return;
        }
        batch_ = combination_of(order_, check_.weight_bits);
        batch_sides_ = sides_of(batch_);
        const bool rest_hold = batch_sides_.agree(check_.phi) || search();
        std::erase_if(order_, [&](std::size_t index) { return settled_[index]; });
        if (rest_hold) {
            std::ranges::for_each(order_, [&](std::size_t index) { check_.on_verdict(index, true); });
        } else {
            check_.phi.expect(order_.size(), check_.progress);
            check_alone(order_);
        }
    }

private:
    /// Returns whether the culprits that it found account for the batch's error.
    bool search() {
        shuffle(order_, check_.random);
        std::size_t tried = 0; // With so many culprits, some error was left.
        for (Indices rest = order_; !rest.empty();) {
            rest = rest.subspan(run_wave(rest));
            const bool is_worth_trying = rest.empty() || rest.size() > 16 * (culprits_.size() + pools_per_wave);
            if (settled_count_ < order_.size() && culprits_.size() > tried && is_worth_trying) {
                tried = culprits_.size();
                if (culprits_explain_batch()) {
                    return true;
                }
            }
        }
        return false;
    }

    /// Searches the first of these equations, and returns how many.
    std::size_t run_wave(Indices rest) {
        const std::size_t seen = order_.size() - rest.size();
        // Few pools should have two culprits, and none be larger than all that has been seen.
        const double one_in = static_cast<double>(seen) / (static_cast<double>(culprits_.size()) + 0.08);
        std::size_t pool = std::min({static_cast<std::size_t>(one_in / 4), 4 * root_of(one_in), seen});
        pool = one_in < 2 * least_pool ? 1 : std::max(pool, least_pool);
        std::size_t count = seen == 0   ? first_sample
                            : pool == 1 ? std::min(seen, singles_per_wave)
                                        : pool * pools_at_once(pool);
        count *= thread_count(check_.threads);
        count = rest.size() < count + count / 2 ? rest.size() : count;
        if (seen > 0) {
            check_.phi.expect(std::min(rest.size(), 2 * rest.size() / pool), check_.progress);
        }
        sift(rest.first(count), pool);
        return count;
    }

    void sift(Indices indices, std::size_t pool) {
        if (pool == 1) {
            check_alone(indices);
            return;
        }
        std::vector<Combination> pools;
        for (std::size_t first = 0; first < indices.size(); first += pool) {
            pools.push_back(
                combination_of(indices.subspan(first, std::min(pool, indices.size() - first)), pool_weight_bits));
        }
        const std::vector<Sides> sides = sides_of(pools);
        std::vector<Combination> failed;
        std::vector<Ciphertext> errors;
        for (std::size_t i = 0; i < pools.size(); ++i) {
            if (!sides[i].agree(check_.phi)) {
                failed.push_back(numbered(std::move(pools[i])));
                errors.push_back(sides[i].error(check_.phi));
            }
        }

        const std::vector<Sides> numbered_sides = sides_of(failed);
        std::vector<std::size_t> suspects;
        std::vector<std::size_t> crowded;
        for (std::size_t i = 0; i < failed.size(); ++i) {
            const auto& members = failed[i].terms;
            if (const auto number = logarithm(errors[i], numbered_sides[i].error(check_.phi), members.size())) {
                suspects.push_back(index_of(members[*number - 1]));
            } else {
                std::ranges::transform(members, std::back_inserter(crowded),
                                       [&](const auto& term) { return index_of(term); });
            }
        }
        check_alone(suspects);
        sift(crowded, pool < least_pool_to_split ? 1 : root_of(static_cast<double>(pool)));
    }

    /// The least number from 1 to `most` that takes the base to the value.
    [[nodiscard]] std::optional<std::size_t> logarithm(const Ciphertext& base, const Ciphertext& value,
                                                       std::size_t most) const {
        Ciphertext power = base;
        for (std::size_t number = 1; number <= most; ++number) {
            check_.progress.check();
            if (check_.phi.equivalent(power, value)) {
                return number;
            }
            power = check_.phi.multiply(power, base);
        }
        return std::nullopt;
    }

    [[nodiscard]] std::size_t index_of(const Combination::Term& term) const {
        return term.equation - equations_.data();
    }

    void check_alone(Indices indices) {
        while (!indices.empty()) {
            const Indices wave =
                indices.first(std::min(indices.size(), singles_per_wave * thread_count(check_.threads)));
            std::vector<Combination> singles;
            singles.reserve(wave.size());
            for (const std::size_t index : wave) {
                singles.push_back({{{&equations_[index], 1}}});
            }
            const std::vector<Sides> sides = sides_of(singles);
            for (std::size_t i = 0; i < wave.size(); ++i) {
                settle(wave[i], sides[i].agree(check_.phi));
            }
            indices = indices.subspan(wave.size());
        }
    }

    void settle(std::size_t index, bool holds) {
        settled_[index] = true;
        ++settled_count_;
        if (!holds) {
            culprits_.push_back(index);
        }
        check_.on_verdict(index, holds);
    }

    [[nodiscard]] bool culprits_explain_batch() const {
        Combination culprits;
        for (const std::size_t index : culprits_) {
            culprits.terms.push_back(batch_.terms[index]);
        }
        return check_.phi.equivalent(sides_of(culprits).error(check_.phi), batch_sides_.error(check_.phi));
    }

    [[nodiscard]] Combination combination_of(Indices indices, std::size_t weight_bits) const {
        std::vector<Integer> weights = draw_weights(indices.size(), weight_bits, check_.random);
        Combination combination;
        combination.terms.reserve(indices.size());
        for (std::size_t i = 0; i < indices.size(); ++i) {
            combination.terms.push_back({&equations_[indices[i]], std::move(weights[i])});
        }
        return combination;
    }

    [[nodiscard]] Sides sides_of(const Combination& combination) const {
        return evaluate(check_.phi, {&combination, 1}, check_.threads, check_.progress).front();
    }

    /// Threads share out the combinations.
    [[nodiscard]] std::vector<Sides> sides_of(std::span<const Combination> combinations) const {
        std::vector<Sides> sides(combinations.size());
        const std::size_t shares = std::min(thread_count(check_.threads), combinations.size());
        parallel_for(check_.threads, shares, [&](std::size_t share) {
            const std::size_t first = combinations.size() * share / shares;
            const auto own = combinations.subspan(first, combinations.size() * (share + 1) / shares - first);
            std::ranges::move(evaluate(check_.phi, own, Threads::callers, check_.progress), &sides[first]);
        });
        return sides;
    }

    const EquationCheck& check_;
    std::span<const Equation> equations_;
    std::vector<std::size_t> order_;
    std::vector<bool> settled_;
    std::size_t settled_count_ = 0;
    std::vector<std::size_t> culprits_;
    Combination batch_; ///< Its terms are in the order of the equations.
    Sides batch_sides_;
};

} // namespace

void EquationCheck::run(std::span<const Equation> equations) const {
    BatchSearch(*this, equations).run();
}

} // namespace ciphertally
