#pragma once

#include "app/election/audit.hpp"
#include "app/election/mock_votes.hpp"
#include "app/election/results.hpp"

namespace ciphertally {

enum class MockStage { key, encrypt, collect, tally, decrypt, audit };

inline constexpr std::size_t mock_stage_count = 6;

[[nodiscard]] std::string_view name_of(MockStage stage);

/// The seconds spent in each stage so far.
using StageSeconds = std::array<double, mock_stage_count>;

struct MockOptions {
    Choice choice;
    std::optional<Quorum> trustees; ///< One key holder if empty.
    Overwrite overwrite = Overwrite::refuse;
    /// Called on the working thread as a stage begins. Encrypting and collecting take turns, a batch at a time.
    std::function<void(MockStage, const StageSeconds&)> on_stage;
};

struct MockReport {
    Results results;
    std::vector<std::uint64_t> plain_totals; ///< Of every option, in order.
    bool totals_match = false;
    AuditReport audit;
    StageSeconds seconds{};
};

/// Plays every part of an election through the code that real ones use, into a new election file. The voters' codes
/// are never written, and the key files lie in a private temporary folder that is removed at the end.
[[nodiscard]] MockReport run_mock(const Path& file, const MockVotes& votes, const MockOptions& options,
                                  Progress& progress);

/// Writes the record of a finished election with one vote added to its first total, as a dishonest keeper might: the
/// chain is intact, so only the decryption's proof gives it away.
void write_tampered_copy(const Path& election_or_record, const Path& copy, Overwrite overwrite, Progress& progress);

} // namespace ciphertally
