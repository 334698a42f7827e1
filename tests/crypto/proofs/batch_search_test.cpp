#include "crypto/arithmetic/residues/remainders.hpp"
#include "crypto/arithmetic/residues/secret_primes.hpp"
#include "crypto/proofs/batch_search.hpp"
#include "crypto/schemes/residuosity/modulus.hpp"
#include "tests/crypto/arithmetic/counting_group.hpp"
#include "tests/crypto/proofs/voter.hpp"

#include <numeric>
#include <thread>

using namespace ciphertally;
using testing::CountingGroup;
using testing::Voter;

namespace {

/// Equations z = T + e·c in a group that counts its products. A value of φ is charged as a power from a table is.
class CountedEquations final : public Homomorphism {
public:
    /// Each equation is off by its error.
    CountedEquations(std::span<const Integer> errors, Random& random) : words_(2 * errors.size()) {
        for (const Integer& error : errors) {
            Group::Word* T = &words_[2 * equations_.size()];
            T[0] = random.below(CountingGroup::order).get_ui();
            T[1] = random.below(CountingGroup::order).get_ui();
            const Integer e = random.bits(challenge_bits);
            equations_.push_back({{T[0] + e * T[1] + error}, e, {{T, T + 1}}});
        }
    }

    std::span<const GroupPointer> groups() const override { return {&group_, 1}; }

    void add(Response& sum, const Integer& weight, const Response& z) const override {
        sum.resize(1);
        sum[0] += weight * z[0];
    }

    std::vector<Ciphertext> at(std::span<const Response> responses, const Progress& /*progress*/) const override {
        std::vector<Ciphertext> values;
        for (const Response& z : responses) {
            values.push_back({{mod(z[0], CountingGroup::order)}});
            counter_->products += 150;
        }
        return values;
    }

    struct Outcome {
        std::vector<int> verdicts; ///< 1 for each verdict that it holds, and 100 for each that it does not.
        double products = 0;
    };

    Outcome check(std::size_t weight_bits, Random& random, Threads threads = Threads::callers) {
        Outcome outcome{std::vector<int>(equations_.size())};
        counter_->products = 0;
        const auto on_verdict = [&](std::size_t index, bool holds) { outcome.verdicts.at(index) += holds ? 1 : 100; };
        EquationCheck{*this, weight_bits, random, threads, no_progress(), on_verdict}.run(equations_);
        outcome.products = static_cast<double>(counter_->products);
        return outcome;
    }

private:
    std::shared_ptr<CountingGroup> counter_ = std::make_shared<CountingGroup>(true, 16, 1);
    GroupPointer group_ = counter_;
    std::vector<Group::Word> words_;
    std::vector<Equation> equations_;
};

std::vector<int> verdicts_for(std::span<const Integer> errors) {
    std::vector<int> verdicts;
    for (const Integer& error : errors) {
        verdicts.push_back(error == 0 ? 1 : 100);
    }
    return verdicts;
}

/// Gives the batch true weights, and every later draw zeros: all pools then have weights of 1, and keep their order.
class BlindPools final : public Random {
public:
    void fill(std::span<std::uint8_t> bytes) override {
        std::ranges::fill(bytes, 0);
        if (std::exchange(is_first_, false)) {
            random_.fill(bytes);
        }
    }

private:
    testing::SeededRandom random_;
    bool is_first_ = true;
};

/// A Paillier key of the kind that version 1.0 made, and a residue of order 3 modulo its n².
std::pair<SecretKeyPointer, Element> key_with_small_order(Random& random) {
    const Integer p = random_prime(1024, 3, random, no_progress());
    const Integer q = random_rough_prime(1024, 1, random, no_progress());
    Writer key;
    Transcript transcript = modulus_transcript({}, p * q);
    write_roots(key.fixed(p * q, 256), transcript, p, q);
    const SchemePointer scheme = testing::scheme_named("paillier");
    const PublicKeyPointer loaded = scheme->load_public_key({testing::test_message_bits, {}}, key.view());
    Integer root = 1;
    while (root == 1) {
        root = power_mod(random.unit(p), p * (p - 1) / 3, p * p);
    }
    return {scheme->load_secret_key(loaded, Writer().fixed(p, 128).fixed(q, 128).view()),
            {ChineseRemainders(std::array<Integer, 2>{p * p, q * q}).combine(std::array<Integer, 2>{root, 1})}};
}

std::vector<ProvedBallot> copies_of_a_ballot(Voter& voter, std::size_t count) {
    return {count, voter.decode(voter.prove(voter.opening({0, 1, 0}))).ballot.value()};
}

} // namespace

