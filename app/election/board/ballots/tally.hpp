#pragma once

#include "app/election/board/ballots/ballot.hpp"
#include "app/election/board/rules/state.hpp"

namespace ciphertally {

/// A running sum of ballots, under encryption. Several threads may add to it at once.
class Tally {
public:
    struct Term {
        std::uint32_t style;
        std::uint64_t weight;
        const std::vector<Ciphertext>* ciphertexts;
    };

    explicit Tally(const ElectionState& state);

    /// Runs on the caller's thread.
    void add(std::span<const Term> terms);

    /// Takes a ballot that has passed its checks. It is decoded and added later, with others and on all threads.
    void queue(Ballot ballot, std::uint64_t weight, Progress& progress);
    /// Adds whatever is queued, with a step of progress for each.
    void flush(Progress& progress);

    /// With the encode() of another sum.
    void add(ByteView encoded);
    void subtract(const Tally& other);

    /// The bytes of a tally's entry.
    [[nodiscard]] Bytes encode() const;
    [[nodiscard]] const std::vector<Ciphertext>& sums() const { return sums_; }

private:
    void add_to(std::size_t index, const Ciphertext& ciphertext);
    void add_queued(std::size_t first, std::size_t count);

    std::shared_ptr<const Plan> plan_;
    PublicKeyPointer key_;
    std::mutex mutex_;
    std::vector<Ciphertext> sums_;
    std::vector<std::pair<Ballot, std::uint64_t>> queued_;
};

} // namespace ciphertally
