#include "app/gui/setup/ballot_editor.hpp"

#include "app/election/authority/editing.hpp"
#include "app/gui/voting/ballot_preview.hpp"
#include "app/gui/voting/booth_screens.hpp"
#include "app/gui/voting/marking.hpp"
#include "app/import/definitions/definition_file.hpp"
#include "app/text/reasons/model.hpp"

#include <QCheckBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QTabWidget>
#include <QTimer>
#include <numeric>

namespace ciphertally::gui {
namespace {

QStringList names_of(const std::vector<ContestDraft>& drafts) {
    QStringList names;
    for (const ContestDraft& draft : drafts) {
        names << listed_name(draft.rule.name);
    }
    return names;
}

void require_valid(const Contest& contest) {
    validate(Definition{.title = "-", .contests = {contest}});
}

QLayout* contest_sample(Contest contest, std::size_t index) {
    constexpr std::size_t most_options = 200;
    if (contest.options.empty()) {
        return column({card(
            column({label(BallotEditor::tr("The contest appears here as you type its options."), Look::quiet)}))});
    }
    if (contest.name.empty()) {
        contest.name = listed_name({}).toStdString();
    }
    require_valid(contest);
    std::vector<std::size_t> order(std::min(contest.options.size(), most_options));
    std::iota(order.begin(), order.end(), 0);
    QBoxLayout* lines = column(
        {question_card({contest, index, order}, {}, [](const Answer& /*marks*/, const QString& /*refusal*/) {})});
    if (contest.shuffle) {
        lines->addWidget(label(BallotEditor::tr("Each voter gets the options in an order of their own."), Look::quiet));
    }
    if (contest.options.size() > most_options) {
        lines->addWidget(label(BallotEditor::tr("This sample stops after %1 options.").arg(most_options), Look::quiet));
    }
    return lines;
}

} // namespace

BallotEditor::BallotEditor(Page& page)
    : page_(page), title_(line_edit("title", tr("Title of the election"), tr("For example, Board election 2027"))),
      revote_(check_box("revote", tr("Voters may vote again; their last ballot counts"))),
      parts_(tab_widget("ballot_parts", tr("Parts of the ballot"))), contests_(list_box("contests", tr("Contests"))),
      contest_(new ContestEditor), details_(new DetailsEditor), styles_(new StylesEditor), sample_(new Stage),
      pause_(new QTimer(this)) {
    parts_->addTab(contests_tab(), tr("Contests"));
    add_part(tr("Details, closing and quorum"), details_);
    add_part(tr("Ballot styles"), styles_);
    QBoxLayout* sides = row(
        {{column({form({{tr("Title"), title_}}), {parts_, 1}, row({revote_, spring, file_links()})}), 2},
         {column({label(tr("As voters will see it"), Look::quiet), {scrolling(column({sample_, spring})), 1}}), 1}});
    sides->setSpacing(24);
    setLayout(sides);
    setFocusProxy(title_);

    pause_->setSingleShot(true);
    pause_->setInterval(150);
    connect(pause_, &QTimer::timeout, this, [this] { show_sample(); });
    connect(parts_, &QTabWidget::currentChanged, this, [this] { show_sample(); });
    connect(title_, &QLineEdit::textEdited, this, [this] {
        title_text_ = typed_name(title_->text());
        note_edit();
    });
    connect(revote_, &QCheckBox::clicked, this, [this] { note_edit(); });
    details_->on_change = styles_->on_change = [this] { note_edit(); };
    styles_->on_turn = [this] { show_sample(); };
    load({.contests = {{}}});
}

QWidget* BallotEditor::contests_tab() {
    connect(contests_, &QListWidget::currentRowChanged, this, [this] {
        contest_->load(drafts_.at(current_contest()));
        pause_->start();
    });
    contest_->on_change = [this](const ContestDraft& draft) {
        drafts_.at(current_contest()) = draft;
        contests_->currentItem()->setText(listed_name(draft.rule.name));
        styles_->name_contests(names_of(drafts_));
        note_edit();
    };
    QPushButton* add = button("add_contest", tr("Add"), [this] {
        drafts_.emplace_back();
        list_contests(drafts_.size() - 1);
        contest_->setFocus();
    });
    QBoxLayout* list = column({{contests_, 1},
                               row({add, button("remove_contest", tr("Remove"), [this] { remove_contest(); })}),
                               row({button("contest_up", tr("Move up"), [this] { move_contest(-1); }),
                                    button("contest_down", tr("Move down"), [this] { move_contest(1); })})});
    list->setSpacing(6);
    contests_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    return tab_of(row({list, {contest_, 1}}));
}

QLayout* BallotEditor::file_links() {
    const auto read = [this](const Path& file) {
        page_.run(tr("Reading the ballot"), [this, file](Progress& progress) {
            return [this, loaded = definition_in_file(file, progress)] { load(loaded); };
        });
    };
    return row({page_.action_button(
                    "load_definition", tr("Load a ballot…"),
                    [this, read] {
                        page_.ask_file({FileQuestion::Kind::open, tr("Load a definition, an election or a record")},
                                       read);
                    },
                    Emphasis::link),
                page_.action_button(
                    "save_definition", tr("Save it…"),
                    [this] {
                        page_.save_text(tr("Save the definition"), file_stem(title_text_) + ".json",
                                        definition_to_json(checked()), [this] { is_edited_ = false; });
                    },
                    Emphasis::link)});
}

void BallotEditor::add_part(const QString& caption, QWidget* part) {
    parts_->addTab(tab_of(column({part})), caption);
}

QPushButton* BallotEditor::preview_button() {
    return page_.action_button("preview_ballot", tr("Preview the ballot"),
                               [this] { show_ballot_preview(page_, checked()); });
}

void BallotEditor::load(const Definition& definition) {
    drafts_ = std::vector<ContestDraft>(definition.contests.begin(), definition.contests.end());
    title_text_ = definition.title;
    title_->setText(QString::fromStdString(definition.title));
    revote_->setChecked(definition.revote);
    styles_->load(definition.styles);
    details_->load(definition);
    list_contests(0);
    is_edited_ = false;
}

Definition BallotEditor::definition() const {
    Definition made = details_->read();
    made.title = title_text_;
    made.revote = revote_->isChecked();
    made.styles = styles_->styles();
    for (const ContestDraft& draft : drafts_) {
        try {
            made.contests.push_back(draft.read());
        } catch (const Error& error) {
            reject(reason::in_contest(draft.rule.name, cause_of(error)));
        }
    }
    validate(made);
    return made;
}

Definition BallotEditor::checked() {
    const auto fails = [](const Action& check) {
        try {
            check();
            return false;
        } catch (const Error&) {
            return true;
        }
    };
    if (fails([this] { (void)details_->read(); })) {
        parts_->setCurrentIndex(details_part);
    } else if (const auto faulty = std::ranges::find_if(
                   drafts_, [&](const ContestDraft& draft) { return fails([&] { require_valid(draft.read()); }); });
               faulty != drafts_.end()) {
        turn_to_contest(faulty - drafts_.begin());
    }
    return definition();
}

void BallotEditor::turn_to_contest(std::size_t index) {
    parts_->setCurrentIndex(contests_part);
    contests_->setCurrentRow(static_cast<int>(index));
}

std::size_t BallotEditor::current_contest() const {
    return std::max(contests_->currentRow(), 0);
}

void BallotEditor::list_contests(std::size_t current) {
    const QSignalBlocker quiet(contests_);
    contests_->clear();
    contests_->addItems(names_of(drafts_));
    contests_->setCurrentRow(static_cast<int>(current));
    contest_->load(drafts_.at(current));
    styles_->name_contests(names_of(drafts_));
    note_edit();
}

void BallotEditor::move_contest(int by) {
    const int to = contests_->currentRow() + by;
    if (to >= 0 && to < contests_->count()) {
        std::swap(drafts_[current_contest()], drafts_[to]);
        styles_->swap_contests(current_contest(), to);
        list_contests(to);
    }
}

void BallotEditor::remove_contest() {
    const std::size_t removed = current_contest();
    const auto remove = [this, removed] {
        drafts_.erase(drafts_.begin() + static_cast<std::ptrdiff_t>(removed));
        drafts_.resize(std::max<std::size_t>(drafts_.size(), 1));
        styles_->remove_contest(removed);
        list_contests(std::min(removed, drafts_.size() - 1));
    };
    if (drafts_[removed].option_lines().empty()) {
        return remove();
    }
    confirm(*this, tr("Remove “%1”?").arg(listed_name(drafts_[removed].rule.name)), tr("Its options go with it."),
            tr("Remove the contest"), remove);
}

void BallotEditor::note_edit() {
    is_edited_ = true;
    pause_->start();
    if (on_change) {
        on_change();
    }
}

void BallotEditor::show_sample() {
    QBoxLayout* lines = column({});
    if (!title_text_.empty()) {
        lines->addWidget(label(shown(title_text_), Look::title));
    }
    try {
        lines->addLayout(sample());
    } catch (const Error& error) {
        lines->addWidget(new Notice("ballot_problem", Tone::warning, message_of(error)));
    }
    sample_->present(lines);
    for (QWidget* sampled : sample_->findChildren<QWidget*>()) {
        sampled->setFocusPolicy(Qt::NoFocus); // Tab goes on to Next, not through the whole ballot.
    }
}

QLayout* BallotEditor::sample() const {
    if (parts_->currentIndex() == details_part) {
        return about_election(details_->read());
    }
    const Style* style = styles_->current();
    if (parts_->currentIndex() != styles_part || style == nullptr) {
        return contest_sample(drafts_.at(current_contest()).read(), current_contest());
    }
    QStringList names;
    for (const std::size_t contest : style->contests) {
        names << tr("%1. %2").arg(number_text(names.size() + 1), listed_name(drafts_.at(contest).rule.name));
    }
    return column({card(column({label(names.isEmpty() ? tr("This style has no contests yet.") : names.join('\n'))}))});
}

} // namespace ciphertally::gui
