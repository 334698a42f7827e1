#pragma once

#include "app/gui/parts/controls.hpp"
#include "app/gui/parts/task.hpp"

namespace ciphertally::gui {

/// The ballots of an election file, searchable by the start of a tracking code. It reads only the rows in view.
class BoardView : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(BoardView)

public:
    explicit BoardView(const Path& election);

    void catch_up(std::uint64_t ballots, bool is_tallied);

private:
    class Model;

    void search();
    void show_count(bool is_narrowed);

    Path election_;
    Model* model_;
    QLineEdit* search_;
    QLabel* count_;
    Task searcher_; ///< A search reads the whole index.
};

} // namespace ciphertally::gui
