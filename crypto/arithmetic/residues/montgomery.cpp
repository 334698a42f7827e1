#include "crypto/arithmetic/residues/montgomery.hpp"

#include "crypto/arithmetic/error.hpp"

#include <algorithm>
#include <memory>
#include <tuple>

namespace ciphertally {
namespace {

using Word = Group::Word;
static_assert(GMP_NUMB_BITS == 64 && sizeof(mp_limb_t) == sizeof(Word));

std::size_t round_up(std::size_t x, std::size_t multiple) {
    return (x + multiple - 1) / multiple * multiple;
}

Word low_bits(unsigned count) {
    return ~Word{0} >> (64 - count);
}

/// Calls put(i, limb) for each limb of a non-negative x.
template <typename Put>
void split_into_limbs(const Integer& x, const MontgomeryModulus& layout, const Put& put) {
    const mp_limb_t* source = mpz_limbs_read(x.get_mpz_t());
    const std::size_t size = mpz_size(x.get_mpz_t());
    for (std::size_t i = 0, bit = 0; i < layout.limbs; ++i, bit += layout.limb_bits) {
        const Word low = bit / 64 < size ? source[bit / 64] : 0;
        const Word high = bit / 64 + 1 < size ? source[bit / 64 + 1] : 0;
        put(i, (low >> bit % 64 | high << 1 << (63 - bit % 64)) & low_bits(layout.limb_bits));
    }
}

void write_digit(const Integer& x, const MontgomeryModulus& layout, std::size_t digit, Word* packed) {
    split_into_limbs(x, layout, [&](std::size_t i, Word limb) {
        const std::size_t place = digit * layout.limbs + i;
        if (layout.limb_bits < 32) {
            packed[place / 2] |= limb << (32 * (place % 2));
        } else {
            packed[place] = limb;
        }
    });
}

void read_digit(const Word* packed, const MontgomeryModulus& layout, std::size_t digit, Integer& x) {
    const auto size = static_cast<mp_size_t>(layout.limbs * layout.limb_bits / 64 + 1);
    mp_limb_t* target = mpz_limbs_write(x.get_mpz_t(), size);
    Word pending = 0;
    unsigned held = 0;
    for (std::size_t place = digit * layout.limbs; place < (digit + 1) * layout.limbs; ++place) {
        const Word limb =
            layout.limb_bits < 32 ? packed[place / 2] >> (32 * (place % 2)) & low_bits(32) : packed[place];
        pending |= limb << held;
        if (held + layout.limb_bits >= 64) {
            *target++ = pending;
            pending = limb >> 1 >> (63 - held);
        }
        held = (held + layout.limb_bits) % 64;
    }
    *target = pending;
    mpz_limbs_finish(x.get_mpz_t(), size);
}

/// The best kernel of this level for an n of these bits, and its layout without n.
std::pair<const MontgomeryKernel*, MontgomeryModulus> choose_kernel(std::size_t bits, std::size_t digits,
                                                                    VectorLevel level) {
    struct Candidate {
        const MontgomeryKernel* kernel;
        VectorLevel level;
        unsigned limb_bits;
        std::size_t most_terms; ///< How many products of limbs a column can sum without a carry.
    };
    static const std::vector<Candidate> candidates = {
#if defined(__x86_64__)
        {&ifma_kernel, VectorLevel::ifma, 52, 2048}, {&avx2_kernel, VectorLevel::avx2, 29, 64},
        {&avx2_kernel, VectorLevel::avx2, 28, 256},  {&avx2_kernel, VectorLevel::avx2, 27, 1024},
        {&avx2_kernel, VectorLevel::avx2, 26, 4096},
#endif
    };
    for (const auto& [kernel, needed, limb_bits, most_terms] : candidates) {
        // With R above 16n, digits stay below 2n and lanes never subtract. A column has a term for each limb of one or
        // two products and of q·n.
        const std::size_t limbs = round_up(round_up(bits + 4, limb_bits) / limb_bits, kernel->tile);
        if (needed == level && (digits + 1) * limbs + 2 < most_terms) {
            return {kernel,
                    {digits, limbs, limb_bits, round_up(digits * limbs / (limb_bits < 32 ? 2 : 1), kernel->lanes)}};
        }
    }
    const std::size_t limbs = round_up(bits, 64) / 64;
    return {&portable_kernel, {digits, limbs, 64, digits * limbs}};
}

} // namespace

Word* montgomery_scratch(std::size_t words) {
    constexpr std::size_t alignment = 64;
    thread_local MontgomeryModulus::Limbs scratch;
    scratch.resize(std::max(scratch.size(), words + alignment / sizeof(Word)));
    void* start = scratch.data();
    std::size_t space = scratch.size() * sizeof(Word);
    return static_cast<Word*>(std::align(alignment, words * sizeof(Word), start, space));
}

Montgomery::Montgomery(const Integer& n, std::size_t digits, VectorLevel level)
    : n_(n), modulus_(integer_power(n, digits)) {
    require(n > 1 && mpz_odd_p(n.get_mpz_t()) != 0, ErrorCode::malformed, "a modulus is not an odd number above 1");
    std::tie(kernel_, layout_) = choose_kernel(bit_length(n), digits, level);
    const Integer r = power_of_two(layout_.limbs * layout_.limb_bits);
    split_into_limbs(inverse_mod(-n, r), layout_, [&](std::size_t, Word limb) { layout_.inverse.push_back(limb); });
    split_into_limbs(n, layout_, [&](std::size_t, Word limb) { layout_.n.push_back(limb); });
    if (lanes() > 1) {
        split_into_limbs(mod(1 - r, n), layout_,
                         [&](std::size_t, Word limb) { layout_.bias.push_back(limb + low_bits(layout_.limb_bits)); });
    }
    one_.resize(words());
    r_squared_.resize(words());
    write(1, one_.data());
    write(r * r, r_squared_.data());
}

void Montgomery::write(const Integer& x, Word* packed) const {
    if (x < 0 || x >= modulus_) {
        write(mod(x, modulus_), packed);
        return;
    }
    std::fill_n(packed, words(), 0);
    if (layout_.digits == 1) {
        write_digit(x, layout_, 0, packed);
        return;
    }
    Integer high;
    Integer low;
    mpz_tdiv_qr(high.get_mpz_t(), low.get_mpz_t(), x.get_mpz_t(), n_.get_mpz_t());
    write_digit(low, layout_, 0, packed);
    write_digit(high, layout_, 1, packed);
}

void Montgomery::read(const Word* packed, Integer& x) const {
    read_digit(packed, layout_, 0, x);
    if (layout_.digits == 2) {
        Integer high;
        read_digit(packed, layout_, 1, high);
        mpz_addmul(x.get_mpz_t(), high.get_mpz_t(), n_.get_mpz_t());
    }
    while (x >= modulus_) {
        x -= modulus_;
    }
}

void Montgomery::scale(Word* results, const Word* operands, std::size_t count, const Limbs& factor) const {
    std::vector<Group::Product> batch(count);
    for (std::size_t i = 0; i < count; ++i) {
        batch[i] = {results + i * words(), operands + i * words(), factor.data()};
    }
    multiply(batch);
}

void Montgomery::pack(std::span<const Element> elements, Word* packed) const {
    for (std::size_t i = 0; i < elements.size(); ++i) {
        write(elements[i].a, packed + i * words());
    }
    scale(packed, packed, elements.size(), r_squared_);
}

void Montgomery::unpack(const Word* packed, std::span<Element> elements) const {
    Limbs plain(std::min(lanes(), elements.size()) * words());
    for (std::size_t first = 0; first < elements.size(); first += lanes()) {
        const std::size_t count = std::min(lanes(), elements.size() - first);
        scale(plain.data(), packed + first * words(), count, one_);
        for (std::size_t i = 0; i < count; ++i) {
            read(&plain[i * words()], elements[first + i].a);
        }
    }
}

void Montgomery::multiply_mixed(std::span<const Element> plain, std::span<const Word* const> packed,
                                std::span<Element> products) const {
    Limbs operands(plain.size() * words());
    std::vector<Group::Product> batch;
    batch.reserve(plain.size());
    for (std::size_t i = 0; i < plain.size(); ++i) {
        write(plain[i].a, &operands[i * words()]);
        batch.push_back({&operands[i * words()], &operands[i * words()], packed[i]});
    }
    multiply(batch);
    for (std::size_t i = 0; i < plain.size(); ++i) {
        read(&operands[i * words()], products[i].a);
    }
}

std::vector<Element> Montgomery::multiply_pairs(std::span<const Element> left, std::span<const Element> right) const {
    std::vector<Element> products(left.size());
    Limbs packed(lanes() * words());
    std::vector<const Word*> rows(lanes());
    for (std::size_t lane = 0; lane < lanes(); ++lane) {
        rows[lane] = &packed[lane * words()];
    }
    for (std::size_t first = 0; first < left.size(); first += lanes()) {
        const std::size_t count = std::min(lanes(), left.size() - first);
        pack(left.subspan(first, count), packed.data());
        multiply_mixed(right.subspan(first, count), rows, std::span(products).subspan(first, count));
    }
    return products;
}

std::size_t Montgomery::fermat_lanes(std::size_t bits, VectorLevel level) {
    constexpr std::size_t worth_the_setup = 400;
    return bits < worth_the_setup ? 1 : choose_kernel(bits, 1, level).first->lanes;
}

std::vector<bool> Montgomery::fermat_test(std::span<const Integer> numbers, VectorLevel level) {
    struct Test {
        std::size_t index;
        Montgomery arithmetic;
        Integer exponent;
        Limbs value;
    };
    std::vector<bool> passed(numbers.size());
    std::vector<Test> tests;
    const auto run_tests = [&] {
        std::vector<DoublingChain> chains;
        for (Test& test : tests) {
            test.value.resize(test.arithmetic.words());
            test.arithmetic.pack(std::array{Element{1}}, test.value.data());
            chains.push_back({&test.arithmetic.layout_, &test.exponent, test.value.data()});
        }
        tests.front().arithmetic.kernel_->run_chains(chains, bit_length(tests.front().exponent));
        for (const Test& test : tests) {
            Element power;
            test.arithmetic.unpack(test.value.data(), {&power, 1});
            passed[test.index] = power.a == 1;
        }
        tests.clear();
    };

    for (std::size_t i = 0; i < numbers.size(); ++i) {
        const Integer& n = numbers[i];
        const std::size_t lanes = fermat_lanes(bit_length(n), level);
        if (n < 3 || mpz_even_p(n.get_mpz_t()) != 0) {
            continue;
        }
        if (lanes == 1) {
            passed[i] = power_mod(2, n - 1, n) == 1;
            continue;
        }
        if (tests.size() == lanes || (!tests.empty() && bit_length(tests.front().exponent) != bit_length(n))) {
            run_tests();
        }
        tests.push_back({i, Montgomery(n, 1, level), n - 1});
    }
    if (!tests.empty()) {
        run_tests();
    }
    return passed;
}

} // namespace ciphertally
