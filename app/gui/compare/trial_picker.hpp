#pragma once

#include "app/compare/bench.hpp"
#include "app/gui/parts/page.hpp"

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
    /// Whether the trials are the rivals of a search for the best conductor.
    [[nodiscard]] bool searches() const;
    [[nodiscard]] BenchOptions sampling() const;
    [[nodiscard]] std::size_t threads() const;

    /// Calls back whenever a scheme is ticked or unticked, for as long as `watcher` lives.
    void watch_schemes(const QObject& watcher, const Action& changed);

private:
    QWidget* own_panel(Page& page);
    QWidget* sampling_panel();
    void show_experiment();
    void tick_scheme(const std::string& scheme);
    [[nodiscard]] std::vector<std::size_t> message_sizes() const;

    QComboBox* experiment_;
    QWidget* own_ = nullptr;
    QListWidget* schemes_;
    QLineEdit* sizes_;
    std::vector<QCheckBox*> operations_;
    QSpinBox* threads_ = nullptr;
    QSpinBox* milliseconds_ = nullptr;
    QSpinBox* rounds_ = nullptr;
    QCheckBox* search_ = nullptr;
    QLabel* about_paper_;
    Stage* level_stage_;
    std::vector<std::pair<std::size_t, QCheckBox*>> levels_;
};

} // namespace ciphertally::gui