TEST_CASE("a search gives every equation its one true verdict, however many are false") {
    testing::SeededRandom random;
    const std::size_t count = GENERATE(0, 1, 2, 9, 40, 700);
    const std::size_t one_in = GENERATE(1, 2, 10, 200);
    CAPTURE(count, one_in);
    std::vector<Integer> errors(count);
    std::ranges::generate(errors, [&] { return random.index(one_in) == 0 ? 1 : 0; });
    CountedEquations equations(errors, random);
    CHECK(equations.check(64, random).verdicts == verdicts_for(errors));
    CHECK(equations.check(64, random, Threads::all).verdicts == verdicts_for(errors));
}

TEST_CASE("culprits that hide each other in every pool are still found") {
    testing::SeededRandom random;
    std::vector<Integer> errors(300);
    errors[200] = 1;
    errors[201] = -1;
    errors[50] = GENERATE(0, 5);
    BlindPools blind;
    CHECK(CountedEquations(errors, random).check(64, blind).verdicts == verdicts_for(errors));
}

TEST_CASE("a search costs little more than the batch with few culprits, or than exact checks with many") {
    testing::SeededRandom random;
    const auto products = [&](std::size_t one_in, std::size_t weight_bits) {
        std::vector<Integer> errors(1000);
        for (std::size_t i = one_in - 1; i < errors.size(); i += one_in) {
            errors[i] = 1;
        }
        return CountedEquations(errors, random).check(weight_bits, random).products;
    };
    const double batch = products(2000, 64);
    const double exact = products(2000, 0);
    CHECK(batch < exact / 7);
    CHECK(products(1000, 64) < 3 * batch);
    CHECK(products(100, 64) < 4.5 * batch);
    for (const std::size_t one_in : {10, 4, 2, 1}) {
        CHECK(products(one_in, 64) < 1.3 * exact);
    }
}

TEST_CASE("a factor of order 3 is never lost once its batch has failed, and never passes an exact check") {
    testing::SeededRandom random;
    const auto [secret, root] = key_with_small_order(random);
    Voter voter(secret);
    std::vector<ProvedBallot> ballots = copies_of_a_ballot(voter, 24);
    Element& T = ballots[17].rounds[0].T[0][0];
    T = voter.key->groups()[0]->multiply(T, root);
    std::vector<ProofFault> expected(ballots.size());
    expected[17] = ProofFault::other_marks;
    CHECK(voter.faults(ballots, Rigour::exact) == expected);

    // A weight that 3 divides hides it from the batch. Halving with new weights would find it once in eight.
    int found = 0;
    for (int audit = 0; audit < 45; ++audit) {
        const std::vector<ProofFault> faults = voter.faults(ballots);
        found += faults == expected ? 1 : 0;
        CHECK((faults == expected || faults == std::vector<ProofFault>(ballots.size())));
    }
    CHECK(found >= 18);
}

TEST_CASE("a search reports on its caller's thread, settles each ballot once, and stops when a report throws") {
    Voter voter("cl-hsm");
    const Rigour rigour = GENERATE(Rigour::batched, Rigour::exact);
    std::vector<ProvedBallot> ballots = copies_of_a_ballot(voter, 240);
    std::vector<ProofFault> expected(ballots.size());
    for (std::size_t b = 0; b < ballots.size(); ++b) {
        expected[b] = b % 16 < 3 ? static_cast<ProofFault>(b % 16) : ProofFault::other_marks;
        ballots[b].rounds[0].zeta += expected[b] == ProofFault::altered ? 1 : 0;
        ballots[b].tau += expected[b] == ProofFault::breaks_rules ? 1 : 0;
        ballots[b].rounds[0].u[0][0] += expected[b] == ProofFault::none ? 0 : 1;
    }
    std::vector<std::size_t> reports;
    const std::thread::id caller = std::this_thread::get_id();
    CHECK(voter.faults(ballots, rigour, [&](std::size_t settled) {
        reports.push_back(std::this_thread::get_id() == caller ? settled : ballots.size());
    }) == expected);
    CHECK(std::accumulate(reports.begin(), reports.end(), std::size_t{0}) == ballots.size());
    CHECK(std::ranges::max(reports) < ballots.size());

    std::size_t settled_before_the_cancel = 0;
    const auto cancel = [&](std::size_t settled) {
        settled_before_the_cancel += settled;
        require(settled == 0, ErrorCode::cancelled, "cancelled");
    };
    CHECK_ERROR(voter.faults(ballots, rigour, cancel), "cancelled");
    CHECK(settled_before_the_cancel < ballots.size());
}
