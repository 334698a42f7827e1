#include "app/compare/estimates/calibration.hpp"

#include "app/compare/trial.hpp"
#include "app/compare/trials/jobs.hpp"
#include "app/election/board/ballots/ballot_checker.hpp"
#include "app/election/board/entries/lines.hpp"
#include "app/election/voting/ballot_maker.hpp"
#include "crypto/arithmetic/curve/ristretto_group.hpp"
#include "crypto/arithmetic/exponentiation.hpp"
#include "crypto/arithmetic/packed.hpp"
#include "crypto/arithmetic/residues/residue_group.hpp"
#include "crypto/classgroup/class_group.hpp"
#include "crypto/schemes/ciphertexts.hpp"

#include <bit>
#include <ctime>
#include <mutex>

namespace ciphertally::compare {
namespace {

/// Processor time, so that other programs' load does not count as ours.
double thread_seconds() {
    timespec now{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return static_cast<double>(now.tv_sec) + 1e-9 * static_cast<double>(now.tv_nsec);
}

/// The quickest of a few runs of an action that does `count` things, for each of them.
template <typename Action>
double cost_of(std::size_t count, const Action& action) {
    constexpr double enough_seconds = 0.004;
    const double start = thread_seconds();
    double least = std::numeric_limits<double>::infinity();
    for (double now = start; now - start < enough_seconds;) {
        const double before = now;
        (void)action();
        now = thread_seconds();
        least = std::min(least, std::max(now - before, 1e-9));
    }
    return least / static_cast<double>(count);
}

/// A group of this shape, and an element of full length in it.
std::pair<GroupPointer, Element> stand_in_for(GroupShape shape) {
    if (shape.kind == GroupShape::Kind::curve) {
        return {ristretto_group(), ristretto_generator()};
    }
    const Integer odd = system_random().bits(shape.bits) | power_of_two(shape.bits - 1) | 7;
    GroupPointer group;
    Element element{2};
    if (shape.kind == GroupShape::Kind::forms) {
        // A discriminant of 1 modulo 8 has the form (2, 1, ·).
        group = std::make_shared<classgroup::ClassGroup>(-odd, classgroup::Membership{.conductor_primes = 1});
        element.b = 1;
    } else {
        group = std::make_shared<Units>(odd, shape.kind == GroupShape::Kind::residues ? 1 : 2);
    }
    element = power(*group, element, 16 * shape.bits + 1);
    return {std::move(group), std::move(element)};
}

GroupCosts measure_group(GroupShape shape) {
    constexpr std::size_t batch = 64;
    constexpr std::size_t few = 16;
    constexpr std::size_t exponent_bits = 64;
    auto [stand_in, base] = stand_in_for(shape);
    const Group& group = *stand_in;
    std::vector<Element> elements = {base};
    while (elements.size() <= batch) {
        elements.push_back(group.multiply(elements.back(), base));
    }
    const PackedElements operands(group, elements);
    PackedElements results(group, batch);
    std::vector<Group::Product> products(batch);
    for (std::size_t i = 0; i < batch; ++i) {
        products[i] = {results[i], operands[i], operands[i + 1]};
    }
    const Integer exponent = system_random().bits(exponent_bits) | power_of_two(exponent_bits - 1);
    std::vector<Bytes> encodings(few);

    GroupCosts costs{stand_in};
    costs.product = cost_of(batch, [&] { group.multiply_many(products); });
    costs.lone_product = cost_of(few, [&] {
        for (std::size_t i = 0; i < few; ++i) {
            group.multiply_many({&products[i], 1});
        }
    });
    costs.power_bit = cost_of(shape.kind == GroupShape::Kind::curve ? shape.bits : exponent_bits,
                              [&] { return power(group, elements.back(), exponent); });
    costs.encode = cost_of(few, [&] {
        for (std::size_t i = 0; i < few; ++i) {
            encodings[i] = group.encode(elements[i]);
        }
    });
    const std::vector<ByteView> views(encodings.begin(), encodings.end());
    costs.decode = cost_of(few, [&] { return group.decode_many(views); });
    return costs;
}

/// Encrypts everything to 1. That is a homomorphism, so ballots under it verify, and cost only what every scheme's do.
class FreeKey final : public PublicKey {
public:
    [[nodiscard]] const Integer& capacity() const override { return capacity_; }
    [[nodiscard]] std::size_t rounds() const override { return 1; }
    [[nodiscard]] std::span<const GroupPointer> groups() const override { return {&group_, 1}; }
    [[nodiscard]] std::span<const RandomnessKind> randomness() const override { return {}; }
    [[nodiscard]] Bytes encode() const override { return {}; }

    [[nodiscard]] std::unique_ptr<const Encryptor> encryptor(const Workload& /*workload*/,
                                                             const Progress& /*progress*/) const override {
        return std::make_unique<Ones>(shared_from_this());
    }

private:
    class Ones final : public KeyEncryptor {
    public:
        using KeyEncryptor::KeyEncryptor;

        [[nodiscard]] std::vector<Ciphertext> encrypt_many(std::span<const Integer> messages,
                                                           std::span<const Randomness> /*randomness*/) const override {
            return std::vector(messages.size(), Ciphertext{Element{1}});
        }
        [[nodiscard]] std::size_t table_bytes() const override { return 0; }
    };

    Integer capacity_ = 1;
    GroupPointer group_ = std::make_shared<Units>(power_of_two(127) - 1, 1);
};

constexpr std::size_t checked_together = 64;

struct BallotSample {
    double bits = 0;
    double make = 0;
    double check = 0;
};

BallotSample measure_ballots(std::size_t options) {
    const ElectionState state{.plan = trial_election(parse_choice(default_scheme), options, 1),
                              .key = std::make_shared<FreeKey>()};
    const SigningKey key(system_random().bytes(32));
    BallotMaker::Vote vote{{.credential = key.verifying_key()}, Marks(1, std::vector<std::uint32_t>(options))};
    vote.marks[0][0] = 1;
    const std::vector votes(8, vote);
    const BallotMaker maker(state, trial_voters, no_progress());
    const BallotChecker checker(state, trial_voters, no_progress());
    std::vector<Ballot> ballots;
    const auto make = [&] {
        for (const PreparedBallot& prepared : maker.prepare(votes, system_random())) {
            ballots.emplace_back(prepared.ballot.signed_by(key));
        }
    };
    make();

    BallotSample sample{static_cast<double>(state.plan->layout().bits_of(0)), cost_of(votes.size(), make)};
    std::vector<const Ballot*> batch(checked_together);
    for (std::size_t i = 0; i < batch.size(); ++i) {
        batch[i] = &ballots[i % ballots.size()];
    }
    sample.check = cost_of(batch.size(), [&] {
        return checker.check(batch, BallotChecker::Wanted::all_faults, [](std::size_t /*settled*/) {});
    });
    return sample;
}

BallotCosts measure_ballots() {
    const BallotSample small = measure_ballots(2);
    const BallotSample large = measure_ballots(66);
    const auto slope = [&](double BallotSample::* cost) {
        return (large.*cost - small.*cost) / (large.bits - small.bits);
    };
    BallotCosts costs;
    costs.make_bit = std::max(0.0, slope(&BallotSample::make));
    costs.make = std::max(small.make / 2, small.make - small.bits * costs.make_bit);
    costs.check_bit = std::max(0.0, slope(&BallotSample::check) - costs.make_bit / checked_together);
    costs.check = small.check;

    const BallotEntry entry{Bytes(4096)};
    costs.line_byte = cost_of(entry.data.size(), [&] {
        const std::string line = to_line(entry, {}, newest_format);
        return std::pair(sha256(bytes_of(line)), parse_line(line, newest_format));
    });
    costs.credential = cost_of(1, [] { return VoterCode(system_random()).signing_key("nonce", {}); });
    return costs;
}

} // namespace

GroupCosts costs_of(GroupShape shape) {
    // Sizes within a few percent share a measurement, so that typing a number of voters does not start one each time.
    const std::size_t step = std::max<std::size_t>(std::bit_floor(shape.bits) / 16, 1);
    shape.bits = (shape.bits + step / 2) / step * step;

    static std::mutex mutex;
    static std::map<GroupShape, GroupCosts> known;
    const std::scoped_lock lock(mutex);
    if (!known.contains(shape)) {
        known.emplace(shape, measure_group(shape));
    }
    return known.at(shape);
}

const BallotCosts& ballot_costs() {
    static const BallotCosts costs = measure_ballots();
    return costs;
}

} // namespace ciphertally::compare
