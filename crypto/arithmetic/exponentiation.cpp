#include "crypto/arithmetic/exponentiation.hpp"

#include "crypto/arithmetic/digit_powers.hpp"
#include "crypto/arithmetic/error.hpp"
#include "crypto/arithmetic/power_products.hpp"

#include <algorithm>

namespace ciphertally {
namespace {

void require_pairs(std::size_t left, std::size_t right) {
    require(left == right, ErrorCode::invalid_input, "two lists that go together differ in length");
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
    const PackedElements packed = pack_with_signs(group, bases, exponents);
    std::vector<DigitPowers::Row> rows;
    rows.reserve(bases.size());
    for (std::size_t i = 0; i < bases.size(); ++i) {
        rows.push_back({packed[i], windows});
    }
    const DigitPowers table(group, rows);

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
    ListMultiplier multiplier(group);
    Accumulators result(group, 1);
    result.multiply(multiplier.multiply(list));
    return result.elements().front();
}

Element multi_power(const Group& group, std::span<const Element> bases, std::span<const Integer> exponents) {
    require_pairs(bases.size(), exponents.size());
    const PackedElements packed = pack_with_signs(group, bases, exponents);
    PowerProduct powers;
    powers.reserve(bases.size());
    for (std::size_t i = 0; i < bases.size(); ++i) {
        powers.push_back({packed[i], &exponents[i]});
    }
    if (native_cost(group, exponents) < cost_of(group, powers)) {
        return product(group, power_many(group, bases, exponents));
    }
    return multiply_out(group, {&powers, 1}, Threads::callers, no_progress()).front();
}

} // namespace ciphertally
