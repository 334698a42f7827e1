#include "app/election/audit.hpp"

#include "app/election/audit_part.hpp"
#include "app/election/ballot_audit.hpp"
#include "app/text/words.hpp"

namespace ciphertally {
namespace {

/// A hash of all lines so far that does not lean on their `prev` fields being right.
struct RunningHash {
    std::uint64_t lines = 0;
    Digest all{};
    Digest last{};

    void add(std::string_view line) {
        ++lines;
        last = sha256(bytes_of(line));
        std::array<std::uint8_t, 2 * sizeof(Digest)> pair{};
        std::ranges::copy(last, std::ranges::copy(all, pair.begin()).out);
        all = sha256(pair);
    }
};

class Auditor {
public:
    Auditor(const Path& file, const AuditOptions& options, Progress& progress)
        : lines_(file), options_(options), progress_(progress), parts_(read_parts(options.parts)) {
        require(!options.shard || parts_.empty(), ErrorCode::invalid_input, "an audit is either a shard or a merge");
    }

    AuditReport run() {
        if (options_.extends) {
            read_older();
        }
        progress_.begin("Auditing the board", lines_.extent());
        naming_file(lines_.path(), [&] {
            lines_.read([&](std::uint64_t position, std::string_view line) {
                take_line(position, line);
                progress_.step(lines_.extent_of(line));
                return true;
            });
        });
        require(read_.lines > 0, ErrorCode::invalid_input, "the board is empty");
        if (ballots_) {
            ballots_->flush();
        }
        finish_sum();
        answer_questions();
        at_end_ = true;
        return report();
    }

private:
    void read_older() {
        const BoardLines older(*options_.extends);
        progress_.begin("Reading the older record", older.extent());
        older.read([&](std::uint64_t /*position*/, std::string_view line) {
            older_.add(line);
            progress_.step(older.extent_of(line));
            return true;
        });
    }

    void take_line(std::uint64_t position, std::string_view line) {
        findings_.turn_to(position);
        const Digest before = read_.last;
        const bool before_is_known = std::exchange(last_is_whole_, line.size() <= most_line_bytes);
        read_.add(line);
        if (position == older_.lines && read_.all != older_.all) {
            findings_.merge(
                Check::extends,
                {1, 0, "its first " + with_commas(position) + " entries are not those of the older record"});
        }
        std::optional<ParsedLine> parsed;
        try {
            parsed = parse_line(line);
        } catch (const Error& error) {
            if (error.code() != ErrorCode::malformed && position == 1) {
                throw;
            }
            return lose_line(error.what());
        }
        if (!parsed->canonical) {
            findings_.fail(Check::entries, "the line is not spelled in the one way that its entry must be");
        }
        if (before_is_known && parsed->prev != before) {
            findings_.fail(
                Check::chain,
                "it does not name the hash of the entry before it, so an entry was altered, added or removed there");
        }
        if (following_) {
            follow(position, *parsed);
        }
    }

    void lose_line(const std::string& reason) {
        findings_.fail(Check::entries, reason);
        findings_.skip(Check::chain, Check::order);
        if (state_.phase == Phase::open && following_) {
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
        if (in_order && ballots_ && ballot == nullptr && voters == nullptr) {
            ballots_->end_roll();
            ballots_->flush();
        }
        following_ = state_.apply(parsed.entry, parsed.prev, read_.last, findings_);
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
                             most_ballots, progress_);
        } else if (before == Phase::open) {
            ballots_->check_turnout();
        } else if (before == Phase::closed) {
            tally_position_ = position;
        }
        if (options_.on_change) {
            options_.on_change(results());
        }
    }

    /// Completes the sum of the counted ballots, and compares it with the tally.
    void finish_sum() {
        take_parts();
        if (state_.phase < Phase::tallied || findings_[Check::tally].skipped) {
            return;
        }
        if (ballots_->has_replaced()) {
            withdraw_replaced();
        }
        Tally& sum = ballots_->sum();
        for (const AuditPart& part : parts_) {
            sum.add(part.sum);
        }
        if (options_.shard) {
            part_sum_ = sum.encode();
        } else if (sum.sums() != state_.tally) {
            findings_.merge(Check::tally, {1, tally_position_, "the tally is not the sum of the counted ballots"});
        }
    }

    void take_parts() {
        for (const AuditPart& part : parts_) {
            if (part.board != read_.all) {
                throw FileError(ErrorCode::invalid_input, options_.parts.front(),
                                "is a part of another record than " + lines_.path().string());
            }
            for (std::size_t i = 0; i < AuditPart::checks.size(); ++i) {
                findings_.merge(AuditPart::checks.at(i), part.findings.at(i));
            }
        }
    }

    // Holding every ballot in case it is replaced would take the whole board's memory, so they are read again.
    void withdraw_replaced() {
        progress_.begin("Taking out replaced ballots", lines_.extent());
        RunningHash again;
        naming_file(lines_.path(), [&] {
            lines_.read([&](std::uint64_t position, std::string_view line) {
                again.add(line);
                ballots_->withdraw(position, line);
                progress_.step(lines_.extent_of(line));
                return position < read_.lines;
            });
            require(again.all == read_.all, ErrorCode::storage, "the file changed while it was being read");
        });
    }

