#pragma once

#include "crypto/arithmetic/residues/montgomery.hpp"

// Montgomery's product with one residue in each lane of a vector, for any instruction set. A file includes this where
// its instructions are switched on, and describes them in a class `Lanes`.
//
// Numbers are cut into tiles of a few limbs. The tile products x_i·y_j with i + j = k fall on the same columns, so such
// a diagonal is summed in registers without a carry, together with the same diagonal of q·n. Its lower columns then
// give the next tile of q or, in the second half, of the result.

namespace ciphertally {

template <typename Lanes>
class LaneKernel {
public:
    static void multiply(const MontgomeryModulus& modulus, std::span<const Group::Product> products, bool square) {
        LaneKernel(modulus).run(products, square);
    }

    static void run_chains(std::span<const DoublingChain> chains, std::size_t bits) {
        LaneKernel(*chains.front().modulus).run(chains, bits);
    }

private:
    using Vector = typename Lanes::Vector;
    using Columns = typename Lanes::Columns;
    static constexpr std::size_t tile = Lanes::tile;

    explicit LaneKernel(const MontgomeryModulus& modulus)
        : modulus_(modulus), lanes_(modulus.limb_bits), tiles_(modulus.limbs / tile),
          room_(modulus.words * Lanes::limbs_per_word),
          x_(reinterpret_cast<Vector*>(montgomery_scratch(Lanes::count * (3 * room_ + modulus.limbs)))), y_(x_ + room_),
          result_(y_ + room_), q_(result_ + room_) {
        for (std::size_t i = modulus.digits * modulus.limbs; i < room_; ++i) {
            result_[i] = Vector{};
        }
    }

    void run(std::span<const Group::Product> products, bool square) {
        for (std::size_t first = 0; first < products.size(); first += Lanes::count) {
            // Spare lanes repeat the last product, and so store the same result again.
            Group::Word* results[Lanes::count];
            const Group::Word* lefts[Lanes::count];
            const Group::Word* rights[Lanes::count];
            for (std::size_t lane = 0; lane < Lanes::count; ++lane) {
                const Group::Product& product = products[std::min(first + lane, products.size() - 1)];
                results[lane] = product.result;
                lefts[lane] = product.left;
                rights[lane] = product.right;
            }
            Lanes::gather(lefts, modulus_.words, x_);
            if (square) {
                reduce_digits<Terms::square, Terms::doubled_cross>();
            } else {
                Lanes::gather(rights, modulus_.words, y_);
                reduce_digits<Terms::product, Terms::cross>();
            }
            Lanes::scatter(result_, modulus_.words, results);
        }
    }

    /// Square and double. A doubled value is below 4n, which R above 16n still brings back below 2n.
    void run(std::span<const DoublingChain> chains, std::size_t bits) {
        Vector* n = y_;
        Vector inverse = {};
        Group::Word* values[Lanes::count];
        mpz_srcptr exponents[Lanes::count];
        for (std::size_t lane = 0; lane < Lanes::count; ++lane) {
            const DoublingChain& chain = chains[std::min(lane, chains.size() - 1)];
            for (std::size_t i = 0; i < modulus_.limbs; ++i) {
                n[i][lane] = chain.modulus->n[i];
            }
            inverse[lane] = chain.modulus->inverse.front();
            values[lane] = chain.value;
            exponents[lane] = chain.exponent->get_mpz_t();
        }
        Lanes::gather(values, modulus_.words, x_);
        while (bits-- > 0) {
            Vector shift = {};
            for (std::size_t lane = 0; lane < Lanes::count; ++lane) {
                shift[lane] = mpz_getlimbn(exponents[lane], static_cast<mp_size_t>(bits / 64)) >> bits % 64 & 1;
            }
            reduce<Terms::square>(result_, n, &inverse);
            Vector carry = {};
            for (std::size_t i = 0; i < modulus_.limbs; ++i) {
                const Vector shifted = result_[i] << shift;
                x_[i] = lanes_.limb_of(shifted) | carry;
                carry = lanes_.carry_of(shifted);
            }
        }
        Lanes::scatter(x_, modulus_.words, values);
    }

    /// What is reduced, for x = a + b·n and y = a' + b'·n.
    enum class Terms {
        product,       ///< a·a'
        square,        ///< a²
        cross,         ///< a·b' + a'·b - q
        doubled_cross, ///< 2·a·b - q
    };

    template <Terms Low, Terms High>
    void reduce_digits() {
        reduce<Low>(result_, modulus_.n.data(), modulus_.inverse.data());
        if (modulus_.digits == 2) {
            reduce<High>(result_ + modulus_.limbs, modulus_.n.data(), modulus_.inverse.data());
        }
    }

    [[gnu::always_inline]] static Vector spread(Vector limb) { return limb; }
    [[gnu::always_inline]] static Vector spread(Group::Word limb) { return Vector{} + limb; }

