#pragma once

#include "app/election/inspection/inspected_entry.hpp"
#include "app/gui/parts/controls.hpp"
#include "app/gui/parts/table.hpp"

namespace ciphertally::gui {

/// One entry's fields. The table cuts long values short; the selected one stands below it, to read and to copy.
class EntryView : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(EntryView)

public:
    EntryView();

    /// `finding` is what an audit said of this entry, if anything.
    void present(InspectedEntry entry, const QString& finding);

private:
    void open_field(int row);

    InspectedEntry entry_;
    std::vector<const EntryField*> by_row_; ///< Null for a section's title.
    QLabel* title_;
    Notice* finding_;
    Notice* damage_;
    Table* table_;
    QLabel* caption_;
    QPlainTextEdit* value_;
    QPushButton* copy_;
};

} // namespace ciphertally::gui
