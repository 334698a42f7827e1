#pragma once

#include "app/election/audit/line_audit.hpp"
#include "app/election/audit/options.hpp"

namespace ciphertally {

/// The checks that compare the record with what the auditor knows from elsewhere.
class Comparisons {
public:
    /// Reads the older record, if there is one.
    Comparisons(const AuditOptions& options, Findings& findings, Progress& progress);

    /// After each line, with its entry if it could be read.
    void see(const RunningHash& read, const std::optional<ParsedLine>& parsed);

    /// After the last.
    void finish(const RunningHash& read, const ElectionState& state);

    [[nodiscard]] const std::optional<Whereabouts>& found() const { return found_; }

private:
    const AuditOptions& options_;
    Findings& findings_;
    RunningHash older_;
    std::optional<BallotSearch> search_;
    std::uint64_t head_position_ = 0; ///< Of the entry with the hash that was given.
    bool is_closed_ = false;
    std::optional<Whereabouts> found_;
};

} // namespace ciphertally
