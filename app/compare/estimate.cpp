#include "app/compare/estimate.hpp"

#include "app/compare/key_outline.hpp"
#include "app/election/ballot_rules.hpp"
#include "crypto/arithmetic/parallel.hpp"
#include "crypto/proofs/response.hpp"

#include <algorithm>
#include <cmath>

// An estimate counts the group operations that the real code makes, and prices them by calibration.hpp.

namespace ciphertally {
namespace {

using namespace compare;

/// Products for each bit of an exponent, with a window.
constexpr double chain_factor = 1.2;
/// Looking up a table's entries misses the caches, and a batch's last lanes run empty.
constexpr double table_factor = 1.3;
constexpr double most_table_bytes = 64 << 20;
/// The short weights of a batch check, and the weights times a challenge.
constexpr double weight_bits = 64;
constexpr double long_weight_bits = weight_bits + challenge_bits;
/// Storing a ballot and looking up its voter, counted in the writings and readings of its line.
constexpr double storage_factor = 3;
/// Stretching a key file's passphrase, which would cost as much to measure as to do.
constexpr double passphrase_seconds = 0.2;

template <typename Number>
double real(Number number) {
    return static_cast<double>(number);
}

/// Seconds of work that threads share, and of work that they cannot.
struct Work {
    double shared = 0;
    double serial = 0;

    Work operator+(const Work& other) const { return {shared + other.shared, serial + other.serial}; }
    [[nodiscard]] double seconds() const { return serial + shared / real(thread_count()); }
};

class CostModel {
public:
    explicit CostModel(const Plan& plan)
        : key_(outline_of(plan)), group_(costs_of(key_.group)), rounds_(real(plan.sizes().rounds)),
          elements_(real(key_.elements)), tally_(real(plan.layout().limits().size())),
          voters_(real(plan.electorate().voters)), batch_(std::min(voters_, real(BallotChecker::run_length(plan)))) {
        for (std::size_t style = 0; style < plan.by_style().size(); ++style) {
            const double share = real(plan.by_style()[style].voters) / voters_;
            bits_ += share * real(plan.layout().bits_of(style));
            ciphertexts_ += share * real(plan.layout().ciphertexts_of(style).size());
            bytes_ += share * real(plan.ballot_bytes(style));
        }
    }

    /// The credentials, the primes, and the key with its proof.
    [[nodiscard]] Work key() const {
        Work work{voters_ * ballot_.credential};
        for (const std::size_t bits : key_.prime_bits) {
            // The sieve leaves about one candidate to test for every 32 bits of the prime.
            const GroupCosts modulo_prime = costs_of({GroupShape::Kind::residues, bits});
            work.shared += real(bits) / 32 * real(bits) * modulo_prime.product * chain_factor * key_.prime_effort;
        }
        return work + key_check() + powers(real(key_.secrets), real(key_.exponent_bits));
    }

    /// What everyone who loads the key does: test its primes or its roots, and its proof.
    [[nodiscard]] Work key_check() const {
        const std::size_t longest = key_.prime_bits.empty() ? 0 : std::ranges::max(key_.prime_bits);
        const double primality =
            longest == 0 ? 0 : 6 * real(longest) * costs_of({GroupShape::Kind::residues, longest}).power_bit;
        return Work{0, primality} + powers(real(key_.secrets) * rounds_, response_length());
    }

    [[nodiscard]] Work making(double ballots) const {
        const double encryptions = ballots * ciphertexts_ * (1 + rounds_);
        const double rest = ballot_.make * (1 + rounds_ / 4) + rounds_ * bits_ * ballot_.make_bit + ballot_.credential;
        const double work = ballots * rest + encryptions * elements_ * group_.encode;
        return encrypting(encryptions) + (ballots > 1 ? Work{work} : Work{0, work});
    }

    /// Every ballot's checks and its addition to the tally.
    [[nodiscard]] Work checking() const {
        const double elements = ciphertexts_ * elements_;
        const double reading = elements * (1 + rounds_) * (group_.decode + batch_power(real(key_.membership_bits)));
        Work work{voters_ * (reading + elements * 2 * group_.product + bytes_ * ballot_.line_byte + ballot_.check)};
        if (rounds_ > 1) {
            const double challenge = std::ceil(challenge_bits / rounds_);
            work.shared +=
                voters_ * rounds_ * (bits_ * ballot_.make_bit + ballot_.make / 4 + elements * batch_power(challenge));
            return work + encrypting(voters_ * ciphertexts_ * rounds_);
        }
        const double batches = std::ceil(voters_ / batch_);
        work.shared += voters_ * bits_ * ballot_.check_bit;
        work.shared += batches * (bits_ * ballot_.make_bit + elements_ * weighted_sum(batch_ * ciphertexts_));
        if (key_.untabled_bits > 0 && key_.tabled.empty()) {
            work.shared += voters_ * ciphertexts_ * weight_bits * group_.power_bit / 2; // Folding the random units.
        }
        return work + encrypting(batches);
    }

    [[nodiscard]] Work storing() const { return {0, voters_ * bytes_ * ballot_.line_byte * storage_factor}; }

    /// Proving the tally's decryption, or checking that proof.
    [[nodiscard]] Work decryption() const {
        Work work = key_.secrets == 0 ? powers(1, real(key_.group.bits))
                                      : powers(2 * real(key_.secrets) * rounds_, response_length());
        work.serial += key_.searched_bits == 0 ? 0 : std::exp2(real(key_.searched_bits) / 2) * group_.product;
        return {tally_ * work.shared, tally_ * work.serial};
    }

private:
    [[nodiscard]] double response_length() const {
        return real(key_.exponent_bits + (key_.searched_bits > 0 ? 0 : mask_bits));
    }

