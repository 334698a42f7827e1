#include "app/compare/estimates/cost_model.hpp"

#include "app/election/board/ballots/ballot_checker.hpp"
#include "crypto/arithmetic/parallel.hpp"
#include "crypto/proofs/response.hpp"

#include <algorithm>
#include <cmath>

namespace ciphertally::compare {
namespace {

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

template <typename Number>
double real(Number number) {
    return static_cast<double>(number);
}

} // namespace

double Work::seconds() const {
    return serial + shared / real(thread_count());
}

CostModel::CostModel(const Plan& plan)
    : key_(outline_of(plan.scheme(), plan.layout().message_bits(), mask_bits)), group_(costs_of(key_.group)),
      rounds_(real(plan.sizes().rounds)), elements_(real(key_.elements)), tally_(real(plan.layout().limits().size())),
      voters_(real(plan.electorate().voters)), batch_(std::min(voters_, real(BallotChecker::run_length(plan)))) {
    for (std::size_t style = 0; style < plan.by_style().size(); ++style) {
        const double share = real(plan.by_style()[style].voters) / voters_;
        bits_ += share * real(plan.layout().bits_of(style));
        ciphertexts_ += share * real(plan.layout().ciphertexts_of(style).size());
        bytes_ += share * real(plan.ballot_bytes(style));
    }
}

Work CostModel::key() const {
    Work work{voters_ * ballot_.credential};
    for (const std::size_t bits : key_.prime_bits) {
        // The sieve leaves about one candidate to test for every 32 bits of the prime.
        const GroupCosts modulo_prime = costs_of({GroupShape::Kind::residues, bits});
        work.shared += real(bits) / 32 * real(bits) * modulo_prime.product * chain_factor * key_.prime_effort;
    }
    return work + key_check() + powers(real(key_.secrets), real(key_.exponent_bits));
}

Work CostModel::key_check() const {
    const std::size_t longest = key_.prime_bits.empty() ? 0 : std::ranges::max(key_.prime_bits);
    const double primality =
        longest == 0 ? 0 : 6 * real(longest) * costs_of({GroupShape::Kind::residues, longest}).power_bit;
    return Work{0, primality} + powers(real(key_.secrets) * rounds_, response_length());
}

Work CostModel::making(double ballots) const {
    const double encryptions = ballots * ciphertexts_ * (1 + rounds_);
    const double rest = ballot_.make * (1 + rounds_ / 4) + rounds_ * bits_ * ballot_.make_bit + ballot_.credential;
    const double work = ballots * rest + encryptions * elements_ * group_.encode;
    return encrypting(encryptions) + (ballots > 1 ? Work{work} : Work{0, work});
}

Work CostModel::checking() const {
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

Work CostModel::storing() const {
    return {0, voters_ * bytes_ * ballot_.line_byte * storage_factor};
}

Work CostModel::decryption() const {
    Work work = key_.secrets == 0 ? powers(1, real(key_.group.bits))
                                  : powers(2 * real(key_.secrets) * rounds_, response_length());
    work.serial += key_.searched_bits == 0 ? 0 : std::exp2(real(key_.searched_bits) / 2) * group_.product;
    return {tally_ * work.shared, tally_ * work.serial};
}

double CostModel::response_length() const {
    return real(key_.exponent_bits + (key_.searched_bits > 0 ? 0 : mask_bits));
}

double CostModel::batch_power(double bits) const {
    const double native = group_.stand_in->native_power_cost(static_cast<std::size_t>(bits));
    return std::min(bits * chain_factor, native) * group_.product;
}

Work CostModel::powers(double count, double bits) const {
    const double alone = bits * group_.power_bit;
    return count < 2 ? Work{0, count * alone} : Work{std::max(count * batch_power(bits), 2 * alone)};
}

Work CostModel::tabled_powers(double count, double bits) const {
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

Work CostModel::encrypting(double count) const {
    // Each element is unpacked and takes its message outside the lanes.
    Work work = powers(count, real(key_.untabled_bits)) + Work{count * elements_ * 2 * group_.lone_product};
    for (const std::size_t bits : key_.tabled) {
        work = work + tabled_powers(count, real(bits));
    }
    return work;
}

double CostModel::weighted_sum(double ciphertexts) const {
    double least = ciphertexts * (batch_power(weight_bits) + batch_power(long_weight_bits));
    for (int width = 2; width <= 16; ++width) {
        const double products =
            ((weight_bits + long_weight_bits) * ciphertexts + long_weight_bits * std::exp2(width + 1)) / width;
        least = std::min(least, products * group_.product * table_factor + long_weight_bits * group_.lone_product);
    }
    return least;
}

} // namespace ciphertally::compare
