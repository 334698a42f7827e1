#include "app/gui/parts/receipts_field.hpp"

#include "app/gui/parts/text.hpp"

namespace ciphertally::gui {

ReceiptsField::ReceiptsField()
    : count_(label({}, Look::quiet, "receipts")),
      clear_(button("receipts_clear", tr("Clear"), [this] { set_files({}); }, Emphasis::link)) {
    QPushButton* choose = button("receipts_choose", tr("Choose…"), [this] {
        ask_files(*this, {FileQuestion::Kind::open_many, tr("Choose voters' receipts")},
                  [this](const std::vector<Path>& files) { set_files(files); });
    });
    choose->setAccessibleName(tr("Choose voters' receipts"));
    setLayout(row({{count_, 1}, clear_, choose}));
    set_files({});
}

void ReceiptsField::set_files(const std::vector<Path>& files) {
    files_ = files;
    count_->setText(files.empty() ? tr("Optional: each one's ballot must be on the board")
                                  : tr("Receipts chosen: %1").arg(number_text(files.size())));
    clear_->setHidden(files.empty());
}

} // namespace ciphertally::gui
