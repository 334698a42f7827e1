#pragma once

#include "app/compare/trial.hpp"
#include "app/gui/parts/page.hpp"

class QCheckBox;
class QComboBox;
class QListWidget;

namespace ciphertally::gui {

/// What to measure: any schemes, levels, sizes and operations, or a paper's experiment.
class TrialPicker : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(TrialPicker)

public:
    explicit TrialPicker(Page& page);

    /// These two throw if nothing is ticked.
    [[nodiscard]] std::vector<Trial> trials() const;
    [[nodiscard]] std::vector<std::string> schemes() const;
    /// Empty for the user's own selection.
    [[nodiscard]] std::string paper() const;

private:
    QWidget* own_panel(Page& page);
    void show_experiment();
    void tick_scheme(const std::string& scheme);
    [[nodiscard]] std::vector<std::size_t> message_sizes() const;

    QComboBox* experiment_;
    QWidget* own_ = nullptr;
    QListWidget* schemes_;
    QLineEdit* sizes_;
    std::vector<QCheckBox*> operations_;
    QLabel* about_paper_;
    Stage* level_stage_;
    std::vector<std::pair<std::size_t, QCheckBox*>> levels_;
};

} // namespace ciphertally::gui
