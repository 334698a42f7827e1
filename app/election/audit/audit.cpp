#include "app/election/audit/audit.hpp"

#include "app/election/audit/ballot_audit.hpp"
#include "app/election/audit/checkpoint.hpp"
#include "app/election/audit/comparisons.hpp"
#include "app/election/audit/coverage.hpp"
#include "app/election/audit/receipt_audit.hpp"
#include "app/text/reasons/audit.hpp"
#include "app/text/reasons/board.hpp"
#include "storage/new_file.hpp"

namespace ciphertally {
namespace {

/// Leads each line past the parts of the audit: the chain, the election's rules, the ballots and the comparisons.
class Auditor {
public:
    Auditor(const Path& file, const AuditOptions& options, Progress& progress)
        : lines_(file, progress), options_(options), parts_(read_parts(options.parts)),
          checkpoint_(read_checkpoint(options)), comparisons_(options, findings_, progress),
          receipts_(options.receipts, findings_) {}

    AuditReport run() {
        lines_.read("Auditing the board", [&](const BoardLine& line) {
            take(line);
            return true;
        });
        require(read().lines > 0, ErrorCode::invalid_input, reason::phase_empty);
        if (ballots_) {
            ballots_->flush();
        }
        take_parts();
        take_checkpoint();
        const Checkpoint reached = progress_so_far();
        check_sum();
        comparisons_.finish(read(), state_);
        receipts_.finish(state_);
        AuditReport outcome = report();
        if (options_.checkpoint && outcome.verdict != Verdict::invalid) {
            write_file(options_.checkpoint->path, reached.encode(options_.checkpoint->owner), Overwrite::allow);
            outcome.circumstances.saved_checkpoint = true;
        }
        return outcome;
    }

private:
    [[nodiscard]] const RunningHash& read() const { return chain_.read(); }
    [[nodiscard]] std::uint64_t resumed_after() const { return checkpoint_ ? checkpoint_->entries : 0; }

    void take(const BoardLine& line) {
        findings_.turn_to(line.position);
        std::optional<ParsedLine> parsed = chain_.take(line, version_.value_or(oldest_format));
        if (const auto* election = parsed && !version_ ? std::get_if<ElectionEntry>(&parsed->entry) : nullptr) {
            version_ = election->version;
            if (line.position == 1) {
                receipts_.meet(*election);
            }
        }
        if (checkpoint_) {
            compare_with(*checkpoint_, parsed.has_value());
        }
        comparisons_.see(read(), parsed);
        receipts_.see(read(), parsed);
        if (following_ && parsed) {
            follow(line.position, *parsed);
        } else if (following_ && state_.phase == Phase::open) {
            ballots_->lose_ballot();
            lost_line_ = true;
        } else {
            following_ = false;
        }
    }

    void follow(std::uint64_t position, ParsedLine& parsed) {
        const Phase before = state_.phase;
        const bool in_order = state_.expects(parsed.entry);
        auto* ballot = std::get_if<BallotEntry>(&parsed.entry);
        const auto* voters = std::get_if<VotersEntry>(&parsed.entry);
        if (!in_order && lost_line_ && before == Phase::open) {
            following_ = false; // The damaged line may have been the one that closed voting.
            return;
        }
        if (const auto* amendment = std::get_if<AmendmentEntry>(&parsed.entry); amendment != nullptr && in_order) {
            if (ballots_->amend(*amendment)) {
                state_.apply(parsed.entry, parsed.prev, read().last, findings_);
            }
            return;
        }
        if (in_order && ballots_ && ballot == nullptr && voters == nullptr) {
            ballots_->end_roll();
            ballots_->flush();
        }
        following_ = state_.apply(parsed.entry, parsed.prev, read().last, findings_);
        if (!following_ || !in_order) {
            return;
        }
        if (ballot != nullptr) {
            return ballots_->take(position, std::move(ballot->data));
        }
        if (voters != nullptr) {
            return ballots_->list(*voters);
        }
        if (before == Phase::empty) {
            ballots_.emplace(state_, findings_, scope(), options_.rigour, lines_.progress());
        } else if (before == Phase::open) {
            ballots_->check_turnout();
        } else if (before == Phase::closed) {
            tally_position_ = position;
        }
        if (options_.on_change) {
            options_.on_change(results(false));
        }
    }

    [[nodiscard]] BallotAudit::Scope scope() const {
        const std::uint64_t most_ballots =
            lines_.extent() / (lines_.is_database() ? 1 : state_.plan->ballot_line_bytes());
        return {parts_.empty() ? std::optional(options_.shard.value_or(Shard())) : std::nullopt, resumed_after(),
                most_ballots - std::min(most_ballots, checkpoint_ ? checkpoint_->ballots : 0)};
    }

