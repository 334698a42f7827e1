#pragma once

#include "app/model/method.hpp"
#include "app/model/results.hpp"
#include "crypto/proofs/ballot_proof.hpp"

#include <map>
#include <mutex>

namespace ciphertally {

/// How ballots become numbers. Each total is a digit of a mixed-radix number, with room for every voter to give it the
/// top mark, so that no sum of valid ballots carries. Safe to share between threads.
class Layout {
public:
    /// One total, from 0 to `largest`. It stands in the message of that ciphertext of the tally, times `place`.
    struct Digit {
        std::uint64_t largest = 0;
        std::size_t ciphertext = 0;
        Integer place;
    };

    /// Uses the fewest ciphertexts of at most `widest_bits`, and then the narrowest that many can be. Late voters may
    /// have any style, so every digit has room for the reserved weight.
    Layout(Definition definition, std::span<const Electorate> by_style, std::size_t widest_bits,
           std::uint64_t reserved_weight = 0);

    [[nodiscard]] const Definition& definition() const { return definition_; }

    /// The bits of all the totals together, and the most in one ciphertext.
    [[nodiscard]] std::size_t total_bits() const { return total_bits_; }
    [[nodiscard]] std::size_t message_bits() const { return message_bits_; }
    [[nodiscard]] std::size_t digit_count() const { return digits_.size(); }
    [[nodiscard]] std::span<const Digit> digits_of(std::size_t contest) const;
    [[nodiscard]] const VoteEncoding& encoding_of(std::size_t contest) const { return encodings_.at(contest); }
    [[nodiscard]] std::uint64_t largest_total() const;

    /// For each ciphertext of the tally, the product of its digits' sizes: its message is below that.
    [[nodiscard]] const std::vector<Integer>& limits() const { return limits_; }

    /// Which ciphertexts of the tally a ballot of this style adds to, rising; and how many bits it proves.
    [[nodiscard]] const std::vector<std::size_t>& ciphertexts_of(std::size_t style) const;
    [[nodiscard]] std::size_t bits_of(std::size_t style) const;
    [[nodiscard]] const BallotRelation& relation_of(std::size_t style) const;

    /// Throws ErrorCode::invalid_input, naming the contest, for marks that break a rule.
    [[nodiscard]] std::vector<Integer> bits_for(std::size_t style, const Marks& marks) const;
    [[nodiscard]] Marks marks_in(std::size_t style, std::span<const Integer> bits) const;
    [[nodiscard]] Totals totals_in(std::span<const Integer> messages) const;

private:
    struct Shape {
        std::size_t bits = 0;
        std::vector<std::size_t> ciphertexts;
    };

    using ProductList = std::shared_ptr<const std::vector<BitProduct>>;

    void place_digits(std::size_t bits);
    [[nodiscard]] Shape shape_of(std::size_t style) const;
    [[nodiscard]] BallotRelation build_relation(std::size_t style) const;
    [[nodiscard]] ProductList products_of(const Contest& contest) const;

    Definition definition_;
    std::vector<VoteEncoding> encodings_;   ///< By contest.
    std::vector<Digit> digits_;             ///< Each contest's, in turn.
    std::vector<std::size_t> first_digits_; ///< By contest, and one past the end.
    std::vector<Integer> limits_;
    std::size_t total_bits_ = 0;
    std::size_t message_bits_ = 0;
    std::vector<Shape> shapes_;

    // Built when first needed: thousands of styles, all at once, could fill the memory.
    mutable std::mutex mutex_;
    mutable std::map<std::size_t, BallotRelation> relations_;
    mutable std::map<std::pair<Method, std::size_t>, ProductList> products_;
};

} // namespace ciphertally
