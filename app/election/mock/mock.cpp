#include "app/election/mock/mock.hpp"

#include "app/election/audit/audit.hpp"
#include "app/election/authority/authority.hpp"
#include "app/election/authority/new_election.hpp"
#include "app/election/authority/one_room.hpp"
#include "app/election/authority/trustee_desk.hpp"
#include "app/election/mock/plain_count.hpp"
#include "app/election/trustees/key_holder.hpp"
#include "app/election/voting/ballot_box.hpp"
#include "app/election/voting/ballot_maker.hpp"
#include "app/text/reasons/mock.hpp"
#include "crypto/arithmetic/parallel.hpp"

#include <chrono>

namespace ciphertally {
namespace {

using Clock = std::chrono::steady_clock;

class MockElection {
public:
    MockElection(const Path& file, const MockVotes& votes, const MockOptions& options, Progress& progress)
        : file_(file), votes_(votes), options_(options), progress_(progress) {}

    MockReport run() {
        if (options_.trustees) {
            require_sound(*options_.trustees);
        }
        enter(MockStage::key);
        const Plan plan(votes_.definition, electorate_of(votes_.definition, votes_.roll), options_.choice, {},
                        options_.version);
        codes_ = create_election(file_, plan, votes_.roll, {}, {}, options_.overwrite, progress_);
        ElectionFile election(file_, ElectionFile::Access::write, progress_);
        if (options_.trustees) {
            start_ceremony(election, *options_.trustees, {}, false, progress_);
            hold_ceremony(election, last_keys(options_.trustees->trustees), progress_);
        } else {
            generate_key(election, key_of(0).file, passphrase_, Overwrite::refuse, progress_);
        }
        open_voting(election);
        vote(election);
        enter(MockStage::tally);
        close_voting(election, progress_);
        enter(MockStage::decrypt);
        if (options_.trustees) {
            prepare_joint_decryption(election, last_keys(options_.trustees->threshold), {}, progress_)
                .go_ahead(election, progress_);
        } else {
            prepare_decryption(election, key_of(0).file, passphrase_, progress_).go_ahead(election, progress_);
        }
        enter(MockStage::audit);
        MockReport report{election.state().results(), {}, false, audit(file_, {}, progress_)};
        stop_clock();
        report.seconds = seconds_;
        report.plain_totals = plain_count(votes_);
        report.totals_match = matches_plain_count(report.results, votes_);
        report.marks_of = [credentials = credentials_, marks_of = votes_.marks_of](const VerifyingKey& credential) {
            const auto voter = std::ranges::find(*credentials, credential);
            require(voter != credentials->end(), ErrorCode::invalid_input, reason::no_mock_voter);
            return marks_of(voter - credentials->begin());
        };
        return report;
    }

private:
    void stop_clock() {
        const Clock::time_point now = Clock::now();
        seconds_.at(static_cast<std::size_t>(stage_)) += std::chrono::duration<double>(now - since_).count();
        since_ = now;
    }

    void enter(MockStage stage) {
        stop_clock();
        stage_ = stage;
        if (options_.on_stage) {
            options_.on_stage(stage, seconds_);
        }
    }

    [[nodiscard]] TrusteeKey key_of(std::size_t trustee) const {
        return {folder_.path() / (std::to_string(trustee) + ".key"), passphrase_};
    }

    [[nodiscard]] std::vector<TrusteeKey> last_keys(std::size_t count) const {
        std::vector<TrusteeKey> keys;
        for (std::size_t trustee = options_.trustees->trustees - count + 1; keys.size() < count; ++trustee) {
            keys.push_back(key_of(trustee));
        }
        return keys;
    }

    void vote(ElectionFile& election) {
        enter(MockStage::encrypt);
        const std::size_t voters = votes_.roll.size();
        progress_.begin("Encrypting and casting ballots", 2 * voters);
        const BallotMaker maker(election.state(), voters, progress_);
        BallotBox box(election, voters);
        for (std::size_t first = 0; first < voters; first += box.batch_size()) {
            enter(MockStage::encrypt);
            std::vector<Bytes> ballots(std::min(box.batch_size(), voters - first));
            parallel_runs(ballots.size(), maker.run_length(), [&](std::size_t start, std::size_t count) {
                progress_.check();
                make_ballots(election.state(), maker, first + start, std::span(ballots).subspan(start, count));
                progress_.step(count);
            });
            enter(MockStage::collect);
            for (const Admission& admission : box.cast(std::move(ballots), progress_)) {
                if (!admission.accepted()) {
                    refuse(reason::mock_ballot_refused(*admission.refusal));
                }
            }
        }
    }

    void make_ballots(const ElectionState& state, const BallotMaker& maker, std::size_t first,
                      std::span<Bytes> ballots) const {
        std::vector<SigningKey> keys;
        std::vector<BallotMaker::Vote> votes;
        for (std::size_t voter = first; voter < first + ballots.size(); ++voter) {
            keys.push_back(state.key_of(codes_[voter]));
            (*credentials_)[voter] = keys.back().verifying_key();
            votes.push_back(
                {{state.fingerprint, keys.back().verifying_key(), votes_.roll[voter].style, 1, state.version()},
                 votes_.marks_of(voter)});
        }
        const std::vector<PreparedBallot> prepared = maker.prepare(votes, system_random());
        for (std::size_t i = 0; i < ballots.size(); ++i) {
            ballots[i] = prepared[i].ballot.signed_by(keys[i]);
        }
    }

    const Path& file_;
    const MockVotes& votes_;
    const MockOptions& options_;
    Progress& progress_;
    TemporaryFolder folder_;
    SecretBytes passphrase_ = system_random().bytes(32);
    std::vector<VoterCode> codes_;
    std::shared_ptr<std::vector<VerifyingKey>> credentials_ =
        std::make_shared<std::vector<VerifyingKey>>(votes_.roll.size());
    MockStage stage_ = MockStage::key;
    Clock::time_point since_ = Clock::now();
    StageSeconds seconds_{};
};

} // namespace

std::string_view name_of(MockStage stage) {
    constexpr std::array<std::string_view, mock_stage_count> names = {"key",   "encrypt", "collect",
                                                                      "tally", "decrypt", "audit"};
    return names.at(static_cast<std::size_t>(stage));
}

MockReport run_mock(const Path& file, const MockVotes& votes, const MockOptions& options, Progress& progress) {
    return MockElection(file, votes, options, progress).run();
}

} // namespace ciphertally
