#pragma once

#include "app/gui/parts/controls.hpp"
#include "app/model/definition.hpp"

namespace ciphertally::gui {

/// A voting method or a motion, chosen by what it is for. It says what the choice does, and what it publishes.
class MethodPicker : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(MethodPicker)

public:
    MethodPicker();

    void show_choice(const Contest& contest);

    // After the user has chosen another.
    std::function<void(Method)> on_method;
    Action on_motion;

private:
    QComboBox* choices_;
    QLabel* purpose_;
    Notice* disclosure_;
    int shown_ = 0;
};

} // namespace ciphertally::gui
