#pragma once

#include "crypto/arithmetic/group.hpp"
#include "crypto/arithmetic/vector_level.hpp"

// Montgomery's product x·y/R modulo an odd n, or modulo n².
//
// A residue modulo n² is held as two digits, a + b·n. If reducing a·a' modulo n gives a·a' + q·n = t·R, then
//
//     (a + b·n)·(a' + b'·n) / R  =  t + n·((a·b' + a'·b - q) / R mod n)    (mod n²).
//
// That is three multiplications and two reductions of n's length, where a modulus twice as long costs as much as eight.

namespace ciphertally {

/// What a kernel knows. A packed residue is its digits in turn, a digit is its limbs from the lowest, and a limb fills
/// a word, or half of one if it has under 32 bits. Digits are below 2n.
struct MontgomeryModulus {
    using Limbs = std::vector<Group::Word, WipingAllocator<Group::Word>>;

    std::size_t digits = 1;
    std::size_t limbs = 0;
    unsigned limb_bits = 0; ///< R = 2^(limbs·limb_bits).
    std::size_t words = 0;  ///< Of a packed residue, padding included.
    Limbs n;
    Limbs inverse; ///< -1/n modulo R.
    Limbs bias; ///< A multiple of n whose limbs are no less than any limb, so that q can be taken from it limb by limb.
};

/// One lane's share of a search for primes: *value = (*value)^(2^bits) · 2^exponent, where the exponent is below
/// 2^bits.
struct DoublingChain {
    const MontgomeryModulus* modulus; ///< Of one digit, and laid out like those of the other lanes.
    const Integer* exponent;
    Group::Word* value;
};

/// The routines for one instruction set.
struct MontgomeryKernel {
    std::size_t lanes;
    std::size_t tile; ///< The number of limbs must be a multiple of this.
    /// `square` promises that each right operand is to be the left one.
    void (*multiply)(const MontgomeryModulus& modulus, std::span<const Group::Product> products, bool square);
    /// Runs up to `lanes` chains, each with its own modulus. Null without lanes.
    void (*run_chains)(std::span<const DoublingChain> chains, std::size_t bits);
};

extern const MontgomeryKernel portable_kernel;
#if defined(__x86_64__)
extern const MontgomeryKernel avx2_kernel;
extern const MontgomeryKernel ifma_kernel;
#endif

/// At least `words` words on a 64-byte boundary, which are the calling thread's until its next call.
[[nodiscard]] Group::Word* montgomery_scratch(std::size_t words);

class Montgomery {
public:
    using Word = Group::Word;

    /// Modulo n^digits, for an odd n above 1 and one or two digits.
    Montgomery(const Integer& n, std::size_t digits, VectorLevel level);

    [[nodiscard]] std::size_t words() const { return layout_.words; }
    [[nodiscard]] std::size_t lanes() const { return kernel_->lanes; }

    /// x·R for each x, and back.
    void pack(std::span<const Element> elements, Word* packed) const;
    void unpack(const Word* packed, std::span<Element> elements) const;

    void multiply(std::span<const Group::Product> products) const { kernel_->multiply(layout_, products, false); }
    void square(std::span<const Group::Product> squares) const { kernel_->multiply(layout_, squares, true); }

    /// The plain products of plain residues and packed ones, at one of Montgomery's each.
    void multiply_mixed(std::span<const Element> plain, std::span<const Word* const> packed,
                        std::span<Element> products) const;
    /// The plain products left[i]·right[i], at two of Montgomery's each.
    [[nodiscard]] std::vector<Element> multiply_pairs(std::span<const Element> left,
                                                      std::span<const Element> right) const;

    /// How many numbers of this length fermat_test() takes side by side.
    [[nodiscard]] static std::size_t fermat_lanes(std::size_t bits, VectorLevel level);
    /// For each number, whether it is odd, above 1, and has 2^(n-1) = 1 (mod n).
    [[nodiscard]] static std::vector<bool> fermat_test(std::span<const Integer> numbers, VectorLevel level);

private:
    using Limbs = MontgomeryModulus::Limbs;

    void write(const Integer& x, Word* packed) const;
    void read(const Word* packed, Integer& x) const;
    /// results[i] = operands[i]·factor/R.
    void scale(Word* results, const Word* operands, std::size_t count, const Limbs& factor) const;

    Integer n_;
    Integer modulus_;
    MontgomeryModulus layout_;
    const MontgomeryKernel* kernel_ = &portable_kernel;
    Limbs one_;
    Limbs r_squared_;
};

} // namespace ciphertally
