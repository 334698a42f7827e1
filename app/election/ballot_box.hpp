#pragma once

#include "app/election/ballot_rules.hpp"
#include "app/election/election_file.hpp"

namespace ciphertally {

struct Receipt {
    TrackingCode code{};
    std::string refusal;   ///< Why the ballot was not taken; empty if it was.
    bool replaces = false; ///< Whether it takes the place of its voter's earlier ballot.

    [[nodiscard]] bool accepted() const { return refusal.empty(); }
};

/// Verifies ballots and stores the good ones. Many boxes, in many processes, may fill one election.
class BallotBox {
public:
    BallotBox(ElectionFile& election, std::size_t expected_ballots)
        : election_(election), expected_(expected_ballots) {}

    /// How many ballots make a good call of cast().
    [[nodiscard]] std::size_t batch_size() const;

    /// A receipt for each ballot, with a step of progress. The accepted ones are on disk when it returns; if it throws,
    /// none was stored.
    [[nodiscard]] std::vector<Receipt> cast(std::vector<Bytes> ballots, Progress& progress);

private:
    void screen(std::vector<Bytes>& bytes, std::vector<std::optional<Ballot>>& ballots, std::vector<Receipt>& receipts,
                Progress& progress);
    void store(const Ballot& ballot, Receipt& receipt);

    ElectionFile& election_;
    std::size_t expected_;
    std::optional<BallotChecker> checker_;
};

/// The files that are named, and those in or below the folders that are named, in order of name. Hidden files in a
/// folder are passed over.
[[nodiscard]] std::vector<Path> ballot_files(std::span<const Path> files_and_folders);

/// Casts the files in batches, and reports each once its batch is on disk. A file that cannot be read is refused.
void cast_files(ElectionFile& election, std::span<const Path> files,
                const std::function<void(const Path&, const Receipt&)>& report, Progress& progress);

} // namespace ciphertally
