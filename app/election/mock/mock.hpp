#pragma once

#include "app/election/audit/report.hpp"
#include "app/election/mock/mock_votes.hpp"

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
    FormatVersion version = newest_format;
    /// Called on the working thread as a stage begins. Encrypting and collecting take turns, a batch at a time.
    std::function<void(MockStage, const StageSeconds&)> on_stage;
};

struct MockReport {
    Results results;
    std::vector<std::uint64_t> plain_totals; ///< Of every option, in order.
    bool totals_match = false;
    AuditReport audit;
    StageSeconds seconds{};
    /// The marks that went into the ballot of this credential. The board has its ballots in no order of the roll.
    std::function<Marks(const VerifyingKey&)> marks_of;
};

/// Plays every part of an election through the code that real ones use, into a new election file. The voters' codes
/// are never written, and the key files lie in a private temporary folder that is removed at the end.
[[nodiscard]] MockReport run_mock(const Path& file, const MockVotes& votes, const MockOptions& options,
                                  Progress& progress);

} // namespace ciphertally
