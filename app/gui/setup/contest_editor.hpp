#pragma once

#include "app/gui/setup/contest_draft.hpp"
#include "app/gui/setup/fields.hpp"
#include "app/gui/setup/method_picker.hpp"

namespace ciphertally::gui {

/// The fields of one contest. It shows only those that the contest's method has a use for.
class ContestEditor : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(ContestEditor)

public:
    ContestEditor();

    void load(ContestDraft draft);

    /// After each of the user's changes.
    std::function<void(const ContestDraft&)> on_change;

private:
    QWidget* limits_panel();
    QWidget* motion_panel();
    QWidget* descriptions_panel();
    /// Lets the user's changes to a field, and not those of load(), change the draft.
    template <typename Field, typename Signal>
    void bind(Field* field, Signal signal, const Action& read);
    void bind_number(QSpinBox* field, std::uint32_t Contest::* number);
    void change(const Action& read);
    void take_options();
    void show_rule();
    void show_options();
    void show_costs();
    void show_description();

    ContestDraft draft_;
    bool is_filling_ = false;
    bool approves_all_ = false; ///< Whether a budget's maximum still follows the number of its projects.

    QLineEdit* name_;
    MethodPicker* method_;
    QPlainTextEdit* options_;
    QSpinBox* min_;
    QSpinBox* max_;
    QSpinBox* mark_;
    QSpinBox* seats_;
    QComboBox* bound_;
    QLineEdit* share_;
    QComboBox* in_favour_;
    QComboBox* against_;
    QCheckBox* required_;
    QLineEdit* budget_;
    Stage* costs_;
    QCheckBox* blank_;
    QCheckBox* shuffle_;
    QPlainTextEdit* description_;
    QComboBox* described_;
    QPlainTextEdit* option_description_;
    QFormLayout* fields_ = nullptr;
    QWidget* limits_ = nullptr;
    QWidget* motion_ = nullptr;
    QWidget* money_ = nullptr;
};

} // namespace ciphertally::gui
