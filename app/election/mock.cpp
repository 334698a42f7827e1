#include "app/election/mock.hpp"

#include "app/election/authority.hpp"
#include "app/election/ballot_box.hpp"
#include "app/election/key_holder.hpp"
#include "app/election/trustee.hpp"
#include "app/election/trustee_desk.hpp"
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
        create_election(
            file_, votes_.definition, votes_.roll, options_.choice,
            [&](std::span<const VoterCode> codes) { codes_.assign(codes.begin(), codes.end()); }, options_.overwrite,
            progress_);
        ElectionFile election(file_, ElectionFile::Access::write);
        if (options_.trustees) {
            hold_ceremony(election);
        } else {
            generate_key(election, key_of(0).file, passphrase_, Overwrite::refuse, progress_);
        }
        open_voting(election);
        vote(election);
        enter(MockStage::tally);
        close_voting(election, progress_);
        enter(MockStage::decrypt);
        if (options_.trustees) {
            decrypt_by_quorum(election);
        } else {
            decrypt(election, key_of(0).file, passphrase_, progress_);
        }
        enter(MockStage::audit);
        MockReport report{results_of(election.state()), {}, false, audit(file_, {}, progress_)};
        stop_clock();
        report.seconds = seconds_;
        report.plain_totals = plain_count(votes_);
        report.totals_match = report.plain_totals == election.state().totals->options;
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

    void hold_ceremony(ElectionFile& election) {
        start_ceremony(election, *options_.trustees, false, progress_);
        progress_.begin("Holding the trustees' ceremony", 0);
        const Path packet = folder_.path() / "packet";
        for (auto status = trustee_status(election); !status.awaited.empty(); status = trustee_status(election)) {
            write_packet(election, packet, Overwrite::allow);
            std::vector<Reply> replies(status.awaited.size());
            parallel_for(replies.size(), [&](std::size_t i) {
                progress_.step();
                replies[i] = trustee_step(packet, key_of(status.awaited[i]), status.awaited[i]).reply.value();
            });
            for (const Reply& reply : replies) {
                progress_.check();
                collect_reply(election, reply);
            }
            split_key(election, progress_);
        }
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
            for (const Receipt& receipt : box.cast(std::move(ballots), progress_)) {
                if (!receipt.accepted()) {
                    throw Error(ErrorCode::refused, "the ballot box refused a mock voter's ballot: " + receipt.refusal);
                }
            }
        }
    }

    void make_ballots(const ElectionState& state, const BallotMaker& maker, std::size_t first,
                      std::span<Bytes> ballots) const {
        std::vector<SigningKey> keys;
        std::vector<BallotMaker::Vote> votes;
        for (std::size_t voter = first; voter < first + ballots.size(); ++voter) {
            keys.push_back(codes_[voter].signing_key(state.id));
            votes.push_back(
                {{state.fingerprint, keys.back().verifying_key(), votes_.roll[voter].style}, votes_.marks_of(voter)});
        }
        const std::vector<PreparedBallot> prepared = maker.prepare(votes, system_random());
        for (std::size_t i = 0; i < ballots.size(); ++i) {
            ballots[i] = prepared[i].ballot.signed_by(keys[i]);
        }
    }

    // The last trustees make up the quorum, and the very last combines a split key.
    void decrypt_by_quorum(ElectionFile& election) {
        const auto [threshold, last] = *options_.trustees;
        const bool is_split = trustee_status(election).is_split;
        std::vector<Path> handovers;
        for (std::size_t trustee = last - threshold + 1; trustee <= last - (is_split ? 1 : 0); ++trustee) {
            const Reply reply = trustee_decrypt(file_, key_of(trustee), last, std::nullopt, progress_).reply.value();
            if (is_split) {
                handovers.push_back(folder_.path() / (std::to_string(trustee) + ".reply"));
                write_file(handovers.back(), reply.encode(), Overwrite::refuse);
            } else {
                collect_reply(election, reply);
            }
        }
        if (is_split) {
            collect_reply(election, trustee_combine(file_, key_of(last), handovers, progress_).reply.value());
        }
    }

    const Path& file_;
    const MockVotes& votes_;
    const MockOptions& options_;
    Progress& progress_;
    TemporaryFolder folder_;
    SecretBytes passphrase_ = system_random().bytes(32);
    std::vector<VoterCode> codes_;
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

void write_tampered_copy(const Path& election_or_record, const Path& copy, Overwrite overwrite, Progress& progress) {
    const BoardLines lines(election_or_record);
    Totals totals = [&] {
        const ElectionState state = read_state(lines);
        state.require_phase(Phase::finished, "tamper with the result");
        return state.totals.value();
    }();
    ++totals.options.front();
    NewFile output(copy, overwrite);
    progress.begin("Writing a tampered copy", lines.extent());
    lines.read([&](std::uint64_t /*position*/, std::string_view line) {
        output.write(starts_as(line, "result") ? to_line(ResultEntry{totals}, parse_line(line).prev)
                                               : std::string(line));
        output.write("\n");
        progress.step(lines.extent_of(line));
        return true;
    });
    output.commit();
}

} // namespace ciphertally
