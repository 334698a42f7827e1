#pragma once

#include "app/election/audit/costly_checks.hpp"
#include "app/election/audit/line_audit.hpp"
#include "app/election/audit/shard.hpp"
#include "app/election/board/exposure.hpp"

#include <deque>

namespace ciphertally {

/// The part of an audit that grows with the election: the roll, the ballots, the turnout and the tally. It keeps 64
/// bytes for each voter, and one batch of ballots.
class BallotAudit {
public:
    /// The ballots whose signatures and proofs are verified here. Parts or a checkpoint stand in for the others.
    struct Scope {
        std::optional<Shard> shard;
        std::uint64_t after = 0;        ///< An entry.
        std::uint64_t most_ballots = 0; ///< To size the tables by.
    };

    BallotAudit(const ElectionState& state, Findings& findings, Scope scope, Rigour rigour, Progress& progress);

    void list(const VotersEntry& entry);
    /// Checks the roll as a whole. Later calls do nothing.
    void end_roll();
    [[nodiscard]] bool roll_is_whole() const;

    /// Returns whether the amendment obeys the rules, and so holds from here on.
    [[nodiscard]] bool amend(const AmendmentEntry& entry);

    /// Runs the quick checks now, and the costly ones with the next batch.
    void take(std::uint64_t position, Bytes bytes);
    /// For a line that may have been a ballot, but cannot be read.
    void lose_ballot();
    /// Runs the costly checks on the batch so far.
    void flush();

    void check_turnout();

    /// Of the ballots in scope, replaced or not, once voting has opened and all are flushed.
    [[nodiscard]] Tally& sum();
    /// Makes that the sum of the counted ballots. It reads the board again if some were replaced, and throws unless
    /// that is still as it was `read`.
    void take_out_replaced(const BoardLines& lines, const RunningHash& read);

    [[nodiscard]] std::uint64_t ballots() const { return ballots_; }
    [[nodiscard]] std::uint64_t counted() const { return sum_of(voted_).voters; }
    [[nodiscard]] CountedBallots turnout();

private:
    struct Listing {
        VerifyingKey credential;
        std::uint64_t weight;
        std::uint64_t sequence = 0;
        std::uint64_t summed_at = 0; ///< The position of the latest ballot, if it is this shard's.
        std::uint32_t style;
        bool has_revoted = false;
    };

    [[nodiscard]] Listing* find(const VerifyingKey& credential);
    [[nodiscard]] RollLookUp look_up();
    void fail(std::uint64_t position, const Fault& fault);
    void count(Listing& voter, const Ballot& ballot, std::uint64_t summed_at);

    const ElectionState& state_;
    Findings& findings_;
    Scope scope_;
    Rigour rigour_;
    Progress& progress_;

    std::deque<Listing> roll_;
    std::map<VerifyingKey, Listing> newcomers_;
    std::vector<Electorate> listed_;
    bool roll_ended_ = false;

    std::uint64_t ballots_ = 0;
    std::vector<Electorate> voted_;
    std::uint64_t revotes_ = 0;
    std::map<std::uint64_t, std::uint64_t> replaced_; ///< Weight by position.
    std::optional<Tally> sum_;
    std::optional<CostlyChecks> costly_;
};

} // namespace ciphertally
