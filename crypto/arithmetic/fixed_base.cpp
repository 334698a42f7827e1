#include "crypto/arithmetic/fixed_base.hpp"

#include "crypto/arithmetic/digits.hpp"
#include "crypto/arithmetic/exponentiation.hpp"
#include "crypto/arithmetic/packed.hpp"
#include "crypto/arithmetic/parallel.hpp"

#include <algorithm>

// Lim and Lee's comb. An exponent is cut into blocks, a block into `teeth` rows, and a row has `columns` bits. With
// g_t = base^(2^(the position of row t)), a block's table holds the products of its g_t for every pattern that a column
// can show. A power then costs a product for each column of each block, and one squaring for each column.

namespace ciphertally {

enum class Recoding {
    binary,       ///< Digits 0 and 1. Entry i - 1 is the product of the g_t for the bits t of i.
    plus_minus,   ///< Digits -1 and 1, which halves the table: a column with -1 on top is the inverse of its opposite.
    joint_sparse, ///< Two teeth in joint sparse form. The entries are g_0, g_1, g_1·g_0 and g_1/g_0.
};

struct Comb {
    Recoding recoding = Recoding::binary;
    std::size_t teeth = 1;
    std::size_t columns = 1;
    std::size_t blocks = 0;

    [[nodiscard]] std::size_t block_bits() const { return teeth * columns; }
    [[nodiscard]] std::size_t blocks_for(std::size_t bits) const { return (bits + block_bits() - 1) / block_bits(); }

    [[nodiscard]] std::size_t block_entries() const {
        return recoding == Recoding::joint_sparse ? 4
               : recoding == Recoding::plus_minus ? std::size_t{1} << (teeth - 1)
                                                  : (std::size_t{1} << teeth) - 1;
    }

    /// For the table and all the powers, counted in products of a full batch.
    [[nodiscard]] double cost(const Group& group, std::size_t powers) const {
        const double share_of_columns = recoding == Recoding::joint_sparse ? 0.5 + 0.5 / static_cast<double>(columns)
                                        : recoding == Recoding::plus_minus ? 1.0
                                                                           : 1.0 - 1.0 / (1 << teeth);
        const std::size_t new_entries = recoding == Recoding::joint_sparse ? 2
                                        : recoding == Recoding::plus_minus ? block_entries() + teeth - 2
                                                                           : block_entries() - teeth;
        const double table = static_cast<double>(blocks * block_bits()) * product_cost(group, 1) +
                             static_cast<double>(blocks * new_entries);
        // Horner's rule fills lanes only across exponents, and even a long job may come in short batches.
        const double horner_product = product_cost(group, std::min(powers, (group.lanes() + 1) / 2));
        const double one_power = static_cast<double>(blocks * columns) * share_of_columns +
                                 static_cast<double>(columns - 1) * (2 * horner_product - 1);
        return table + static_cast<double>(powers) * one_power;
    }
};

namespace {

constexpr std::size_t most_table_bytes = std::size_t{64} << 20;

/// The cheapest comb that fits in memory, or one of no blocks if powers are cheaper without a table.
Comb best_comb(const Group& group, std::size_t bits, std::size_t powers) {
    const std::size_t most_entries = most_table_bytes / (group.packed_words() * sizeof(Group::Word));
    Comb best;
    double least_cost = static_cast<double>(powers) * group.native_power_cost(bits);
    const auto consider = [&](Recoding recoding, std::size_t teeth) {
        for (Comb comb = {recoding, teeth}; comb.block_bits() < bits + teeth; ++comb.columns) {
            comb.blocks = comb.blocks_for(bits);
            if (comb.blocks * comb.block_entries() <= most_entries && comb.cost(group, powers) < least_cost) {
                best = comb;
                least_cost = comb.cost(group, powers);
            }
        }
    };
    for (std::size_t teeth = 2; teeth <= 18; ++teeth) {
        consider(group.inverts_freely() ? Recoding::plus_minus : Recoding::binary, teeth);
    }
    if (group.inverts_freely()) {
        consider(Recoding::joint_sparse, 2);
    }
    return best;
}

Integer bit_range(const Integer& x, std::size_t first, std::size_t count) {
    Integer range = x >> first;
    mpz_fdiv_r_2exp(range.get_mpz_t(), range.get_mpz_t(), count);
    return range;
}

} // namespace

class FixedBase::Table {
public:
    Table(GroupPointer group, const Element& base, const Comb& comb, const Progress& progress)
        : group_(std::move(group)), comb_(comb), base_(*group_, {&base, 1}),
          entries_(*group_, comb.blocks * comb.block_entries()), beyond_(base) {
        if (comb_.blocks == 0) {
            return;
        }
        const Teeth teeth = square_up(progress);
        const std::size_t blocks_at_once = std::max<std::size_t>(1, 4096 / comb_.block_entries());
        parallel_runs(comb_.blocks, blocks_at_once,
                      [&](std::size_t first, std::size_t count) { fill(teeth, first, first + count, progress); });
    }

    [[nodiscard]] std::size_t bytes() const { return entries_.bytes(); }

