#pragma once

#include "app/gui/election/overview.hpp"
#include "app/gui/parts/table.hpp"

class QComboBox;

namespace ciphertally::gui {

/// The roll of an election file, with who has voted. New codes and reminders start here.
class VotersView : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(VotersView)

public:
    VotersView(Page& page, const Overview& overview);

    void catch_up(const Overview& overview);

protected:
    void showEvent(QShowEvent* event) override;

private:
    [[nodiscard]] QLayout* errands();
    /// Reads the roll, but only while it is in view.
    void list();
    void replace_code();

    Page& page_;
    Overview now_;
    QLineEdit* search_;
    QComboBox* filter_;
    QLabel* count_;
    Table* table_;
    std::vector<std::string> names_; ///< Of the table's rows.
    QWidget* new_codes_ = nullptr;
    QLabel* reserve_;
    QLabel* history_;
    QWidget* history_fold_;
    bool is_stale_ = true;
    Task reader_;
};

} // namespace ciphertally::gui
