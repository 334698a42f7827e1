#pragma once

#include "app/gui/parts/controls.hpp"
#include "app/model/electorate.hpp"

namespace ciphertally::gui {

/// How many codes may be issued later. It follows the proposal for its voters until another reserve is typed or set.
class ReserveEditor : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(ReserveEditor)

public:
    ReserveEditor();

    void set_voters(const Electorate& voters);
    void set_reserve(const Reserve& reserve);
    /// Throws for a weight that cannot be read.
    [[nodiscard]] Reserve reserve() const;

    Action on_change;

private:
    void propose();
    void scale_weight();
    void show_standing();

    Electorate voters_{1, 1};
    bool is_proposed_ = true;
    bool weight_follows_ = true; ///< The number of codes.

    QSpinBox* codes_;
    QLineEdit* weight_;
    QFormLayout* fields_;
    QPushButton* proposal_;
};

} // namespace ciphertally::gui
