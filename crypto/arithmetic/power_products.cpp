#include "crypto/arithmetic/power_products.hpp"

#include "crypto/arithmetic/digit_powers.hpp"

#include <algorithm>
#include <numeric>

namespace ciphertally {
namespace {

/// How many exponents have each length in bits. The last count is not 0, unless it is the only one.
using Lengths = std::vector<std::size_t>;

Lengths lengths_of(const PowerProduct& product) {
    Lengths lengths(1);
    for (const Power& power : product) {
        const std::size_t bits = bit_length(*power.exponent);
        lengths.resize(std::max(lengths.size(), bits + 1));
        ++lengths[bits];
    }
    return lengths;
}

double tables_cost(const Group& group, const Lengths& lengths) {
    double cost = 0;
    for (std::size_t bits = 1; bits < lengths.size(); ++bits) {
        if (lengths[bits] != 0) {
            cost += static_cast<double>(lengths[bits]) * best_windows(group, bits, true).cost(bits);
        }
    }
    return cost;
}

/// The windows of the bucket method. A window costs a product for each exponent that reaches it, and about one for
/// each bucket; the cheapest way to cut the bits is found from the top down.
struct BucketPlan {
    static constexpr std::size_t widest = 16;

    std::vector<std::size_t> edges = {0};
    double cost = 0;

    BucketPlan(const Lengths& lengths, bool is_signed) {
        const std::size_t sign_bit = is_signed ? 1 : 0;
        const std::size_t end = lengths.size() - 1 + sign_bit;
        std::vector<std::size_t> least(end + widest + 1);
        std::vector<std::size_t> widths(end);
        std::size_t reaching = 0;
        for (std::size_t position = end; position-- > 0;) {
            reaching += lengths[position + 1 - sign_bit];
            least[position] = SIZE_MAX;
            for (std::size_t width = 1; width <= widest; ++width) {
                const std::size_t total = reaching + (std::size_t{1} << (width - sign_bit)) + least[position + width];
                if (total < least[position]) {
                    least[position] = total;
                    widths[position] = width;
                }
            }
        }
        while (edges.back() < end) {
            edges.push_back(edges.back() + widths[edges.back()]);
        }
        cost = static_cast<double>(least.front());
    }
};

/// A product as the factors that are still to be raised to 2^position.
class Coefficients {
public:
    Coefficients(const Group& group, std::size_t positions) : storage_(group, positions), factors_(positions) {}

    [[nodiscard]] std::size_t size() const { return factors_.size(); }
    [[nodiscard]] Factor at(std::size_t position) const { return position < size() ? factors_[position] : Factor(); }

    /// Copies the factor. Threads may set different positions at once.
    void set(std::size_t position, Factor factor) {
        if (factor.words != nullptr) {
            storage_.assign(position, factor.words);
            factors_.at(position) = {storage_[position], factor.inverted};
        }
    }

private:
    PackedElements storage_;
    std::vector<Factor> factors_;
};

/// Some adjacent windows of Pippenger's method. Bucket (position, d) gathers what is to be raised to d·2^position. In
/// place of the usual running sums, which are serial, each bucket's product is dealt into two buckets for the halves
/// of d, until every d is 1.
class Buckets {
public:
    Buckets(const Group& group, const PowerProduct& product, std::span<const std::size_t> edges,
            const Progress& progress)
        : first_(edges.front()), positions_(edges.back() - first_), multiplier_(group, progress) {
        const bool is_signed = group.inverts_freely();
        dealt_.reserve(product.size() * (edges.size() - 1));
        for (const auto& [base, exponent] : product) {
            const std::size_t bits = bit_length(*exponent);
            for (std::size_t i = 0; i + 1 < edges.size() && edges[i] <= bits; ++i) {
                const std::size_t width = edges[i + 1] - edges[i];
                const std::int32_t digit = is_signed ? booth_digit(*exponent, edges[i], width)
                                                     : static_cast<std::int32_t>(bits_at(*exponent, edges[i], width));
                deal(edges[i] - first_, std::abs(digit), {base, digit < 0});
            }
        }
    }

    void empty_into(Coefficients& coefficients) {
        for (const unsigned half : {8, 4, 2, 1}) {
            for (const auto& [position, digit, factor] : take_buckets_from(1U << half)) {
                deal(position + half, digit >> half, factor);
                deal(position, digit % (1U << half), factor);
            }
        }
        for (const Dealt& one : take_buckets_from(1)) {
            coefficients.set(first_ + one.position, one.factor);
        }
    }

private:
    /// factor^(digit·2^position), counting positions from first_.
    struct Dealt {
        std::uint32_t position;
        std::uint32_t digit;
        Factor factor;
    };

    void deal(std::uint32_t position, std::uint32_t digit, Factor factor) {
        if (digit != 0) {
            dealt_.push_back({position, digit, factor});
        }
    }

    /// The number of each position's bucket 0, if all are numbered in a row; and then their count.
    [[nodiscard]] std::vector<std::size_t> first_buckets() const {
        std::vector<std::size_t> firsts(positions_ + 1);
        for (const Dealt& one : dealt_) {
            firsts[one.position + 1] = std::max<std::size_t>(firsts[one.position + 1], one.digit + 1);
        }
        std::partial_sum(firsts.begin(), firsts.end(), firsts.begin());
        return firsts;
    }

