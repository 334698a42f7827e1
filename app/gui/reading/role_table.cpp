#include "app/gui/reading/role_table.hpp"

#include "app/gui/parts/table.hpp"
#include "app/gui/parts/text.hpp"

#include <QComboBox>
#include <QEvent>
#include <QHeaderView>
#include <QScrollBar>

namespace ciphertally::gui {
namespace {

/// The columns that are used are tinted.
std::vector<Cells> preview_cells(const Reading& reading) {
    constexpr std::size_t most_cells = 10'000;
    constexpr std::size_t longest_text = 200;
    std::vector<Cells> lines;
    for (const PreviewRow& sample : reading.rows) {
        Cells& cells = lines.emplace_back(Cells{number_cell(sample.number)});
        for (std::size_t i = 0; i < reading.columns.size(); ++i) {
            cells.push_back({.text = shown(sample.cells.at(i)).left(longest_text),
                             .shade = reading.columns[i].role == Role::ignore ? Tone::plain : Tone::note});
        }
        if (lines.size() * cells.size() > most_cells) {
            break;
        }
    }
    return lines;
}

} // namespace

RoleTable::RoleTable() : table_(new Table("reading_rows", tr("The first rows of the file"))) {
    setLayout(column({strip_, {table_, 1}}));
    layout()->setSpacing(2);
    table_->setMinimumHeight(7 * fontMetrics().height());
    table_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    picker_height_ = std::unique_ptr<QComboBox>(combo_box("", {}))->minimumHeight();
    strip_->setFixedHeight(picker_height_ + fontMetrics().height() + 4);
    connect(table_->horizontalScrollBar(), &QScrollBar::valueChanged, this, [this] { place_pickers(); });
    connect(table_->horizontalHeader(), &QHeaderView::sectionResized, this, [this] { place_pickers(); });
}

void RoleTable::fill(const Reading& reading) {
    reading_ = {};
    QStringList headings = {tr("Row")};
    for (std::size_t i = 0; i < reading.columns.size(); ++i) {
        headings << shown(column_title(reading, i));
    }
    const int scrolled = table_->horizontalScrollBar()->value();
    table_->fill(headings, preview_cells(reading), -1);
    table_->setWordWrap(false);
    table_->verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    int least_width = 0;
    for (const RoleNames& names : roles_in(reading.kind)) {
        least_width = std::max(least_width, fontMetrics().horizontalAdvance(shown(names.label)) + 48);
    }
    for (int i = 1; i < headings.size(); ++i) {
        table_->setColumnWidth(i, std::max(table_->columnWidth(i), least_width));
    }
    reading_ = {.kind = reading.kind, .columns = reading.columns};
    table_->horizontalScrollBar()->setValue(scrolled);
    place_pickers();
}

/// A wheel that passes over a picker scrolls the page, and changes no role.
bool RoleTable::eventFilter(QObject* /*picker*/, QEvent* event) {
    if (event->type() == QEvent::Wheel) {
        event->ignore();
    }
    return event->type() == QEvent::Wheel;
}

void RoleTable::resizeEvent(QResizeEvent* /*event*/) {
    place_pickers();
}

void RoleTable::showEvent(QShowEvent* /*event*/) {
    place_pickers();
}

void RoleTable::place_pickers() {
    const auto count = static_cast<int>(reading_.columns.size());
    const auto left_of = [this](int column) {
        return table_->frameWidth() + table_->columnViewportPosition(column + 1);
    };
    const int first = std::max(table_->columnAt(0) - 1, 0);
    int end = first;
    for (; end < count && left_of(end) < width(); ++end) {
        const ColumnReading& column = reading_.columns[end];
        const auto [box, remark] = picker_of(end);
        const int room = table_->columnWidth(end + 1) - 4;
        const QString why = column.contest.empty() ? shown(column.why) : tr("contest: %1").arg(shown(column.contest));
        box->setCurrentIndex(box->findData(static_cast<int>(column.role)));
        box->setAccessibleName(tr("What the column %1 holds").arg(shown(column_title(reading_, end))));
        box->setAccessibleDescription(why);
        box->setGeometry(left_of(end), 0, room, picker_height_);
        remark->setText(remark->fontMetrics().elidedText(why, Qt::ElideRight, room - 4));
        remark->setToolTip(
            as_tooltip(column.option.empty() ? why : tr("%1, option: %2").arg(why, shown(column.option))));
        remark->setGeometry(left_of(end) + 4, picker_height_ + 2, room - 4, fontMetrics().height());
    }
    for (const auto& [column, picker] : pickers_) {
        picker.box->setVisible(column >= first && column < end);
        picker.remark->setVisible(column >= first && column < end);
    }
}

RoleTable::Picker& RoleTable::picker_of(int column) {
    auto found = pickers_.find(column);
    if (found != pickers_.end()) {
        return found->second;
    }
    QComboBox* box = combo_box(("role_" + std::to_string(column + 1)).c_str(), {});
    for (const RoleNames& names : roles_in(reading_.kind)) {
        box->addItem(shown(names.label), static_cast<int>(names.role));
    }
    connect(box, &QComboBox::activated, this,
            [=, this] { on_choice(column, static_cast<Role>(box->currentData().toInt())); });
    QLabel* remark = label({}, Look::quiet);
    remark->setWordWrap(false);
    box->installEventFilter(this);
    box->setParent(strip_);
    remark->setParent(strip_);
    found = pickers_.emplace(column, Picker{box, remark}).first;
    setTabOrder(found == pickers_.begin() ? static_cast<QWidget*>(table_) : std::prev(found)->second.box, box);
    return found->second;
}

} // namespace ciphertally::gui
