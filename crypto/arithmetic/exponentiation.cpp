#include "crypto/arithmetic/exponentiation.hpp"

#include "crypto/arithmetic/digits.hpp"
#include "crypto/arithmetic/error.hpp"
#include "crypto/arithmetic/packed.hpp"

#include <algorithm>
#include <utility>

namespace ciphertally {
namespace {

void require_pairs(std::size_t left, std::size_t right) {
    require(left == right, ErrorCode::invalid_input, "two lists that go together differ in length");
}

/// How exponents are cut into digits, and so which small powers of a base are needed.
struct Windows {
    std::size_t width;
    bool is_signed;
    bool sliding;

    [[nodiscard]] std::size_t entries() const {
        const std::size_t largest = is_signed ? std::size_t{1} << (width - 1) : (std::size_t{1} << width) - 1;
        return sliding ? (largest + 1) / 2 : largest;
    }

    /// Products for one base, squarings apart.
    [[nodiscard]] double cost(std::size_t bits) const {
        return static_cast<double>(entries() - 1) +
               static_cast<double>(bits) / static_cast<double>(width + (sliding ? 1 : 0));
    }

    [[nodiscard]] std::vector<Digit> digits(const Integer& exponent) const {
        if (sliding) {
            return sliding_digits(exponent, width, is_signed);
        }
        std::vector<std::size_t> edges = {0};
        while (edges.back() <= bit_length(exponent)) {
            edges.push_back(edges.back() + width);
        }
        return window_digits(exponent, edges, is_signed);
    }
};

Windows best_windows(const Group& group, std::size_t bits, bool sliding) {
    Windows best = {group.inverts_freely() ? 2U : 1U, group.inverts_freely(), sliding};
    for (Windows wider = best; ++wider.width <= 9 && wider.cost(bits) < best.cost(bits);) {
        best = wider;
    }
    return best;
}

/// The bases, inverted where the exponent is negative, so that only |exponent| matters from here on.
PackedElements pack_with_signs(const Group& group, std::span<const Element> bases, std::span<const Integer> exponents) {
    PackedElements packed(group, bases);
    for (std::size_t i = 0; i < bases.size(); ++i) {
        if (exponents[i] < 0) {
            const Element inverse = group.invert(bases[i]);
            group.pack({&inverse, 1}, packed[i]);
        }
    }
    return packed;
}

/// Each base to the power of every digit: 1, 2, 3, ..., or 1, 3, 5, ... for sliding windows. The table doubles with
/// each batch, so that it fills the lanes even for one base.
class DigitPowers {
public:
    DigitPowers(const Group& group, PackedElements bases, std::size_t count, const Windows& windows)
        : entries_(windows.entries()), sliding_(windows.sliding), table_(group, count * entries_) {
        std::vector<Group::Product> batch;
        std::vector<Group::Product> double_steps;
        for (std::size_t i = 0; i < count; ++i) {
            table_.assign(i * entries_, bases[i]);
            double_steps.push_back({bases[i], bases[i], bases[i]});
        }
        for (std::size_t known = 1; known < entries_; known *= 2) {
            if (sliding_) {
                group.square_many(double_steps);
            }
            batch.clear();
            for (std::size_t i = 0; i < count; ++i) {
                const std::size_t row = i * entries_;
                const Group::Word* step = sliding_ ? bases[i] : table_[row + known - 1];
                for (std::size_t j = 0; j < known && known + j < entries_; ++j) {
                    batch.push_back({table_[row + known + j], table_[row + j], step});
                }
            }
            group.multiply_many(batch);
        }
    }