    [[nodiscard]] std::vector<Element> power_many(std::span<const Integer> exponents) const {
        if (comb_.blocks == 0) {
            return ciphertally::power_many(*group_, std::vector(exponents.size(), beyond_), exponents);
        }
        std::vector<Element> powers;
        powers.reserve(exponents.size());
        const std::size_t run = std::max<std::size_t>(64, 4 * group_->lanes());
        for (std::span<const Integer> rest = exponents; !rest.empty();) {
            const std::size_t count = rest.size() < run + run / 2 ? rest.size() : run;
            std::ranges::move(covered_powers(rest.first(count)), std::back_inserter(powers));
            rest = rest.subspan(count);
        }
        multiply_by_excess(exponents, powers);
        for (std::size_t i = 0; i < powers.size(); ++i) {
            if (exponents[i] < 0) {
                powers[i] = group_->invert(powers[i]);
            }
        }
        return powers;
    }

private:
    /// Every g_t and its square.
    struct Teeth {
        PackedElements plain;
        PackedElements squared;
    };

    [[nodiscard]] std::size_t covered_bits() const { return comb_.blocks * comb_.block_bits(); }
    [[nodiscard]] std::size_t entry(std::size_t block, std::size_t i) const {
        return block * comb_.block_entries() + i;
    }

    Teeth square_up(const Progress& progress) {
        const std::size_t rows = comb_.blocks * comb_.teeth;
        Teeth teeth = {{*group_, rows}, {*group_, rows}};
        PackedElements running = base_;
        const Group::Product square = {running[0], running[0], running[0]};
        for (std::size_t row = 0; row < rows; ++row) {
            progress.check();
            teeth.plain.assign(row, running[0]);
            group_->square_many({&square, 1});
            teeth.squared.assign(row, running[0]);
            for (std::size_t column = 1; column < comb_.columns; ++column) {
                group_->square_many({&square, 1});
            }
        }
        group_->unpack(running[0], {&beyond_, 1});
        return teeth;
    }

    /// Fills the tables of the blocks [first, end) side by side, doubling them with each tooth.
    void fill(const Teeth& teeth, std::size_t first, std::size_t end, const Progress& progress) {
        std::vector<Group::Product> batch;
        const auto for_each_block = [&](const auto& enqueue) {
            for (std::size_t block = first; block < end; ++block) {
                enqueue(entry(block, 0), block * comb_.teeth);
            }
            for (std::span<const Group::Product> rest = batch; !rest.empty();) {
                progress.check();
                const std::size_t count = std::min<std::size_t>(rest.size(), 1024);
                group_->multiply_many(rest.first(count));
                rest = rest.subspan(count);
            }
            batch.clear();
        };
        const auto extend = [&](std::size_t to, std::size_t from, std::size_t count, const Group::Word* factor) {
            for (std::size_t i = 0; i < count; ++i) {
                batch.push_back({entries_[to + i], entries_[from + i], factor});
            }
        };

        switch (comb_.recoding) {
        case Recoding::binary:
            for (std::size_t t = 0, known = 0; t < comb_.teeth; ++t, known = 2 * known + 1) {
                for_each_block([&](std::size_t table, std::size_t row) {
                    entries_.assign(table + known, teeth.plain[row + t]);
                    extend(table + known + 1, table, known, teeth.plain[row + t]);
                });
            }
            break;
        case Recoding::plus_minus:
            // Entry 0 has -1 in every row but the top one, and g_t² turns row t to 1.
            for (std::size_t t = 0; t + 1 < comb_.teeth; ++t) {
                for_each_block([&](std::size_t table, std::size_t row) {
                    const Group::Word* so_far = t == 0 ? teeth.plain[row + comb_.teeth - 1] : entries_[table];
                    batch.push_back({entries_[table], so_far, teeth.plain[row + t], true});
                });
            }
            for (std::size_t t = 0, known = 1; t + 1 < comb_.teeth; ++t, known *= 2) {
                for_each_block([&](std::size_t table, std::size_t row) {
                    extend(table + known, table, known, teeth.squared[row + t]);
                });
            }
            break;
        case Recoding::joint_sparse:
            for_each_block([&](std::size_t table, std::size_t row) {
                entries_.assign(table, teeth.plain[row]);
                entries_.assign(table + 1, teeth.plain[row + 1]);
                batch.push_back({entries_[table + 2], teeth.plain[row + 1], teeth.plain[row]});
                batch.push_back({entries_[table + 3], teeth.plain[row + 1], teeth.plain[row], true});
            });
            break;
        }
    }

    [[nodiscard]] std::size_t pattern(const Integer& bits, std::size_t block, std::size_t column) const {
        const mp_limb_t* limbs = mpz_limbs_read(bits.get_mpz_t());
        const std::size_t length = mpz_size(bits.get_mpz_t()) * GMP_NUMB_BITS;
        std::size_t pattern = 0;
        std::size_t position = block * comb_.block_bits() + column;
        for (std::size_t t = 0; t < comb_.teeth && position < length; ++t, position += comb_.columns) {
            pattern |= (limbs[position / GMP_NUMB_BITS] >> (position % GMP_NUMB_BITS) & 1) << t;
        }
        return pattern;
    }

