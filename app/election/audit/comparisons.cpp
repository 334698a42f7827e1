#include "app/election/audit/comparisons.hpp"

#include "app/text/reasons/audit.hpp"

namespace ciphertally {

Comparisons::Comparisons(const AuditOptions& options, Findings& findings, Progress& progress)
    : options_(options), findings_(findings) {
    if (options.find) {
        search_.emplace(*options.find);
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
        findings_.merge(Check::extends, {1, 0, reason::past_changed(read.lines)});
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
    if (search_) {
        found_ = search_->result(state);
        if (found_->position == 0) {
            findings_.fail(Check::find, found_->message());
        }
    }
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
