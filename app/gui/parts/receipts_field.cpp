#include "app/gui/parts/receipts_field.hpp"

#include "app/gui/parts/text.hpp"

namespace ciphertally::gui {

ReceiptsField::ReceiptsField()
    : count_(label({}, Look::quiet, "receipts")),
      clear_(button("receipts_clear", tr("Clear"), [this] { set_files({}); }, Emphasis::link)) {
    const auto chooser = [this](const char* name, const QString& text, const FileQuestion& question) {
        return named(button(name, text,
                            [=, this] {
                                ask_files(*this, question,
                                          [this](const std::vector<Path>& files) { set_files(files); });
                            }),
                     name, question.title);
    };
    setLayout(
        row({{count_, 1},
             clear_,
             chooser("receipts_choose", tr("Files…"), {FileQuestion::Kind::open_many, tr("Choose voters' receipts")}),
             chooser("receipts_folder", tr("Folder…"),
                     {FileQuestion::Kind::folder, tr("Choose a folder of voters' receipts")})}));
    set_files({});
}

void ReceiptsField::set_files(const std::vector<Path>& files) {
    files_ = files;
    count_->setText(files.empty()       ? tr("Optional: each one's ballot must be on the board")
                    : files.size() == 1 ? shown(files.front().filename().string())
                                        : tr("Receipts chosen: %1").arg(number_text(files.size())));
    clear_->setHidden(files.empty());
}

} // namespace ciphertally::gui
