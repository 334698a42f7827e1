#pragma once

#include "app/election/audit/report.hpp"
#include "app/lab/tamper/cheats.hpp"

namespace ciphertally::lab {

/// Cheats on a private copy of an election's board, which goes with this object. The original is only read, once.
/// Safe to share between threads.
class Tampering {
public:
    /// Audits the copy as it is, and throws ErrorCode::refused if that fails: no failure could then be laid to a cheat.
    Tampering(const Path& election_or_record, Progress& progress);

    [[nodiscard]] const Scene& scene() const { return scene_; }

    /// Writes the record that the cheat would publish, to a new file. Throws ErrorCode::invalid_input if it has an
    /// obstacle.
    void forge(const Cheat& cheat, const Path& record, Progress& progress) const;

    /// The checks that the audit of such a record fails, in order. None if the cheat gets through.
    [[nodiscard]] std::vector<CheckResult> trial(const Cheat& cheat, Progress& progress) const;

private:
    TemporaryFolder folder_;
    Path honest_ = folder_.path() / "honest.jsonl";
    Scene scene_;
};

} // namespace ciphertally::lab