    [[nodiscard]] Factor factor(std::size_t base, std::int32_t digit) const {
        const auto size = static_cast<std::size_t>(std::abs(digit));
        return {table_[base * entries_ + (sliding_ ? size / 2 : size - 1)], digit < 0};
    }

private:
    std::size_t entries_;
    bool sliding_;
    PackedElements table_;
};

std::size_t longest(std::span<const Integer> exponents) {
    std::size_t bits = 0;
    for (const Integer& exponent : exponents) {
        bits = std::max(bits, bit_length(exponent));
    }
    return bits;
}

/// Left to right, all bases in step. Windows slide only where that leaves no lane idle.
std::vector<Element> powers_in_step(const Group& group, std::span<const Element> bases,
                                    std::span<const Integer> exponents) {
    const std::size_t bits = longest(exponents);
    const bool alike = std::ranges::all_of(exponents, [&](const Integer& e) { return e == exponents.front(); });
    const Windows windows = best_windows(group, bits, alike || group.lanes() == 1);
    const DigitPowers table(group, pack_with_signs(group, bases, exponents), bases.size(), windows);

    std::vector<std::vector<Digit>> digits;
    for (const Integer& exponent : exponents) {
        digits.push_back(alike && !digits.empty() ? digits.front() : windows.digits(exponent));
    }
    Accumulators powers(group, bases.size());
    std::vector<Factor> factors(bases.size());
    for (std::size_t position = bits + 1; position-- > 0;) {
        for (std::size_t i = 0; i < bases.size(); ++i) {
            factors[i] = {};
            if (!digits[i].empty() && digits[i].back().position == position) {
                factors[i] = table.factor(i, digits[i].back().value);
                digits[i].pop_back();
            }
        }
        powers.square();
        powers.multiply(factors);
    }
    return powers.elements();
}

/// The product of every factor in by_position[i] to the power 2^i.
Element horner(const Group& group, const FactorLists& by_position) {
    ListMultiplier multiplier(group);
    const std::vector<Factor> coefficients = multiplier.multiply(by_position);
    Accumulators result(group, 1);
    for (std::size_t position = coefficients.size(); position-- > 0;) {
        result.square();
        result.multiply({&coefficients[position], 1});
    }
    return result.elements().front();
}

/// Straus's method: each base has its own small table, and all share the squarings.
Element interleaved_power(const Group& group, std::span<const Element> bases, std::span<const Integer> exponents,
                          const Windows& windows) {
    const DigitPowers table(group, pack_with_signs(group, bases, exponents), bases.size(), windows);
    FactorLists by_position(longest(exponents) + 1);
    for (std::size_t i = 0; i < bases.size(); ++i) {
        for (const Digit& digit : windows.digits(exponents[i])) {
            by_position[digit.position].push_back(table.factor(i, digit.value));
        }
    }
    return horner(group, by_position);
}

/// The windows of the bucket method. Each is as wide as suits the number of exponents that reach it.
struct BucketPlan {
    std::vector<std::size_t> edges = {0};
    double cost = 0;

