#include "app/election/audit/audit.hpp"

#include "app/election/audit/ballot_audit.hpp"
#include "app/election/audit/comparisons.hpp"
#include "app/election/audit/coverage.hpp"
#include "app/election/audit/receipt_audit.hpp"
#include "app/text/reasons/audit.hpp"
#include "app/text/reasons/board.hpp"

namespace ciphertally {
namespace {

/// Leads each line past the parts of the audit: the chain, the election's rules, the ballots and the comparisons.
class Auditor {
public:
    Auditor(const Path& file, const AuditOptions& options, Progress& progress)
        : lines_(file, progress), options_(options), parts_(read_parts(options.parts)),
          comparisons_(options, findings_, progress), receipts_(options.receipts, findings_) {}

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
        check_sum();
        comparisons_.finish(read(), state_);
        receipts_.finish(state_);
        return report();
    }

private:
    [[nodiscard]] const RunningHash& read() const { return chain_.read(); }

    void take(const BoardLine& line) {
        findings_.turn_to(line.position);
        std::optional<ParsedLine> parsed = chain_.take(line, version_.value_or(oldest_format));
        if (const auto* election = parsed && !version_ ? std::get_if<ElectionEntry>(&parsed->entry) : nullptr) {
            version_ = election->version;
            if (line.position == 1) {
                receipts_.meet(*election);
            }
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
            const std::uint64_t most_ballots =
                lines_.extent() / (lines_.is_database() ? 1 : state_.plan->ballot_bytes());
            ballots_.emplace(state_, findings_,
                             parts_.empty() ? std::optional(options_.shard.value_or(Shard())) : std::nullopt,
                             options_.rigour, most_ballots, lines_.progress());
        } else if (before == Phase::open) {
            ballots_->check_turnout();
        } else if (before == Phase::closed) {
            tally_position_ = position;
        }
        if (options_.on_change) {
            options_.on_change(results(false));
        }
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
        Tally& sum = ballots_->finish_sum(lines_, read());
        for (const AuditPart& part : parts_) {
            sum.add(part.sum);
        }
        if (options_.shard) {
            part_sum_ = sum.encode();
        } else if (sum.sums() != state_.tally) {
            findings_.merge(Check::tally, {1, tally_position_, reason::false_tally()});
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
                        comparisons_.found(),
                        receipts_.is_complete()}
            .results();
    }

    [[nodiscard]] AuditReport report() {
        AuditReport report{.checks = results(true),
                           .state = state_,
                           .head = read().last,
                           .entries = read().lines,
                           .found = comparisons_.found(),
                           .merged_parts = parts_.size()};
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
    Findings findings_{Findings::Mode::note};
    LineAudit chain_{findings_};
    Comparisons comparisons_;
    ReceiptAudit receipts_;
    std::optional<FormatVersion> version_; ///< Of the first election that could be read, even an impossible one.
    ElectionState state_;
    std::optional<BallotAudit> ballots_;

    bool following_ = true;
    bool lost_line_ = false;
    std::uint64_t tally_position_ = 0;
    Bytes part_sum_;
};

} // namespace

AuditReport audit(const Path& election_or_record, const AuditOptions& options, Progress& progress) {
    require(!options.shard || options.parts.empty(), ErrorCode::invalid_input, reason::shard_and_merge);
    return Auditor(election_or_record, options, progress).run();
}

} // namespace ciphertally
