#pragma once

#include "app/gui/parts/controls.hpp"
#include "app/import/reading/reading.hpp"

#include <map>

namespace ciphertally::gui {

class Table;

/// The first rows of a file, with a list of roles above each column.
class RoleTable : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(RoleTable)

public:
    RoleTable();

    void fill(const Reading& reading);

    std::function<void(std::size_t column, Role role)> on_choice;

protected:
    bool eventFilter(QObject* picker, QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    struct Picker {
        QComboBox* box;
        QLabel* remark;
    };

    /// Only columns in view have a picker, since a file may have thousands.
    void place_pickers();
    Picker& picker_of(int column);

    Reading reading_; ///< Without its rows.
    QWidget* strip_ = new QWidget;
    Table* table_;
    std::map<int, Picker> pickers_;
    int picker_height_ = 0;
};

} // namespace ciphertally::gui
