#include "app/election/audit/costly_checks.hpp"
#include "app/election/voting/ballot_box.hpp"
#include "tests/elections/forger.hpp"
#include "tests/office/office.hpp"
#include "tests/support/catch.hpp"

#include <atomic>

using namespace ciphertally;
using namespace ciphertally::testing;

namespace {

// A proof ends in the responses u, zeta and tau. These are the distances of their last bytes from its end.
constexpr std::size_t last_of_tau = 1;
constexpr std::size_t last_of_zeta = 33;
constexpr std::size_t last_of_u = 65;

/// Signed by its voter, with one byte of its proof changed.
Bytes with_bad_proof(const Ballot& ballot, const SigningKey& key, std::size_t from_end, std::uint8_t change = 1) {
    Bytes proved(ballot.proved().begin(), ballot.proved().end());
    proved[proved.size() - from_end] ^= change;
    return Ballot::unsigned_from(ballot.header(), proved).signed_by(key);
}

/// Cancels once any ballot has been settled, if it is told to.
struct SearchWatcher final : Progress {
    void advance(std::uint64_t count) override {
        done += count;
        reports += count > 0 ? 1 : 0;
    }
    bool cancelled() const override { return cancels && done > 0; }

    bool cancels = false;
    std::atomic<std::uint64_t> done = 0;
    std::atomic<std::size_t> reports = 0;
};

} // namespace

TEST_CASE("an audit names each bad ballot across runs and batches, and sums them all") {
    const Forger forger({.last_type = "open"});
    const SigningKey key = forger.key_of(0);
    const Ballot honest(forger.honest_ballot(forger.header_of(0), key));
    const std::map<std::uint64_t, std::pair<std::size_t, const Wording*>> spoilt = {
        {0, {last_of_u, &reason::proof_of_other_marks}},    {7, {last_of_zeta, &reason::proof_altered}},
        {8, {last_of_u, &reason::proof_of_other_marks}},    {3000, {last_of_tau, &reason::proof_breaks_rules}},
        {4321, {last_of_u, &reason::proof_of_other_marks}}, {5999, {last_of_u, &reason::proof_of_other_marks}}};
    constexpr std::uint64_t count = 6000;

    limit_threads(GENERATE(1, 2));
    Tally sum(forger.state);
    std::multimap<std::uint64_t, Fault> found;
    CostlyChecks checks(
        forger.state, Rigour::batched, count, sum,
        [&](std::uint64_t position, const Fault& fault) { found.emplace(position, fault); }, no_progress());
    for (std::uint64_t position = 0; position < count; ++position) {
        const auto bad = spoilt.find(position);
        checks.take(position, 1, bad == spoilt.end() ? honest : Ballot(with_bad_proof(honest, key, bad->second.first)));
        if (position == 100) {
            checks.flush(); // So that later batches start small and grow.
            CHECK(found.size() == 3);
        }
    }
    checks.flush();
    limit_threads(0);

    REQUIRE(found.size() == spoilt.size());
    for (const auto& [position, fault] : found) {
        CHECK(fault.reason.is(*spoilt.at(position).second));
    }
    CHECK(sum.encode() == forger.sum_of({{honest, count}}));
}

TEST_CASE("the box shows its progress through a pile of bad proofs, and stops there at a cancel", "[box]") {
    const Office office;
    office.create_plain(1, "cl-hsm");
    office.fill_box(1);
    ElectionFile election(office / "e.db", ElectionFile::Access::write, no_progress());
    const Ballot honest(Writer().raw(bytes_of(office.read("box/1"))).bytes());
    const SigningKey key = election.state().key_of(VoterCode(office.code_of("1")));
    std::vector<Bytes> ballots = {honest.bytes()};
    for (std::size_t i = 0; i < 500; ++i) {
        ballots.push_back(with_bad_proof(honest, key, last_of_u + i / 250, i % 250 + 1));
    }

    SearchWatcher impatient;
    impatient.cancels = true;
    CHECK_ERROR(BallotBox(election, ballots.size()).cast(ballots, impatient), "cancelled");
    CHECK(impatient.done < ballots.size());
    CHECK(office.codes_on_board().empty());

    SearchWatcher patient;
    const std::vector<Admission> receipts = BallotBox(election, ballots.size()).cast(ballots, patient);
    CHECK(patient.done == ballots.size());
    CHECK(patient.reports > 2);
    CHECK(receipts.front().accepted());
    CHECK(std::ranges::all_of(std::span(receipts).subspan(1), [](const Admission& receipt) {
        return receipt.refusal && receipt.refusal->is(reason::proof_of_other_marks);
    }));
}