    void compare_with(const Checkpoint& checkpoint, bool is_entry) {
        if (read().lines == 1 && is_entry && read().last != checkpoint.election) {
            reject(reason::about(options_.checkpoint->path.string(),
                                 reason::checkpoint_of_other_election(lines_.path().string())));
        }
        if (read().lines == checkpoint.entries) {
            has_same_past_ = read().all == checkpoint.board;
        }
    }

    /// The checkpoint vouches for nothing unless the record starts with the very entries that it was made from.
    void take_checkpoint() {
        if (checkpoint_ && !has_same_past_) {
            findings_.fail_at(0, Check::extends,
                              read().lines < resumed_after()
                                  ? reason::shorter_than_checkpoint(read().lines, resumed_after())
                                  : reason::changed_since_checkpoint(resumed_after()));
            findings_.skip(Check::signatures, Check::ballot_proofs);
            findings_.skip(Check::tally);
        } else if (checkpoint_ && !checkpoint_->sum.empty() && state_.phase >= Phase::open) {
            ballots_->sum().add(checkpoint_->sum);
        }
    }

    [[nodiscard]] Checkpoint progress_so_far() {
        const bool has_sum = options_.checkpoint && state_.phase >= Phase::open;
        return {state_.id,       read().lines,
                read().all,      has_sum ? ballots_->ballots() : 0,
                options_.rigour, has_sum ? ballots_->sum().encode() : Bytes()};
    }

    void take_parts() {
        for (const AuditPart& part : parts_) {
            if (part.board != read().all) {
                reject(reason::about(options_.parts.front().string(),
                                     reason::part_of_other_record(lines_.path().string())));
            }
            for (std::size_t i = 0; i < AuditPart::checks.size(); ++i) {
                findings_.merge(AuditPart::checks.at(i), part.findings.at(i));
            }
        }
    }

    /// Completes the sum of the counted ballots, and compares it with the tally.
    void check_sum() {
        if (state_.phase < Phase::tallied || findings_[Check::tally].skipped) {
            return;
        }
        ballots_->take_out_replaced(lines_, read());
        Tally& sum = ballots_->sum();
        for (const AuditPart& part : parts_) {
            sum.add(part.sum);
        }
        if (options_.shard) {
            part_sum_ = sum.encode();
        } else if (sum.sums() != state_.tally) {
            findings_.fail_at(tally_position_, Check::tally, reason::false_tally());
        }
    }

    [[nodiscard]] std::vector<CheckResult> results(bool at_end) const {
        return Coverage{options_,
                        state_,
                        findings_,
                        at_end,
                        following_,
                        ballots_ && ballots_->roll_is_whole(),
                        ballots_ && ballots_->ballots() > 0,
                        comparisons_.sought(),
                        receipts_.is_complete(),
                        resumed_after()}
            .results();
    }

    [[nodiscard]] AuditReport report() {
        AuditReport report{.checks = results(true),
                           .state = state_,
                           .head = read().last,
                           .entries = read().lines,
                           .sought = comparisons_.sought(),
                           .merged_parts = parts_.size(),
                           .circumstances = {lines_.path(), std::nullopt, present_moment(), options_.rigour,
                                             has_same_past_ ? resumed_after() : 0}};
        if (const auto digest = options_.hashes_file ? lines_.file_digest() : std::nullopt) {
            report.circumstances.file_hash = digest->sha256;
        }
        report.verdict = verdict_on(report.checks);
        if (ballots_) {
            report.ballots = ballots_->ballots();
            report.counted = ballots_->counted();
            report.turnout = ballots_->turnout();
        }
        if (options_.shard) {
            AuditPart part{read().all, *options_.shard, {}, part_sum_};
            std::ranges::transform(AuditPart::checks, part.findings.begin(),
                                   [&](Check check) { return findings_[check]; });
            report.is_partial = true;
            report.part = part.encode();
        }
        return report;
    }

    BoardLines lines_;
    const AuditOptions& options_;
    std::vector<AuditPart> parts_;
    std::optional<Checkpoint> checkpoint_;
    Findings findings_{Findings::Mode::note};
    LineAudit chain_{findings_};
    Comparisons comparisons_;
    ReceiptAudit receipts_;
    std::optional<FormatVersion> version_; ///< Of the first election that could be read, even an impossible one.
    ElectionState state_;
    std::optional<BallotAudit> ballots_;

    bool following_ = true;
    bool lost_line_ = false;
    bool has_same_past_ = false; ///< As the checkpoint.
    std::uint64_t tally_position_ = 0;
    Bytes part_sum_;
};

} // namespace

AuditReport audit(const Path& election_or_record, const AuditOptions& options, Progress& progress) {
    require(!options.shard || options.parts.empty(), ErrorCode::invalid_input, reason::shard_and_merge);
    require(!options.checkpoint || (!options.shard && options.parts.empty()), ErrorCode::invalid_input,
            reason::checkpoint_and_shards);
    return Auditor(election_or_record, options, progress).run();
}

} // namespace ciphertally