    void answer_questions() {
        findings_.turn_to(0);
        if (options_.fingerprint && state_.phase >= Phase::open && state_.fingerprint != *options_.fingerprint) {
            findings_.fail(Check::fingerprint,
                           "this is another election: its fingerprint is " + to_hex(state_.fingerprint));
        }
        if (read_.lines < older_.lines) {
            findings_.fail(Check::extends, "it has " + with_commas(read_.lines) +
                                               " entries, and the older record has " + with_commas(older_.lines));
        }
        if (options_.find) {
            found_ = look_up(lines_, *options_.find, progress_);
            if (found_.position == 0) {
                findings_.fail(Check::find, found_.sentence());
            }
        }
    }

    /// Whether all of a check's work has been done.
    [[nodiscard]] bool is_settled(Check check) const {
        const Phase phase = state_.phase;
        if (options_.shard && std::ranges::count(AuditPart::checks, check) > 0) {
            return false;
        }
        switch (check) {
        case Check::order:
            return at_end_ && following_;
        case Check::election:
            return phase >= Phase::created;
        case Check::roll:
            return phase > Phase::created || (ballots_ && ballots_->roll_is_whole());
        case Check::parameters:
        case Check::key_holders:
        case Check::key_proofs:
            return phase >= Phase::ready;
        case Check::turnout:
            return phase >= Phase::closed;
        case Check::tally:
            return at_end_ && phase >= Phase::tallied;
        case Check::decryption:
            return state_.totals.has_value();
        case Check::result:
            return phase == Phase::finished;
        case Check::fingerprint:
            return at_end_ && phase >= Phase::open;
        default:
            break;
        }
        if (check >= Check::ballot_format && check <= Check::ballot_proofs) {
            return at_end_ ? phase >= Phase::closed || (phase == Phase::open && following_ && ballots_->ballots() > 0)
                           : phase >= Phase::closed && parts_.empty();
        }
        return at_end_;
    }

    [[nodiscard]] std::string why_not_reached(Check check) const {
        if (!at_end_) {
            return "Not run yet.";
        }
        if (findings_[check].skipped || !following_) {
            return "An earlier failure kept this check from running in full.";
        }
        if (options_.shard && std::ranges::count(AuditPart::checks, check) > 0) {
            return "This is one shard; merging all the parts settles this check.";
        }
        return "The election has not come this far.";
    }

    [[nodiscard]] CheckResult result_of(Check check) const {
        const Findings::Finding& finding = findings_[check];
        if (finding.failures > 0) {
            std::string sentence = as_sentence(finding.position == 0 ? finding.reason
                                                                     : "Entry " + std::to_string(finding.position) +
                                                                           ": " + finding.reason);
            if (finding.failures > 1) {
                sentence += " This check found " + counted(finding.failures - 1, "more fault") + ".";
            }
            return {check, CheckStatus::failed, finding.position, finding.failures, sentence};
        }
        if (finding.skipped || !is_settled(check)) {
            return {check, CheckStatus::not_reached, 0, 0, why_not_reached(check)};
        }
        return {check, CheckStatus::passed, 0, 0,
                check == Check::find ? found_.sentence() : std::string(claim_of(check))};
    }

    [[nodiscard]] std::vector<CheckResult> results() const {
        std::vector<CheckResult> all;
        for (std::size_t number = 1; number <= check_count; ++number) {
            const auto check = static_cast<Check>(number);
            if (check <= Check::result || (check == Check::fingerprint && options_.fingerprint) ||
                (check == Check::extends && options_.extends) || (check == Check::find && options_.find)) {
                all.push_back(result_of(check));
            }
        }
        return all;
    }

    [[nodiscard]] AuditReport report() const {
        AuditReport report{Verdict::unfinished, results(), state_, read_.last, read_.lines};
        const auto count = [&](CheckStatus status) {
            return std::ranges::count(report.checks, status, &CheckResult::status);
        };
        if (count(CheckStatus::failed) > 0) {
            report.verdict = Verdict::invalid;
        } else if (count(CheckStatus::not_reached) == 0) {
            report.verdict = Verdict::valid;
        }
        report.merged_parts = parts_.size();
        if (ballots_) {
            report.ballots = ballots_->ballots();
            report.counted = ballots_->counted();
        }
        if (options_.shard) {
            AuditPart part{read_.all, *options_.shard, {}, part_sum_};
            std::ranges::transform(AuditPart::checks, part.findings.begin(),
                                   [&](Check check) { return findings_[check]; });
            report.is_partial = true;
            report.part = part.encode();
        }
        return report;
    }

    BoardLines lines_;
    const AuditOptions& options_;
    Progress& progress_;
    std::vector<AuditPart> parts_;

    Findings findings_{Findings::Mode::note};
    ElectionState state_;
    std::optional<BallotAudit> ballots_;
    RunningHash read_;
    RunningHash older_;
    bool following_ =
        true; ///< Whether the state still follows the board. If not, only the lines and the chain are checked.
    bool lost_line_ = false;
    bool last_is_whole_ = true; ///< A line past the limit is cut, so its hash is unknown.
    bool at_end_ = false;
    std::uint64_t tally_position_ = 0;
    Bytes part_sum_;
    Whereabouts found_;
};

} // namespace

AuditReport audit(const Path& election_or_record, const AuditOptions& options, Progress& progress) {
    return Auditor(election_or_record, options, progress).run();
}

} // namespace ciphertally
