#pragma once

#include "crypto/classgroup/lanes/numbers.hpp"

// Between packed magnitudes, each in 64-bit words of its own, and a Number, which has one limb of every lane together.

namespace ciphertally::classgroup::lanes {

/// An integer below 2^52, added to this, lies in the low bits of the sum.
inline constexpr double integer_frame = 0x1p52;
inline constexpr std::uint64_t integer_frame_bits = 0x4330000000000000;
inline constexpr std::uint64_t limb_mask = (1U << limb_bits) - 1;

/// Word `word` of lane `lane`, in memory where each R holds one word of every lane.
template <LaneReals R>
CIPHERTALLY_INLINE std::byte* word_at(R* words, std::size_t word, std::size_t lane) {
    return reinterpret_cast<std::byte*>(words + word) + lane * sizeof(Group::Word);
}

/// Copies four rows of four words, turning rows into columns.
CIPHERTALLY_INLINE void copy_transposed(const std::array<const void*, 4>& row_at,
                                        const std::array<void*, 4>& column_at) {
    using Four [[gnu::vector_size(32)]] = std::uint64_t;
    Four rows[4];
#pragma GCC unroll 4
    for (std::size_t i = 0; i < 4; ++i) {
        std::memcpy(&rows[i], row_at[i], sizeof(Four));
    }
    const Four even_top = __builtin_shufflevector(rows[0], rows[1], 0, 4, 2, 6);
    const Four odd_top = __builtin_shufflevector(rows[0], rows[1], 1, 5, 3, 7);
    const Four even_bottom = __builtin_shufflevector(rows[2], rows[3], 0, 4, 2, 6);
    const Four odd_bottom = __builtin_shufflevector(rows[2], rows[3], 1, 5, 3, 7);
    const Four columns[] = {__builtin_shufflevector(even_top, even_bottom, 0, 1, 4, 5),
                            __builtin_shufflevector(odd_top, odd_bottom, 0, 1, 4, 5),
                            __builtin_shufflevector(even_top, even_bottom, 2, 3, 6, 7),
                            __builtin_shufflevector(odd_top, odd_bottom, 2, 3, 6, 7)};
#pragma GCC unroll 4
    for (std::size_t i = 0; i < 4; ++i) {
        std::memcpy(column_at[i], &columns[i], sizeof(Four));
    }
}

/// The limb that starts `shift` bits into the word `low`.
template <LaneReals R>
CIPHERTALLY_INLINE R limb_between(const R& low, const R& high, unsigned shift) {
    using Words = typename R::Isa::Words;
    CIPHERTALLY_EACH_VECTOR(
        reinterpret_cast<typename R::Vector>(((reinterpret_cast<Words>(low.part[i]) >> shift |
                                               (reinterpret_cast<Words>(high.part[i]) << 1U) << (63 - shift)) &
                                              limb_mask) |
                                             integer_frame_bits) -
        integer_frame);
}

/// The word with the bits of a non-negative limb set in it, moved up by `up` bits and then down by `down`.
template <LaneReals R>
CIPHERTALLY_INLINE R with_limb(const R& word, const R& limb, unsigned up, unsigned down) {
    using Words = typename R::Isa::Words;
    CIPHERTALLY_EACH_VECTOR(reinterpret_cast<typename R::Vector>(
        reinterpret_cast<Words>(word.part[i]) |
        ((reinterpret_cast<Words>(limb.part[i] + integer_frame) & limb_mask) << up) >> down));
}

template <LaneReals R>
void load(Number<R>& x, const std::array<const Group::Word*, R::lanes>& magnitudes, const R& signs,
          const Setting& setting, R* words) {
    const std::size_t count = setting.layout.words;
    for (std::size_t lane = 0; lane < R::lanes; lane += 4) {
        const Group::Word* const* four = &magnitudes[lane];
        for (std::size_t next = 0; next < count; next += 4) {
            const std::size_t word = std::min(next, count - 4);
            copy_transposed({four[0] + word, four[1] + word, four[2] + word, four[3] + word},
                            {word_at(words, word, lane), word_at(words, word + 1, lane), word_at(words, word + 2, lane),
                             word_at(words, word + 3, lane)});
        }
    }
    words[count] = words[count + 1] = all<R>(0);
    x.size = setting.limbs;
    R left_over = all<R>(0);
    for (int i = 0; i < x.size; ++i) {
        const unsigned bit = i * limb_bits;
        x.limb[i] = keep_limb(limb_between(words[bit / 64], words[bit / 64 + 1], bit % 64) * signs, left_over);
    }
    x.finish(left_over);
}

/// Stores signs·x, which must not be negative, for the lanes that have a destination. The others go to spare room.
template <LaneReals R>
void store(Number<R>& x, const std::array<Group::Word*, R::lanes>& magnitudes, const R& signs, const Setting& setting,
           R* words) {
    const std::size_t count = setting.layout.words;
    for (std::size_t word = 0; word < count + 2; ++word) {
        words[word] = all<R>(0);
    }
    x.extend(setting.limbs);
    R left_over = all<R>(0);
    for (int i = 0; i < setting.limbs; ++i) {
        // Rounding down in place of to the nearest leaves limbs that are not negative.
        const R offset = all<R>((limb_base - 1) / 2);
        const R limb = keep_limb(x.limb[i] * signs - offset, left_over) + offset;
        const unsigned word = i * limb_bits / 64;
        const unsigned shift = i * limb_bits % 64;
        words[word] = with_limb(words[word], limb, shift, 0);
        if (shift + limb_bits > 64) {
            words[word + 1] = with_limb(words[word + 1], limb, 0, 64 - shift);
        }
    }
    for (std::size_t lane = 0; lane < R::lanes; lane += 4) {
        std::array<Group::Word*, 4> four{};
        for (std::size_t i = 0; i < 4; ++i) {
            four[i] =
                magnitudes[lane + i] != nullptr ? magnitudes[lane + i] : reinterpret_cast<Group::Word*>(words + count);
        }
        for (std::size_t next = 0; next < count; next += 4) {
            const std::size_t word = std::min(next, count - 4);
            copy_transposed({word_at(words, word, lane), word_at(words, word + 1, lane), word_at(words, word + 2, lane),
                             word_at(words, word + 3, lane)},
                            {four[0] + word, four[1] + word, four[2] + word, four[3] + word});
        }
    }
}

} // namespace ciphertally::classgroup::lanes
