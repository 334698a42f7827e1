#include "app/gui/setup/styles_editor.hpp"

#include <QFormLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QScopedValueRollback>
#include <numeric>

namespace ciphertally::gui {

StylesEditor::StylesEditor()
    : list_(list_box("styles", tr("Ballot styles"))),
      name_(line_edit("style_name", tr("Name of the style"), tr("As in the roll's style column"))),
      contests_(list_box("style_contests", tr("Contests of this style"))) {
    connect(list_, &QListWidget::currentRowChanged, this, [this] {
        if (!is_filling_) {
            show_style();
            on_turn();
        }
    });
    connect(name_, &QLineEdit::textChanged, this, [this] { read_style(); });
    connect(contests_, &QListWidget::itemChanged, this, [this] { read_style(); });
    QPushButton* add = button("add_style", tr("Add"), [this] {
        styles_.push_back({{}, std::vector<std::size_t>(contest_names_.size())});
        std::iota(styles_.back().contests.begin(), styles_.back().contests.end(), 0);
        list_styles(static_cast<int>(styles_.size()) - 1);
        name_->setFocus();
        on_change();
    });
    QPushButton* remove = button("remove_style", tr("Remove"), [this] {
        if (current() != nullptr) {
            styles_.erase(styles_.begin() + list_->currentRow());
            list_styles(0);
            on_change();
        }
    });
    limit_width(*list_, 230);
    setLayout(column({label(tr("Add styles only if some voters get other contests than the rest. The roll then gives "
                               "each voter's style."),
                            Look::quiet),
                      {row({{column({{list_, 1}, row({add, remove})}), 2},
                            {form({{tr("Style"), name_}, {tr("Contests"), contests_}}), 5}}),
                       1}}));
}

void StylesEditor::load(std::vector<Style> styles) {
    styles_ = std::move(styles);
    list_styles(0);
}

void StylesEditor::name_contests(const QStringList& names) {
    contest_names_ = names;
    show_style();
}

void StylesEditor::swap_contests(std::size_t first, std::size_t second) {
    for (Style& style : styles_) {
        for (std::size_t& contest : style.contests) {
            if (contest == first || contest == second) {
                contest = first + second - contest;
            }
        }
        std::ranges::sort(style.contests);
    }
}

void StylesEditor::remove_contest(std::size_t removed) {
    for (Style& style : styles_) {
        std::erase(style.contests, removed);
        for (std::size_t& contest : style.contests) {
            contest -= contest > removed ? 1 : 0;
        }
    }
}

const Style* StylesEditor::current() const {
    return list_->currentRow() < 0 ? nullptr : &styles_.at(list_->currentRow());
}

void StylesEditor::list_styles(int current) {
    const QScopedValueRollback filling(is_filling_, true);
    list_->clear();
    for (const Style& style : styles_) {
        list_->addItem(listed_name(style.name));
    }
    list_->setCurrentRow(std::min(current, list_->count() - 1));
    show_style();
}

void StylesEditor::show_style() {
    const QScopedValueRollback filling(is_filling_, true);
    const Style* style = current();
    name_->setEnabled(style != nullptr);
    contests_->setEnabled(style != nullptr);
    name_->setText(style == nullptr ? QString() : QString::fromStdString(style->name));
    contests_->clear();
    for (qsizetype i = 0; style != nullptr && i < contest_names_.size(); ++i) {
        auto* item = new QListWidgetItem(contest_names_[i], contests_);
        item->setCheckState(std::ranges::count(style->contests, static_cast<std::size_t>(i)) > 0 ? Qt::Checked
                                                                                                 : Qt::Unchecked);
    }
}

void StylesEditor::read_style() {
    if (is_filling_ || current() == nullptr) {
        return;
    }
    Style& style = styles_[list_->currentRow()];
    style = {typed_name(name_->text())};
    for (int i = 0; i < contests_->count(); ++i) {
        if (contests_->item(i)->checkState() == Qt::Checked) {
            style.contests.push_back(i);
        }
    }
    list_->currentItem()->setText(listed_name(style.name));
    on_change();
}

} // namespace ciphertally::gui
