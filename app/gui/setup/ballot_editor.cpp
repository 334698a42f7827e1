#include "app/gui/setup/ballot_editor.hpp"

#include "app/gui/voting/ballot_form.hpp"
#include "app/import/definitions/definition_file.hpp"
#include "app/model/limits.hpp"
#include "app/text/names.hpp"

#include <QCheckBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QScopedValueRollback>
#include <QSpinBox>
#include <QTabBar>
#include <QTabWidget>
#include <QTimer>

namespace ciphertally::gui {
namespace {

constexpr std::size_t most_previewed_options = 200;

std::string typed_name(const QString& text) {
    return clean_name(text.toStdString());
}

QString listed_name(const std::string& name) {
    return name.empty() ? BallotEditor::tr("(no name yet)") : shown(name);
}

QListWidget* list_box(const char* name, const QString& spoken) {
    auto* made = named(new QListWidget, name, spoken);
    made->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    made->setSpacing(2);
    return made;
}

QWidget* tab_of(QLayout* contents) {
    contents->setContentsMargins(0, 10, 0, 0);
    return panel(contents);
}

} // namespace

BallotEditor::BallotEditor(Page& page)
    : title_(line_edit("title", tr("Title of the election"), tr("For example, Board election 2027"))),
      revote_(new QCheckBox(tr("Voters may vote again; their last ballot counts"))),
      contests_(list_box("contests", tr("Contests"))),
      name_(line_edit("contest_name", tr("Name of the contest"), tr("An office or a question"))),
      options_(named(new QPlainTextEdit, "contest_options", tr("Options, one on each line"))),
      min_(spin_box("contest_min", tr("Least marks in all"), 0, limits::contest_max, 0)),
      max_(spin_box("contest_max", tr("Most marks in all"), 1, limits::contest_max, 1)),
      mark_(spin_box("contest_mark", tr("Most marks for one option"), 1, limits::mark, 1)),
      seats_(spin_box("contest_seats", tr("Number of winners"), 1, limits::options, 1)),
      blank_(new QCheckBox(tr("Allow and count blank votes"))), styles_(list_box("styles", tr("Ballot styles"))),
      style_name_(line_edit("style_name", tr("Name of the style"), tr("As in the roll's style column"))),
      style_contests_(list_box("style_contests", tr("Contests of this style"))), preview_(new Stage),
      pause_(new QTimer(this)) {
    revote_->setObjectName("revote");
    blank_->setObjectName("contest_blank");
    auto* tabs = named(new QTabWidget, "ballot_parts", tr("Parts of the ballot"));
    tabs->tabBar()->setAccessibleName(tabs->accessibleName());
    tabs->addTab(contests_tab(), tr("Contests"));
    tabs->addTab(styles_tab(), tr("Ballot styles (optional)"));
    QPushButton* load_file = page.action_button(
        "load_definition", tr("Load a definition…"),
        [this, &page] {
            page.ask_file({FileQuestion::Kind::open, tr("Load an election's definition")},
                          [this](const Path& file) { load(read_definition(file)); });
        },
        Emphasis::link);
    QPushButton* save_file = page.action_button(
        "save_definition", tr("Save it…"),
        [this, &page] {
            page.save_text(tr("Save the definition"), file_stem(draft_.title) + ".json",
                           definition_to_json(definition()), [this] { is_edited_ = false; });
        },
        Emphasis::link);
    QBoxLayout* sides = row(
        {{column({form({{tr("Title"), title_}}), {tabs, 1}, row({revote_, spring, load_file, save_file})}), 5},
         {column({label(tr("As voters will see it"), Look::quiet), {scrolling(column({preview_, spring})), 1}}), 3}});
    sides->setSpacing(24);
    setLayout(sides);
    setFocusProxy(title_);

    pause_->setSingleShot(true);
    pause_->setInterval(150);
    connect(pause_, &QTimer::timeout, this, [this] { show_preview(); });
    connect(title_, &QLineEdit::textEdited, this, [this] {
        draft_.title = typed_name(title_->text());
        note_edit();
    });
    connect(revote_, &QCheckBox::clicked, this, [this](bool on) {
        draft_.revote = on;
        note_edit();
    });
    load({.contests = {{}}});
}

QWidget* BallotEditor::contests_tab() {
    options_->setTabChangesFocus(true);
    options_->setPlaceholderText(tr("One option on each line"));
    connect(contests_, &QListWidget::currentRowChanged, this, [this] {
        if (!is_filling_) {
            show_contest();
        }
    });
    connect(name_, &QLineEdit::textChanged, this, [this] { read_contest(); });
    connect(options_, &QPlainTextEdit::textChanged, this, [this] { read_contest(); });
    connect(blank_, &QCheckBox::toggled, this, [this] { read_contest(); });
    for (QSpinBox* field : {min_, max_, mark_, seats_}) {
        connect(field, &QSpinBox::valueChanged, this, [this] { read_contest(); });
    }
    QPushButton* add = button("add_contest", tr("Add"), [this] {
        draft_.contests.emplace_back();
        list_contests(static_cast<int>(draft_.contests.size()) - 1);
        name_->setFocus();
    });
    QBoxLayout* list = column({{contests_, 1},
                               row({add, button("remove_contest", tr("Remove"), [this] { remove_contest(); })}),
                               row({button("contest_up", tr("Move up"), [this] { move_contest(-1); }),
                                    button("contest_down", tr("Move down"), [this] { move_contest(1); })})});
    list->setSpacing(6);
    QFormLayout* fields = form({{tr("Contest"), name_}, {tr("Options"), options_}});
    QBoxLayout* rules = row({{form({{tr("Choose at least"), min_}, {tr("Points per option"), mark_}}), 1},
                             {form({{tr("and at most"), max_}, {tr("Winners"), seats_}}), 1}});
    mark_->setToolTip(as_tooltip(
        tr("With 1, voters tick options. With more, they give points, and the two limits above count points.")));
    for (QSpinBox* field : {min_, max_, mark_, seats_}) {
        field->setMinimumWidth(70);
    }
    options_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    contests_->setMaximumWidth(230);
    QWidget* tab = tab_of(row({{list, 2}, {column({{fields, 1}, rules, blank_}), 5}}));
    setTabOrder(min_, max_);
    return tab;
}

QWidget* BallotEditor::styles_tab() {
    connect(styles_, &QListWidget::currentRowChanged, this, [this] {
        if (!is_filling_) {
            show_style();
        }
    });
    connect(style_name_, &QLineEdit::textChanged, this, [this] { read_style(); });
    connect(style_contests_, &QListWidget::itemChanged, this, [this] { read_style(); });
    QPushButton* add = button("add_style", tr("Add"), [this] {
        draft_.styles.push_back({{}, contests_of({.contests = draft_.contests}, 0)});
        list_styles(static_cast<int>(draft_.styles.size()) - 1);
        style_name_->setFocus();
    });
    QPushButton* remove = button("remove_style", tr("Remove"), [this] {
        if (styles_->currentRow() >= 0) {
            draft_.styles.erase(draft_.styles.begin() + styles_->currentRow());
            list_styles(0);
        }
    });
    styles_->setMaximumWidth(230);
    return tab_of(
        column({label(tr("Add styles only if some voters get other contests than the rest. The roll then gives "
                         "each voter's style."),
                      Look::quiet),
                {row({{column({{styles_, 1}, row({add, remove})}), 2},
                      {form({{tr("Style"), style_name_}, {tr("Contests"), style_contests_}}), 5}}),
                 1}}));
}

Definition BallotEditor::definition() const {
    validate(draft_);
    return draft_;
}

void BallotEditor::load(Definition definition) {
    draft_ = std::move(definition);
    title_->setText(QString::fromStdString(draft_.title));
    revote_->setChecked(draft_.revote);
    list_contests(0);
}

void BallotEditor::list_contests(int current) {
    {
        const QScopedValueRollback filling(is_filling_, true);
        contests_->clear();
        for (const Contest& contest : draft_.contests) {
            contests_->addItem(listed_name(contest.name));
        }
        contests_->setCurrentRow(current);
    }
    show_contest();
    list_styles(std::max(styles_->currentRow(), 0));
}

void BallotEditor::show_contest() {
    const QScopedValueRollback filling(is_filling_, true);
    const Contest& contest = draft_.contests.at(contests_->currentRow());
    QStringList options;
    for (const std::string& option : contest.options) {
        options << QString::fromStdString(option);
    }
    name_->setText(QString::fromStdString(contest.name));
    options_->setPlainText(options.join('\n'));
    min_->setValue(static_cast<int>(contest.min));
    max_->setValue(static_cast<int>(contest.max));
    mark_->setValue(static_cast<int>(contest.mark));
    seats_->setValue(static_cast<int>(contest.seats));
    blank_->setChecked(contest.blank);
}

void BallotEditor::read_contest() {
    if (is_filling_) {
        return;
    }
    Contest& contest = draft_.contests.at(contests_->currentRow());
    const auto value = [](const QSpinBox* field) { return static_cast<std::uint32_t>(field->value()); };
    contest = {typed_name(name_->text()), {},           value(min_), value(max_), value(mark_),
               blank_->isChecked(),       value(seats_)};
    for (const QString& line : options_->toPlainText().split('\n')) {
        if (std::string option = typed_name(line); !option.empty()) {
            contest.options.push_back(std::move(option));
        }
    }
    contests_->currentItem()->setText(listed_name(contest.name));
    show_style();
    note_edit();
}

void BallotEditor::move_contest(int by) {
    const int from = contests_->currentRow();
    const int to = from + by;
    if (to < 0 || to >= contests_->count()) {
        return;
    }
    std::swap(draft_.contests[from], draft_.contests[to]);
    for (Style& style : draft_.styles) {
        for (std::size_t& contest : style.contests) {
            if (std::cmp_equal(contest, from) || std::cmp_equal(contest, to)) {
                contest = from + to - contest;
            }
        }
        std::ranges::sort(style.contests);
    }
    list_contests(to);
}

void BallotEditor::remove_contest() {
    const auto removed = static_cast<std::size_t>(contests_->currentRow());
    const auto remove = [this, removed] {
        draft_.contests.erase(draft_.contests.begin() + static_cast<std::ptrdiff_t>(removed));
        for (Style& style : draft_.styles) {
            std::erase(style.contests, removed);
            for (std::size_t& contest : style.contests) {
                contest -= contest > removed ? 1 : 0;
            }
        }
        draft_.contests.resize(std::max<std::size_t>(draft_.contests.size(), 1));
        list_contests(static_cast<int>(std::min(removed, draft_.contests.size() - 1)));
    };
    if (draft_.contests[removed].options.empty()) {
        return remove();
    }
    confirm(*this, tr("Remove “%1”?").arg(listed_name(draft_.contests[removed].name)), tr("Its options go with it."),
            tr("Remove the contest"), remove);
}

void BallotEditor::list_styles(int current) {
    {
        const QScopedValueRollback filling(is_filling_, true);
        styles_->clear();
        for (const Style& style : draft_.styles) {
            styles_->addItem(listed_name(style.name));
        }
        styles_->setCurrentRow(std::min(current, styles_->count() - 1));
    }
    show_style();
}

void BallotEditor::show_style() {
    const QScopedValueRollback filling(is_filling_, true);
    const int current = styles_->currentRow();
    style_name_->setEnabled(current >= 0);
    style_contests_->setEnabled(current >= 0);
    style_name_->setText(current < 0 ? QString() : QString::fromStdString(draft_.styles[current].name));
    style_contests_->clear();
    for (std::size_t i = 0; current >= 0 && i < draft_.contests.size(); ++i) {
        auto* item = new QListWidgetItem(listed_name(draft_.contests[i].name), style_contests_);
        item->setCheckState(std::ranges::count(draft_.styles[current].contests, i) > 0 ? Qt::Checked : Qt::Unchecked);
    }
    pause_->start();
}

void BallotEditor::read_style() {
    if (is_filling_ || styles_->currentRow() < 0) {
        return;
    }
    Style& style = draft_.styles[styles_->currentRow()];
    style = {typed_name(style_name_->text())};
    for (int i = 0; i < style_contests_->count(); ++i) {
        if (style_contests_->item(i)->checkState() == Qt::Checked) {
            style.contests.push_back(i);
        }
    }
    styles_->currentItem()->setText(listed_name(style.name));
    note_edit();
}

void BallotEditor::note_edit() {
    is_edited_ = true;
    pause_->start();
}

void BallotEditor::show_preview() {
    const int style = styles_->isVisible() ? styles_->currentRow() : -1;
    Definition sample;
    std::size_t room = most_previewed_options;
    for (const std::size_t index :
         style < 0 ? contests_of({.contests = draft_.contests}, 0) : draft_.styles[style].contests) {
        if (Contest contest = draft_.contests[index]; !contest.options.empty() && room > 0) {
            contest.options.resize(std::min(contest.options.size(), room));
            room -= contest.options.size();
            sample.contests.push_back(std::move(contest));
        }
    }
    QBoxLayout* lines = column({});
    if (!draft_.title.empty()) {
        lines->addWidget(label(shown(draft_.title), Look::title));
    }
    if (sample.contests.empty()) {
        lines->addWidget(card(column({label(tr("The ballot appears here as you type its options."), Look::quiet)})));
    } else {
        lines->addWidget(new BallotForm(sample, 0));
    }
    if (room == 0) {
        lines->addWidget(label(tr("The preview stops after %1 options.").arg(most_previewed_options), Look::quiet));
    }
    preview_->present(lines);
    for (QWidget* sampled : preview_->findChildren<QWidget*>()) {
        sampled->setFocusPolicy(Qt::NoFocus); // Tab goes on to Next, not through the whole ballot.
    }
}

} // namespace ciphertally::gui
