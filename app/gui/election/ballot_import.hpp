#pragma once

#include "app/gui/election/overview.hpp"
#include "app/gui/parts/table.hpp"

namespace ciphertally::gui {

/// What became of each file of one import.
class BallotImport {
    Q_DECLARE_TR_FUNCTIONS(BallotImport)

public:
    /// In a task. Returns what to tell the user.
    std::pair<Tone, QString> cast(ElectionFile& election, const std::vector<Path>& files_and_folders,
                                  Progress& progress);

    [[nodiscard]] bool is_empty() const { return refused_.empty() && stored_.empty(); }
    /// A table of the files, and a button to save the receipts of those that are stored.
    [[nodiscard]] QLayout* view(Page& page, const Overview& overview) const;

private:
    std::vector<Cells> refused_;
    std::vector<Cells> accepted_;
    std::vector<std::pair<std::uint64_t, TrackingCode>> stored_; ///< By entry; repeats too.
};

} // namespace ciphertally::gui
