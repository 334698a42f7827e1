#pragma once

#include "app/election/audit/auditor_files.hpp"
#include "app/election/audit/line_audit.hpp"
#include "app/election/audit/options.hpp"

#include <set>

namespace ciphertally {

/// The checks that compare the record with what the auditor knows from elsewhere.
class Comparisons {
public:
    /// Reads the older record, the tracking codes and the published results.
    Comparisons(const AuditOptions& options, Findings& findings, Progress& progress);

    /// After each line, with its entry if it could be read.
    void see(const RunningHash& read, const std::optional<ParsedLine>& parsed);

    /// After the last.
    void finish(const RunningHash& read, const ElectionState& state);

    [[nodiscard]] const std::vector<SoughtBallot>& sought() const { return sought_; }

private:
    void finish_results(const ElectionState& state);
    void finish_search(const ElectionState& state);
    void finish_head(const RunningHash& read, const ElectionState& state);

    const AuditOptions& options_;
    Findings& findings_;
    RunningHash older_;
    std::vector<PublishedTotal> published_;
    std::set<TrackingCode> codes_;
    std::optional<BallotSearch> search_;
    std::uint64_t head_position_ = 0; ///< Of the entry with the hash that was given.
    bool is_closed_ = false;
    std::vector<SoughtBallot> sought_;
};

} // namespace ciphertally
