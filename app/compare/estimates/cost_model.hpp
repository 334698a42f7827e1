#pragma once

#include "app/compare/estimates/calibration.hpp"
#include "app/election/board/rules/plan.hpp"

namespace ciphertally::compare {

/// Seconds of work that threads share, and of work that they cannot.
struct Work {
    double shared = 0;
    double serial = 0;

    Work operator+(const Work& other) const { return {shared + other.shared, serial + other.serial}; }
    [[nodiscard]] double seconds() const;
};

/// Counts the group operations that the real code makes for one election, and prices them by calibration.hpp.
class CostModel {
public:
    explicit CostModel(const Plan& plan);

    /// The credentials, the primes, and the key with its proof.
    [[nodiscard]] Work key() const;

    /// What everyone who loads the key does: test its primes or its roots, and its proof.
    [[nodiscard]] Work key_check() const;
    [[nodiscard]] Work making(double ballots) const;

    /// Every ballot's checks and its addition to the tally.
    [[nodiscard]] Work checking() const;
    [[nodiscard]] Work storing() const;

    /// Proving the tally's decryption, or checking that proof.
    [[nodiscard]] Work decryption() const;

private:
    [[nodiscard]] double response_length() const;
    [[nodiscard]] double batch_power(double bits) const;

    /// A few powers run one by one, and many side by side.
    [[nodiscard]] Work powers(double count, double bits) const;

    /// With the comb that costs least, table included, as FixedBase picks it.
    [[nodiscard]] Work tabled_powers(double count, double bits) const;
    [[nodiscard]] Work encrypting(double count) const;

    /// A batch check in one group: two terms for each ciphertext, summed in buckets.
    [[nodiscard]] double weighted_sum(double ciphertexts) const;

    KeyOutline key_;
    GroupCosts group_;
    const BallotCosts& ballot_ = ballot_costs();
    double rounds_;
    double elements_;
    double tally_; ///< Its ciphertexts.
    double voters_;
    double batch_;
    // Of the mean ballot.
    double bits_ = 0;
    double ciphertexts_ = 0;
    double bytes_ = 0;
};

} // namespace ciphertally::compare
