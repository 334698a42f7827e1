#include "app/gui/record/entry_view.hpp"

#include "app/gui/parts/text.hpp"

#include <QApplication>
#include <QClipboard>
#include <QHeaderView>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>
#include <utility>

namespace ciphertally::gui {
namespace {

constexpr std::size_t most_cell_bytes = 400;

QString cut_short(std::string_view text, std::size_t most_bytes) {
    std::size_t end = std::min(text.size(), most_bytes);
    while (end > 0 && end < text.size() && (text[end] & 0xc0) == 0x80) { // Not within a character.
        --end;
    }
    return shown(text.substr(0, end)) + (end < text.size() ? "…" : "");
}

Cells cells_of(const EntryField& field) {
    // Words and tracking codes wrap; a hash or a long number cannot, so only its start is shown.
    constexpr std::size_t most_digits = 28;
    const bool wraps = std::min(field.value.find_first_of(" -", 2), field.value.size()) <= most_digits;
    const Tone tone = field.fault ? Tone::bad : Tone::plain;
    return {{.text = cut_short(field.label, most_cell_bytes), .tone = tone},
            {.text = cut_short(field.value, wraps ? most_cell_bytes : most_digits)},
            {.text = field.fault ? symbol_of(Tone::warning) + ' ' + shown(*field.fault) : shown(field.meaning),
             .tone = tone}};
}

} // namespace

EntryView::EntryView()
    : title_(label({}, Look::heading, "entry_title")), finding_(new Notice("entry_fault")),
      damage_(new Notice("entry_damage")), table_(new Table("entry_fields", tr("The entry's fields"))),
      caption_(label({}, Look::quiet, "field_name")),
      value_(code_pane("field_value", tr("The selected field's value"))),
      copy_(button("copy_field", tr("Copy"), [this] {
          QApplication::clipboard()->setText(QString::fromStdString(by_row_.at(table_->currentIndex().row())->value));
      })) {
    value_->setFixedHeight(5 * QFontMetrics(code_font()).lineSpacing() + 8);
    connect(table_->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex& current) { open_field(current.row()); });
    setLayout(column({title_, finding_, damage_, {table_, 1}, row({{caption_, 1}, copy_}), value_}));
    open_field(-1);
}

void EntryView::present(InspectedEntry entry, const QString& finding) {
    by_row_.clear();
    entry_ = std::move(entry);
    title_->setText(tr("Entry %1: %2").arg(number_text(entry_.position), shown(entry_.kind)));
    finding_->say(Tone::bad, finding);
    const std::optional<Message> damage = entry_.first_fault();
    damage_->say(Tone::warning, damage ? cut_short(damage->sentence(), most_cell_bytes) : QString());

    std::vector<Cells> rows;
    for (const EntrySection& section : entry_.sections) {
        rows.push_back({{.text = cut_short(section.title, most_cell_bytes), .is_strong = true}, {}, {}});
        by_row_.push_back(nullptr);
        for (const EntryField& field : section.fields) {
            rows.push_back(cells_of(field));
            by_row_.push_back(&field);
        }
    }
    table_->clearSpans();
    table_->fill({tr("Field"), tr("Value"), tr("Meaning")}, std::move(rows), 2);
    for (int i = 0; std::cmp_less(i, by_row_.size()); ++i) {
        if (by_row_[i] == nullptr) {
            table_->setSpan(i, 0, 1, 3);
        }
    }
    table_->horizontalHeader()->resizeSection(0, fontMetrics().horizontalAdvance('0') * 17);
    table_->horizontalHeader()->resizeSection(1, fontMetrics().horizontalAdvance('0') * 34);
    const auto faulty =
        std::ranges::find_if(by_row_, [](const EntryField* field) { return field != nullptr && field->fault; });
    table_->selectRow(faulty == by_row_.end() ? 1 : static_cast<int>(faulty - by_row_.begin()));
    open_field(table_->currentIndex().row());
}

void EntryView::open_field(int row) {
    constexpr std::size_t most_pane_bytes = 100'000;
    const EntryField* field = row >= 0 && std::cmp_less(row, by_row_.size()) ? by_row_[row] : nullptr;
    copy_->setEnabled(field != nullptr);
    caption_->setText(
        field == nullptr ? tr("Select a field to see it in full.")
        : field->value.size() > most_pane_bytes
            ? tr("%1: its start, of which Copy takes the whole").arg(cut_short(field->label, most_cell_bytes))
            : tr("%1, in full").arg(cut_short(field->label, most_cell_bytes)));
    value_->setPlainText(field == nullptr ? QString() : cut_short(field->value, most_pane_bytes));
}

} // namespace ciphertally::gui