    BucketPlan(std::span<const Integer> exponents, bool is_signed) {
        std::vector<std::size_t> lengths;
        for (const Integer& exponent : exponents) {
            lengths.push_back(bit_length(exponent) + (is_signed ? 1 : 0));
        }
        std::ranges::sort(lengths);
        while (edges.back() < lengths.back()) {
            const auto reaching = static_cast<double>(lengths.end() - std::ranges::upper_bound(lengths, edges.back()));
            const auto window_cost = [&](std::size_t width) { return reaching + (1 << (width - (is_signed ? 1 : 0))); };
            const auto cost_per_bit = [&](std::size_t width) {
                return window_cost(width) / static_cast<double>(width);
            };
            std::size_t width = 2;
            while (width < 20 && cost_per_bit(width + 1) < cost_per_bit(width)) {
                ++width;
            }
            cost += window_cost(width);
            edges.push_back(edges.back() + width);
        }
    }
};

/// Pippenger's method. Bucket (position, d) gathers what is to be raised to d·2^position. In place of the usual running
/// sums, which are serial, each bucket's product is dealt into two buckets for the halves of d, until every d is 1.
Element bucket_power(const Group& group, std::span<const Element> bases, std::span<const Integer> exponents,
                     const BucketPlan& plan) {
    const PackedElements packed = pack_with_signs(group, bases, exponents);
    std::vector<FactorLists> buckets(plan.edges.back() + 1);
    const auto deal = [&](std::size_t position, std::size_t digit, Factor factor) {
        buckets[position].resize(std::max(buckets[position].size(), digit));
        buckets[position][digit - 1].push_back(factor);
    };
    for (std::size_t i = 0; i < bases.size(); ++i) {
        for (const Digit& digit : window_digits(exponents[i], plan.edges, group.inverts_freely())) {
            deal(digit.position, std::abs(digit.value), {packed[i], digit.value < 0});
        }
    }

    ListMultiplier multiplier(group);
    for (const std::size_t half : {16, 8, 4, 2, 1}) {
        FactorLists lists;
        std::vector<Digit> labels;
        for (std::size_t position = 0; position < buckets.size(); ++position) {
            for (std::size_t digit = std::size_t{1} << half; digit <= buckets[position].size(); ++digit) {
                if (!buckets[position][digit - 1].empty()) {
                    lists.push_back(std::exchange(buckets[position][digit - 1], {}));
                    labels.push_back({static_cast<std::uint32_t>(position), static_cast<std::int32_t>(digit)});
                }
            }
        }
        const std::vector<Factor> products = multiplier.multiply(lists);
        for (std::size_t i = 0; i < products.size(); ++i) {
            deal(labels[i].position + half, labels[i].value >> half, products[i]);
            if (const std::size_t low = labels[i].value % (1 << half); low != 0) {
                deal(labels[i].position, low, products[i]);
            }
        }
    }
    FactorLists by_position;
    for (FactorLists& at_position : buckets) {
        by_position.push_back(at_position.empty() ? std::vector<Factor>() : std::move(at_position.front()));
    }
    return horner(group, by_position);
}

double native_cost(const Group& group, std::span<const Integer> exponents) {
    double cost = 0;
    for (const Integer& exponent : exponents) {
        cost += group.native_power_cost(bit_length(exponent));
    }
    return cost;
}

} // namespace

Element power(const Group& group, const Element& base, const Integer& exponent) {
    if (std::optional<Element> result = group.native_power(base, exponent)) {
        return std::move(*result);
    }
    return powers_in_step(group, {&base, 1}, {&exponent, 1}).front();
}

std::vector<Element> power_many(const Group& group, std::span<const Element> bases,
                                std::span<const Integer> exponents) {
    require_pairs(bases.size(), exponents.size());
    std::vector<Element> powers;
    powers.reserve(bases.size());
    while (!bases.empty()) {
        // Runs are short enough for their tables to stay in the cache, and the last takes what would not fill the
        // lanes.
        const std::size_t count = bases.size() < 3 * group.lanes() ? bases.size() : 2 * group.lanes();
        const std::size_t bits = longest(exponents.first(count));
        const double chain = static_cast<double>(bits) + best_windows(group, bits, true).cost(bits);
        if (native_cost(group, exponents.first(count)) <
            chain * static_cast<double>(count) * product_cost(group, count)) {
            for (std::size_t i = 0; i < count; ++i) {
                powers.push_back(power(group, bases[i], exponents[i]));
            }
        } else {
            std::ranges::move(powers_in_step(group, bases.first(count), exponents.first(count)),
                              std::back_inserter(powers));
        }
        bases = bases.subspan(count);
        exponents = exponents.subspan(count);
    }
    return powers;
}

std::vector<Element> power_many(const Group& group, std::span<const Element> bases, const Integer& exponent) {
    return power_many(group, bases, std::vector<Integer>(bases.size(), exponent));
}

std::vector<Element> multiply_many(const Group& group, std::span<const Element> left, std::span<const Element> right) {
    require_pairs(left.size(), right.size());
    return group.multiply_pairs(left, right);
}

Element product(const Group& group, std::span<const Element> factors) {
    const PackedElements packed(group, factors);
    FactorLists list(1);
    for (std::size_t i = 0; i < factors.size(); ++i) {
        list.front().push_back({packed[i]});
    }
    return horner(group, list);
}

Element multi_power(const Group& group, std::span<const Element> bases, std::span<const Integer> exponents) {
    require_pairs(bases.size(), exponents.size());
    if (bases.empty()) {
        return group.identity();
    }
    std::size_t total_bits = 0;
    for (const Integer& exponent : exponents) {
        total_bits += bit_length(exponent);
    }
    const Windows windows = best_windows(group, total_bits / bases.size(), true);
    const double interleaved_cost = windows.cost(total_bits / bases.size()) * static_cast<double>(bases.size());
    const BucketPlan plan(exponents, group.inverts_freely());
    const double squarings_cost = static_cast<double>(longest(exponents)) * product_cost(group, 1);

    if (native_cost(group, exponents) < std::min(interleaved_cost, plan.cost) + squarings_cost) {
        return product(group, power_many(group, bases, exponents));
    }
    return plan.cost < interleaved_cost ? bucket_power(group, bases, exponents, plan)
                                        : interleaved_power(group, bases, exponents, windows);
}

} // namespace ciphertally