    [[nodiscard]] double batch_power(double bits) const {
        const double native = group_.stand_in->native_power_cost(static_cast<std::size_t>(bits));
        return std::min(bits * chain_factor, native) * group_.product;
    }

    /// A few powers run one by one, and many side by side.
    [[nodiscard]] Work powers(double count, double bits) const {
        const double alone = bits * group_.power_bit;
        return count < 2 ? Work{0, count * alone} : Work{std::max(count * batch_power(bits), 2 * alone)};
    }

    /// With the comb that costs least, table included, as FixedBase picks it.
    [[nodiscard]] Work tabled_powers(double count, double bits) const {
        const Group& group = *group_.stand_in;
        const double most_entries = most_table_bytes / real(group.packed_words() * sizeof(Group::Word));
        Work best = powers(count, bits);
        for (int teeth = 2; teeth <= 18; ++teeth) {
            for (double columns = 1; columns < bits; columns *= 2) {
                const double entries = bits / teeth / columns * std::exp2(teeth - (group.inverts_freely() ? 1 : 0));
                const double products = entries + count * (bits / teeth + 2 * (columns - 1));
                const Work work{products * group_.product * table_factor, bits * group_.lone_product};
                if (entries <= most_entries && work.shared + work.serial < best.shared + best.serial) {
                    best = work;
                }
            }
        }
        return best;
    }

    [[nodiscard]] Work encrypting(double count) const {
        // Each element is unpacked and takes its message outside the lanes.
        Work work = powers(count, real(key_.untabled_bits)) + Work{count * elements_ * 2 * group_.lone_product};
        for (const std::size_t bits : key_.tabled) {
            work = work + tabled_powers(count, real(bits));
        }
        return work;
    }

    /// A batch check in one group: two terms for each ciphertext, summed in buckets.
    [[nodiscard]] double weighted_sum(double ciphertexts) const {
        double least = ciphertexts * (batch_power(weight_bits) + batch_power(long_weight_bits));
        for (int width = 2; width <= 16; ++width) {
            const double products =
                ((weight_bits + long_weight_bits) * ciphertexts + long_weight_bits * std::exp2(width + 1)) / width;
            least = std::min(least, products * group_.product * table_factor + long_weight_bits * group_.lone_product);
        }
        return least;
    }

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

std::uint64_t line_bytes(const Entry& entry) {
    return to_line(entry, {}).size() + 1;
}

std::uint64_t record_bytes(const Plan& plan) {
    const Choice& choice = plan.choice();
    const std::uint64_t voters = plan.electorate().voters;
    const std::uint64_t empty_roll = line_bytes(VotersEntry{});
    std::uint64_t bytes =
        line_bytes(ElectionEntry{{}, choice.text(), choice.security, plan.definition(), plan.by_style()}) +
        voters * (line_bytes(VotersEntry{{ListedVoter{}}}) - empty_roll + 1) +
        (voters + voters_per_entry - 1) / voters_per_entry * empty_roll;
    const auto line_of = [empty = line_bytes(BallotEntry{})](std::uint64_t data) { return empty + (data + 2) / 3 * 4; };
    for (std::size_t style = 0; style < plan.by_style().size(); ++style) {
        bytes += plan.by_style()[style].voters * line_of(plan.ballot_bytes(style));
    }
    // The key, the tally and its decryption come to about a ciphertext for each round of each of their proofs.
    const std::uint64_t tally = plan.layout().limits().size();
    return bytes + 6 * line_of((tally + 1) * (plan.sizes().rounds + 1) * plan.sizes().ciphertext_bytes / 4);
}

} // namespace

double Estimate::election_seconds() const {
    return key_seconds + collect_seconds + decrypt_seconds + audit_seconds;
}

Estimate estimate(const Plan& plan, Progress& progress) {
    progress.check();
    const CostModel model(plan);
    progress.check();
    const Work audit = model.key_check() + model.checking() + model.decryption();
    return {.choice = plan.choice(),
            .standing = plan.scheme().standing(),
            .has_joint_keys = plan.scheme().has_joint_keys(),
            .ballot_bytes = plan.ballot_bytes(),
            .record_bytes = record_bytes(plan),
            .key_seconds = model.key().seconds() + passphrase_seconds,
            .vote_seconds = (model.key_check() + model.making(1)).seconds(),
            .encrypt_seconds = model.making(real(plan.electorate().voters)).seconds(),
            .collect_seconds = (model.checking() + model.storing()).seconds(),
            .decrypt_seconds = (audit + model.decryption()).seconds() + passphrase_seconds,
            .audit_seconds = audit.seconds()};
}

Ranking rank_schemes(const Definition& definition, const std::vector<Electorate>& by_style,
                     std::span<const Choice> choices, Progress& progress) {
    require(!choices.empty(), ErrorCode::invalid_input, "choose at least one scheme");
    Ranking ranking;
    progress.begin("Estimating", choices.size());
    for (const Choice& choice : choices) {
        try {
            ranking.estimates.push_back(estimate(Plan(definition, by_style, choice), progress));
        } catch (const Error& error) {
            if (error.code() != ErrorCode::invalid_input) {
                throw;
            }
            ranking.unfit.push_back({choice.text(), error.what()});
        }
        progress.step();
    }
    if (ranking.estimates.empty()) {
        throw Error(ErrorCode::invalid_input, ranking.unfit.front().reason);
    }
    std::ranges::sort(ranking.estimates, {},
                      [](const Estimate& one) { return std::pair(one.election_seconds(), one.choice.text()); });
    return ranking;
}

std::vector<Choice> default_choices(std::size_t security) {
    std::vector<Choice> choices;
    for (const CatalogueEntry& entry : catalogue()) {
        choices.push_back(parse_choice(entry.name, security));
    }
    return choices;
}

} // namespace ciphertally
