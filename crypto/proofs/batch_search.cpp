#include "crypto/proofs/batch_search.hpp"

#include "crypto/arithmetic/wire.hpp"

#include <cmath>
#include <numeric>

// A batch that fails is searched by group testing (Dorfman). The equations are taken in random order and in waves, each
// of a lane's worth of pools. A pool is as large as suits the share of false equations found so far: with many of them
// it is one equation, and the search costs what checking each alone does.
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
constexpr std::size_t least_pool = 3;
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
        std::size_t pool = root_of(static_cast<double>(seen) / (static_cast<double>(culprits_.size()) + 0.08));
        pool = pool < least_pool ? 1 : pool;
        std::size_t count = seen == 0   ? first_sample
                            : pool == 1 ? std::min(seen, singles_per_wave)
                                        : pool * pools_per_wave;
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
        const auto members = [&](std::size_t i) {
            return indices.subspan(i * pool, std::min(pool, indices.size() - i * pool));
        };
        std::vector<Combination> pools((indices.size() + pool - 1) / pool);
        for (std::size_t i = 0; i < pools.size(); ++i) {
            pools[i] = combination_of(members(i), pool_weight_bits);
        }
        const std::vector<char> passed = test(pools);
        std::vector<std::size_t> suspects;
        for (std::size_t i = 0; i < pools.size(); ++i) {
            if (passed[i] == 0) {
                std::ranges::copy(members(i), std::back_inserter(suspects));
            }
        }
        sift(suspects, pool < least_pool_to_split ? 1 : root_of(static_cast<double>(pool)));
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
            const std::vector<char> passed = test(singles);
            for (std::size_t i = 0; i < wave.size(); ++i) {
                settle(wave[i], passed[i] != 0);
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
        return sides_of(culprits).differ_as(batch_sides_, check_.phi);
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

    /// Whether each holds. Threads share out the combinations.
    [[nodiscard]] std::vector<char> test(std::span<const Combination> combinations) const {
        std::vector<char> passed(combinations.size());
        const std::size_t shares = std::min(thread_count(check_.threads), combinations.size());
        parallel_for(check_.threads, shares, [&](std::size_t share) {
            std::size_t next = combinations.size() * share / shares;
            const auto own = combinations.subspan(next, combinations.size() * (share + 1) / shares - next);
            for (const Sides& sides : evaluate(check_.phi, own, Threads::callers, check_.progress)) {
                passed[next++] = static_cast<char>(sides.agree(check_.phi));
            }
        });
        return passed;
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