    /// Empties the buckets of this digit and above, and returns the product of each. A counting sort lays them out in
    /// one array, as thousands of short lists would keep the allocator busy.
    std::vector<Dealt> take_buckets_from(std::uint32_t least_digit) {
        const std::vector<std::size_t> firsts = first_buckets();
        std::vector<std::uint32_t> starts(firsts.back() + 1);
        for (const Dealt& one : dealt_) {
            starts[firsts[one.position] + one.digit] += one.digit >= least_digit ? 1 : 0;
        }
        std::partial_sum(starts.begin(), starts.end(), starts.begin());
        std::vector<Factor> sorted(starts.back());
        std::erase_if(dealt_, [&](const Dealt& one) {
            if (one.digit >= least_digit) {
                sorted[--starts[firsts[one.position] + one.digit]] = one.factor;
            }
            return one.digit >= least_digit;
        });

        std::vector<std::span<const Factor>> lists;
        std::vector<Dealt> buckets;
        for (std::uint32_t position = 0; position < positions_; ++position) {
            for (std::size_t i = firsts[position]; i < firsts[position + 1]; ++i) {
                if (starts[i] < starts[i + 1]) {
                    lists.emplace_back(&sorted[starts[i]], starts[i + 1] - starts[i]);
                    buckets.push_back({position, static_cast<std::uint32_t>(i - firsts[position]), {}});
                }
            }
        }
        const std::vector<Factor> products = multiplier_.multiply(lists);
        for (std::size_t i = 0; i < buckets.size(); ++i) {
            buckets[i].factor = products[i];
        }
        return buckets;
    }

    std::size_t first_;
    std::size_t positions_;
    std::vector<Dealt> dealt_;
    ListMultiplier multiplier_;
};

void fill_by_buckets(const Group& group, const PowerProduct& product, const BucketPlan& plan, Threads threads,
                     const Progress& progress, Coefficients& coefficients) {
    // Enough windows at once to fill the lanes to the end, and few enough to stay in the cache.
    constexpr std::size_t digits_at_once = 8192;
    const std::size_t windows = plan.edges.size() - 1;
    const std::size_t each = digits_at_once / product.size() + 1;
    parallel_for(threads, (windows + each - 1) / each, [&](std::size_t slice) {
        const auto edges = std::span(plan.edges).subspan(slice * each, std::min(each, windows - slice * each) + 1);
        Buckets(group, product, edges, progress).empty_into(coefficients);
    });
}

struct ShortProduct {
    const PowerProduct* powers;
    Coefficients* coefficients;
};

void fill_by_tables(const Group& group, std::span<const ShortProduct> products, const Progress& progress) {
    std::vector<DigitPowers::Row> rows;
    for (const ShortProduct& product : products) {
        // Sliding windows scatter the digits. A few products of few bases would then leave most lanes idle.
        const bool sliding = products.size() < 4 || products.size() * product.powers->size() > 4 * group.lanes();
        for (const auto& [base, exponent] : *product.powers) {
            rows.push_back({base, best_windows(group, bit_length(*exponent), sliding)});
        }
    }
    const DigitPowers table(group, rows, progress);

    FactorLists lists;
    std::size_t row = 0;
    for (const ShortProduct& product : products) {
        const std::size_t first = lists.size();
        lists.resize(first + product.coefficients->size());
        for (const Power& power : *product.powers) {
            for (const Digit& digit : rows[row].windows.digits(*power.exponent)) {
                lists[first + digit.position].push_back(table.factor(row, digit.value));
            }
            ++row;
        }
    }
    ListMultiplier multiplier(group, progress);
    const std::vector<Factor> factors = multiplier.multiply(lists);
    auto next = factors.begin();
    for (const ShortProduct& product : products) {
        for (std::size_t position = 0; position < product.coefficients->size(); ++position) {
            product.coefficients->set(position, *next++);
        }
    }
}

std::vector<Element> horner_in_step(const Group& group, std::span<const Coefficients> products,
                                    const Progress& progress) {
    std::size_t positions = 0;
    for (const Coefficients& product : products) {
        positions = std::max(positions, product.size());
    }
    Accumulators results(group, products.size());
    std::vector<Factor> factors(products.size());
    for (std::size_t position = positions; position-- > 0;) {
        progress.check();
        std::ranges::transform(products, factors.begin(), [&](const Coefficients& one) { return one.at(position); });
        results.square();
        results.multiply(factors);
    }
    return results.elements();
}

} // namespace

std::vector<Element> multiply_out(const Group& group, std::span<const PowerProduct> products, Threads threads,
                                  const Progress& progress) {
    constexpr std::size_t too_few_for_buckets = 16;
    std::vector<Coefficients> coefficients;
    coefficients.reserve(products.size());
    std::vector<ShortProduct> short_products;
    for (const PowerProduct& product : products) {
        const Lengths lengths = lengths_of(product);
        coefficients.emplace_back(group, lengths.size());
        if (product.size() > too_few_for_buckets) {
            if (const BucketPlan plan(lengths, group.inverts_freely()); plan.cost < tables_cost(group, lengths)) {
                fill_by_buckets(group, product, plan, threads, progress, coefficients.back());
                continue;
            }
        }
        short_products.push_back({&product, &coefficients.back()});
    }
    fill_by_tables(group, short_products, progress);
    return horner_in_step(group, coefficients, progress);
}

double cost_of(const Group& group, const PowerProduct& product) {
    const Lengths lengths = lengths_of(product);
    return std::min(tables_cost(group, lengths), BucketPlan(lengths, group.inverts_freely()).cost) +
           static_cast<double>(lengths.size() - 1) * product_cost(group, 1);
}

} // namespace ciphertally
