#pragma once

#include "app/compare/run.hpp"
#include "app/gui/parts/page.hpp"

namespace ciphertally::gui {

/// Every run that the page has measured or loaded. The ticked ones are laid over each other, and the selected one can
/// be saved or removed.
class RunShelf : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(RunShelf)

public:
    RunShelf(Page& page, Action changed);

    void add_loaded(Run run, const Path& file);
    /// The next figures of take_measured() start a new run, which is shown alone.
    void begin_run() { is_measuring_anew_ = true; }
    void take_measured(Run run);

    [[nodiscard]] std::vector<Run> ticked() const;
    [[nodiscard]] std::size_t count() const { return kept_.size(); }
    [[nodiscard]] bool has_unsaved() const;
    void save_selected();

private:
    struct Kept {
        Run run;
        QString file; ///< Empty for one that was measured here.
        bool is_saved = false;
    };

    void add(Kept kept);
    void describe(int row);
    void remove_selected();
    [[nodiscard]] int selected_row() const;

    Page& page_;
    Action changed_;
    std::vector<Kept> kept_;
    std::size_t last_number_ = 0;
    bool is_measuring_anew_ = false;
    QListWidget* list_;
};

} // namespace ciphertally::gui