    /// Adds x_i·y_(k-i) for i in [first, end).
    template <typename Limb>
    [[gnu::always_inline]] static void add_tiles(Columns& columns, const Vector* x, const Limb* y, std::size_t k,
                                                 std::size_t first, std::size_t end) {
        for (std::size_t t = first; t < end; ++t) {
#pragma GCC unroll 8
            for (std::size_t j = 0; j < tile; ++j) {
                const Vector factor = spread(y[(k - t) * tile + j]);
#pragma GCC unroll 8
                for (std::size_t i = 0; i < tile; ++i) {
                    columns.add_product(i + j, x[t * tile + i], factor);
                }
            }
        }
    }

    /// Diagonal k of x², into empty columns: twice the products of two different limbs, then the squares.
    [[gnu::always_inline]] static void add_square(Columns& columns, const Vector* x, std::size_t k, std::size_t first) {
        add_tiles(columns, x, x, k, first, (k + 1) / 2);
        if (k % 2 == 1) {
            columns.double_all();
            return;
        }
        const Vector* middle = x + k / 2 * tile;
#pragma GCC unroll 8
        for (std::size_t j = 1; j < tile; ++j) {
#pragma GCC unroll 8
            for (std::size_t i = 0; i < j; ++i) {
                columns.add_product(i + j, middle[i], middle[j]);
            }
        }
        columns.double_all();
#pragma GCC unroll 8
        for (std::size_t i = 0; i < tile; ++i) {
            columns.add_product(2 * i, middle[i], middle[i]);
        }
    }

    template <Terms What>
    [[gnu::always_inline]] void add_terms(Columns& columns, std::size_t k, std::size_t first, std::size_t end) const {
        if constexpr (What == Terms::product) {
            add_tiles(columns, x_, y_, k, first, end);
        } else if constexpr (What == Terms::square) {
            add_square(columns, x_, k, first);
        } else if constexpr (What == Terms::cross) {
            add_tiles(columns, x_, y_ + modulus_.limbs, k, first, end);
            add_tiles(columns, y_, x_ + modulus_.limbs, k, first, end);
        } else {
            add_tiles(columns, x_, x_ + modulus_.limbs, k, first, end);
            columns.double_all();
        }
    }

    /// A Limb is a word where all lanes share n, and otherwise a vector.
    template <Terms What, typename Limb>
    [[gnu::noinline]] void reduce(Vector* result, const Limb* n, const Limb* n_inverse) {
        const Lanes lanes = lanes_;
        const Vector inverse = spread(*n_inverse);
        Vector* q = q_;
        Vector upper[tile] = {}; // The columns that the diagonal before left unfinished.
        Vector carry = {};

        for (std::size_t k = 0; k < tiles_; ++k) {
            Columns columns;
            add_terms<What>(columns, k, 0, k + 1);
            add_tiles(columns, q, n, k, 0, k);
#pragma GCC unroll 8
            for (std::size_t i = 0; i < tile; ++i) {
                Vector below = upper[i];
                if constexpr (What == Terms::cross || What == Terms::doubled_cross) {
                    below += modulus_.bias[k * tile + i] - q[k * tile + i];
                }
                below += carry;
                const Vector quotient = lanes.low_product(columns[i] + below, inverse);
                q[k * tile + i] = quotient;
#pragma GCC unroll 8
                for (std::size_t j = 0; j < tile; ++j) {
                    columns.add_product(i + j, quotient, spread(n[j]));
                }
                carry = lanes.carry_of(columns[i] + below);
            }
            keep_upper(columns, upper);
        }

        for (std::size_t k = tiles_; k < 2 * tiles_; ++k) {
            Columns columns;
            if (k + 1 < 2 * tiles_) {
                add_terms<What>(columns, k, k + 1 - tiles_, tiles_);
                add_tiles(columns, q, n, k, k + 1 - tiles_, tiles_);
            }
#pragma GCC unroll 8
            for (std::size_t i = 0; i < tile; ++i) {
                const Vector sum = columns[i] + upper[i] + carry;
                result[(k - tiles_) * tile + i] = lanes.limb_of(sum);
                carry = lanes.carry_of(sum);
            }
            keep_upper(columns, upper);
        }
    }

    [[gnu::always_inline]] static void keep_upper(const Columns& columns, Vector* upper) {
#pragma GCC unroll 8
        for (std::size_t i = 0; i < tile; ++i) {
            upper[i] = columns[tile + i];
        }
    }

    const MontgomeryModulus& modulus_;
    Lanes lanes_;
    std::size_t tiles_;
    std::size_t room_; ///< Limbs of a packed residue, padding included.
    Vector* x_;
    Vector* y_;
    Vector* result_;
    Vector* q_;
};

} // namespace ciphertally