    void look_up_binary(const Integer& exponent, std::span<std::vector<Factor>> by_column) const {
        for (std::size_t block = comb_.blocks_for(bit_length(exponent)); block-- > 0;) {
            for (std::size_t column = 0; column < comb_.columns; ++column) {
                if (const std::size_t bits = pattern(exponent, block, column); bits != 0) {
                    by_column[column].push_back({entries_[entry(block, bits - 1)]});
                }
            }
        }
    }

    /// An odd e below 2^n is the sum of ±2^i for i below n, with the plus signs at the bits of (e + 2^n - 1) / 2.
    void look_up_plus_minus(const Integer& exponent, std::span<std::vector<Factor>> by_column) const {
        const std::size_t blocks = comb_.blocks_for(bit_length(exponent));
        if (blocks == 0) {
            return;
        }
        if (mpz_even_p(exponent.get_mpz_t()) != 0) {
            by_column[0].push_back({base_[0], true});
        }
        Integer signs = exponent >> 1;
        mpz_setbit(signs.get_mpz_t(), blocks * comb_.block_bits() - 1);
        const std::size_t top = comb_.block_entries();
        for (std::size_t block = 0; block < blocks; ++block) {
            for (std::size_t column = 0; column < comb_.columns; ++column) {
                const std::size_t bits = pattern(signs, block, column);
                const bool opposite = bits < top;
                by_column[column].push_back({entries_[entry(block, (opposite ? ~bits : bits) & (top - 1))], opposite});
            }
        }
    }

    void look_up_joint_sparse(const Integer& exponent, std::span<std::vector<Factor>> by_column) const {
        for (std::size_t block = comb_.blocks_for(bit_length(exponent)); block-- > 0;) {
            const std::size_t first = block * comb_.block_bits();
            const auto form = joint_sparse_form(bit_range(exponent, first, comb_.columns),
                                                bit_range(exponent, first + comb_.columns, comb_.columns));
            for (std::size_t column = 0; column < form.size(); ++column) {
                const auto [low, high] = form[column];
                if (high != 0) {
                    by_column[column].push_back({entries_[entry(block, low == 0 ? 1 : low == high ? 2 : 3)], high < 0});
                } else if (low != 0) {
                    by_column[column].push_back({entries_[entry(block, 0)], low < 0});
                }
            }
        }
    }

    /// base^(|exponent| mod 2^covered_bits()).
    [[nodiscard]] std::vector<Element> covered_powers(std::span<const Integer> exponents) const {
        const std::size_t columns = comb_.columns + 1; // The joint sparse form can carry into one more.
        FactorLists lists(exponents.size() * columns);
        for (std::vector<Factor>& list : lists) {
            list.reserve(comb_.blocks + 1);
        }
        const auto look_up = comb_.recoding == Recoding::binary       ? &Table::look_up_binary
                             : comb_.recoding == Recoding::plus_minus ? &Table::look_up_plus_minus
                                                                      : &Table::look_up_joint_sparse;
        for (std::size_t i = 0; i < exponents.size(); ++i) {
            (this->*look_up)(bit_range(abs(exponents[i]), 0, covered_bits()),
                             std::span(lists).subspan(i * columns, columns));
        }
        ListMultiplier multiplier(*group_);
        const std::vector<Factor> products = multiplier.multiply(lists);

        Accumulators powers(*group_, exponents.size());
        std::vector<Factor> factors(exponents.size());
        for (std::size_t column = columns; column-- > 0;) {
            for (std::size_t i = 0; i < exponents.size(); ++i) {
                factors[i] = products[i * columns + column];
            }
            powers.square();
            powers.multiply(factors);
        }
        return powers.elements();
    }

    void multiply_by_excess(std::span<const Integer> exponents, std::vector<Element>& powers) const {
        std::vector<std::size_t> rows;
        std::vector<Integer> excess;
        for (std::size_t i = 0; i < exponents.size(); ++i) {
            if (bit_length(exponents[i]) > covered_bits()) {
                rows.push_back(i);
                excess.emplace_back(abs(exponents[i]) >> covered_bits());
            }
        }
        const std::vector<Element> rest = ciphertally::power_many(*group_, std::vector(rows.size(), beyond_), excess);
        for (std::size_t i = 0; i < rows.size(); ++i) {
            powers[rows[i]] = group_->multiply(powers[rows[i]], rest[i]);
        }
    }

    GroupPointer group_;
    Comb comb_;
    PackedElements base_;
    PackedElements entries_;
    Element beyond_; ///< base^(2^covered_bits()).
};

FixedBase::FixedBase(GroupPointer group, const Element& base, std::size_t exponent_bits, std::size_t expected_powers,
                     const Progress& progress) {
    const Comb comb = best_comb(*group, exponent_bits, std::max<std::size_t>(expected_powers, 1));
    table_ = std::make_shared<const Table>(std::move(group), base, comb, progress);
}

std::vector<Element> FixedBase::power_many(std::span<const Integer> exponents) const {
    return table_->power_many(exponents);
}

std::size_t FixedBase::table_bytes() const {
    return table_->bytes();
}

} // namespace ciphertally
