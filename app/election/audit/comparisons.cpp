#include "app/election/audit/comparisons.hpp"

#include "app/election/audit/published_results.hpp"
#include "app/text/reasons/audit.hpp"

namespace ciphertally {

Comparisons::Comparisons(const AuditOptions& options, Findings& findings, Progress& progress)
    : options_(options), findings_(findings) {
    std::vector<TrackingCode> codes =
        options.find_file ? read_tracking_codes(*options.find_file) : std::vector<TrackingCode>();
    if (options.find) {
        codes.push_back(*options.find);
    }
    if (!codes.empty()) {
        codes_ = {codes.begin(), codes.end()};
        search_.emplace(codes);
    }
    if (options.results) {
        published_ = read_published_totals(*options.results);
    }
    if (options.extends) {
        BoardLines(*options.extends, progress).read("Reading the older record", [&](const BoardLine& line) {
            older_.add(line.text);
            return true;
        });
    }
}

void Comparisons::see(const RunningHash& read, const std::optional<ParsedLine>& parsed) {
    if (read.lines == older_.lines && read.all != older_.all) {
        findings_.fail_at(0, Check::extends, reason::past_changed(read.lines));
    }
    if (options_.head == read.last) {
        head_position_ = read.lines;
    }
    if (!search_ || !parsed) {
        return;
    }
    is_closed_ = is_closed_ || std::holds_alternative<CloseEntry>(parsed->entry);
    if (const auto* cast = std::get_if<BallotEntry>(&parsed->entry); cast != nullptr && !is_closed_) {
        // One that cannot be read has no tracking code, and fails a check of its own.
        Findings(Findings::Mode::note).attempt(Check::find, {}, [&] { search_->see(read.lines, Ballot(cast->data)); });
    }
}

void Comparisons::finish(const RunningHash& read, const ElectionState& state) {
    findings_.turn_to(0);
    if (options_.fingerprint && state.phase >= Phase::open && state.fingerprint != *options_.fingerprint) {
        findings_.fail(Check::fingerprint, reason::another_election(state.fingerprint));
    }
    if (read.lines < older_.lines) {
        findings_.fail(Check::extends, reason::shorter_than_older(read.lines, older_.lines));
    }
    if (options_.results && state.phase == Phase::finished) {
        finish_results(state);
    }
    finish_search(state);
    finish_head(read, state);
}

void Comparisons::finish_results(const ElectionState& state) {
    for (int own = 1; own <= static_cast<int>(Check::result); ++own) {
        if (findings_[static_cast<Check>(own)].failures > 0) {
            return findings_.skip(Check::results);
        }
    }
    compare_results(published_, state.results(), findings_);
}

void Comparisons::finish_search(const ElectionState& state) {
    for (const TrackingCode& code : codes_) {
        const Whereabouts found = search_->result(code, state);
        sought_.push_back({code, found});
        if (found.position == 0) {
            findings_.fail(Check::find,
                           codes_.size() == 1 ? found.message() : reason::code_absent(tracking_text(code)));
        }
    }
}

void Comparisons::finish_head(const RunningHash& read, const ElectionState& state) {
    const bool is_tallied = state.phase >= Phase::tallied;
    if (!options_.head || head_position_ == read.lines || (is_tallied && *options_.head == state.tally_head)) {
        return;
    }
    if (head_position_ > 0) {
        findings_.fail(Check::head, reason::earlier_head(head_position_));
    } else {
        findings_.fail(Check::head, is_tallied ? reason::another_tally_head(state.tally_head, read.last)
                                               : reason::another_head(read.last));
    }
}

} // namespace ciphertally
