#pragma once

#include "app/gui/parts/questions.hpp"

namespace ciphertally::gui {

/// Any number of voters' receipts, to hold a board to.
class ReceiptsField : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(ReceiptsField)

public:
    ReceiptsField();

    [[nodiscard]] const std::vector<Path>& files() const { return files_; }

private:
    void set_files(const std::vector<Path>& files);

    std::vector<Path> files_;
    QLabel* count_;
    QPushButton* clear_;
};

} // namespace ciphertally::gui
