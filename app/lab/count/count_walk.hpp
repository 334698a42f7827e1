#pragma once

#include "app/lab/count/counted_ballots.hpp"
#include "app/lab/count/packing.hpp"

namespace ciphertally::lab {

/// The marks of a mock election's made-up voters, by credential. Never those of a person.
using MadeUpMarks = std::function<Marks(const VerifyingKey&)>;

/// One made-up vote, encrypted twice under the election's key.
struct Twins {
    Marks marks;
    std::size_t style = 0;
    PackedNumber packed;
    std::vector<Ciphertext> ciphertexts; ///< None before there is a key.
    std::vector<std::uint64_t> ballots;  ///< Their numbers, if they are the board's own and not made for the occasion.
};

/// A ballot on its way into the product.
struct Factor {
    std::uint64_t number = 0;
    TrackingCode code{};
    std::uint64_t weight = 1;
    Ciphertext ciphertext;
    Ciphertext product;          ///< Of the ballots up to this one, each to the power of its weight.
    std::optional<Integer> vote; ///< Packed, for a made-up voter.
    std::optional<Integer> sum;  ///< Of those votes so far.
};

struct RunningProduct {
    std::vector<Factor> first; ///< At most shown_factors.
    std::uint64_t ballots = 0; ///< All that went into the product.
    Ciphertext product;
    std::optional<bool> equals_tally; ///< Empty while the board has no tally.
};

inline constexpr std::size_t shown_factors = 50;

/// The count of one ciphertext of an election's tally, step by step, from its board alone. Safe to share between
/// threads.
class CountWalk {
public:
    /// Reads no ballot. It verifies the decryption, if there is one, and throws for a board that breaks a rule.
    CountWalk(Path election_or_record, std::size_t part, MadeUpMarks made_up, Progress& progress);

    [[nodiscard]] const ElectionState& state() const { return state_; }
    [[nodiscard]] std::size_t part() const { return part_; }
    [[nodiscard]] const Packing& packing() const { return packing_; }

    /// Each turn gives another vote.
    [[nodiscard]] Twins twins(std::size_t turn, Progress& progress) const;

    /// Reads every ballot, and verifies none. Empty before voting opens.
    [[nodiscard]] RunningProduct multiply(Progress& progress) const;

    /// What the tally was proved to hold, once it is decrypted.
    [[nodiscard]] std::optional<PackedNumber> decrypted() const;

private:
    [[nodiscard]] std::vector<Twins> twins_on_board(Progress& progress) const;
    [[nodiscard]] Factor factor_of(const CountedBallot& counted, const std::vector<Factor>& before) const;

    Path file_;
    std::size_t part_;
    MadeUpMarks made_up_;
    ElectionState state_;
    Packing packing_;
};

/// One step of reading a number's digits, from the lowest: before = after · base + digit.
struct Division {
    Integer before;
    Integer after;
    std::uint64_t digit = 0;
};

[[nodiscard]] std::vector<Division> read_off(Integer number, std::span<const NamedDigit> digits);

} // namespace ciphertally::lab
