#pragma once

#include "app/gui/parts/controls.hpp"
#include "app/gui/parts/task.hpp"
#include "storage/board_file.hpp"

namespace ciphertally::gui {

class Shell;

/// The ballots of a board, searchable by the start of a tracking code. Of an election file it reads only the rows in
/// view. A record has no index, so it is read once, when it is first shown. Each row leads to its entry on the record
/// page.
class BoardView : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(BoardView)

public:
    BoardView(Shell& shell, const Path& election_or_record, bool is_record);

    void catch_up(std::uint64_t ballots, bool is_tallied);

protected:
    void showEvent(QShowEvent* event) override;

private:
    class Model;

    void conclude(const Action& outcome);
    void search();
    void show_count(bool is_narrowed);

    Path election_;
    bool is_record_;
    std::shared_ptr<const std::vector<BallotRow>> of_record_;
    Model* model_;
    QLineEdit* search_;
    QLabel* count_;
    Task searcher_; ///< A search reads the whole index.
};

} // namespace ciphertally::gui
