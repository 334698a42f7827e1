#include "app/gui/setup/contest_editor.hpp"

#include "app/model/limits.hpp"
#include "app/model/method.hpp"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QScopedValueRollback>
#include <QSpinBox>

namespace ciphertally::gui {

template <typename Field, typename Signal>
void ContestEditor::bind(Field* field, Signal signal, const Action& read) {
    connect(field, signal, this, [this, read] { change(read); });
}

void ContestEditor::bind_number(QSpinBox* field, std::uint32_t Contest::* number) {
    field->setMinimumWidth(60);
    bind(field, &QSpinBox::valueChanged, [=, this] {
        draft_.rule.*number = static_cast<std::uint32_t>(field->value());
        approves_all_ = approves_all_ && field != max_;
    });
}

void ContestEditor::change(const Action& read) {
    if (!is_filling_) {
        const QScopedValueRollback filling(is_filling_, true);
        read();
        on_change(draft_);
    }
}

ContestEditor::ContestEditor()
    : name_(line_edit("contest_name", tr("Name of the contest"), tr("An office or a question"))),
      method_(new MethodPicker),
      options_(text_box("contest_options", tr("Options, one on each line"), tr("One option on each line"), 4)),
      min_(spin_box("contest_min", tr("Least marks in all"), 0, limits::contest_max, 0)),
      max_(spin_box("contest_max", tr("Most marks in all"), 1, limits::contest_max, 1)),
      mark_(spin_box("contest_mark", tr("Most marks for one option"), 1, limits::mark, 1)),
      seats_(spin_box("contest_seats", tr("Number of seats"), 1, limits::options, 1)),
      bound_(combo_box("motion_bound", tr("The majority that it needs"), {tr("More than"), tr("At least")})),
      share_(line_edit("motion_share", tr("The share of the votes for and against"), tr("2/3 or 60%"))),
      in_favour_(combo_box("motion_for", tr("The option that is for the motion"))),
      against_(combo_box("motion_against", tr("The option that is against the motion"))),
      required_(check_box("motion_required", tr("Voters must answer"))),
      budget_(line_edit("contest_budget", tr("The budget"), tr("The sum to spend, as a whole number"))),
      costs_(new Stage), blank_(check_box("contest_blank", tr("Allow and count blank votes"))),
      shuffle_(check_box("contest_shuffle", tr("Shuffle the options for each voter"))),
      description_(text_box("contest_description", tr("Description of the contest"),
                            tr("Optional: the full text, or what voters should know"), 2)),
      described_(combo_box("described_option", tr("The option to describe"))),
      option_description_(
          text_box("option_description", tr("Description of the option"), tr("Shown below its name"), 3)) {
    limits_ = limits_panel();
    motion_ = motion_panel();
    money_ = panel(column({form({{tr("Budget"), budget_}}), costs_}));
    fields_ = form({{tr("Contest"), name_},
                    {tr("Description"), description_},
                    {tr("Purpose"), method_},
                    {tr("Options"), options_},

                    {tr("Voters mark"), limits_},
                    {tr("It needs"), motion_},
                    {tr("Seats"), seats_}});
    limit_width(*seats_, 90);
    description_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    setLayout(
        column({scrolling(column({{fields_, 1},
                                  money_,
                                  row({shuffle_, blank_, spring}),
                                  folded("describe_options", tr("Describe the options"), descriptions_panel())}))}));
    setFocusProxy(name_);

    bind(name_, &QLineEdit::textChanged, [this] { draft_.rule.name = typed_name(name_->text()); });
    bind(description_, &QPlainTextEdit::textChanged,
         [this] { draft_.rule.description = typed_name(typed_text(*description_)); });
    bind(options_, &QPlainTextEdit::textChanged, [this] { take_options(); });
    bind(budget_, &QLineEdit::textChanged, [this] { draft_.budget = budget_->text(); });
    bind(blank_, &QCheckBox::toggled, [this] { draft_.rule.blank = blank_->isChecked(); });
    bind(shuffle_, &QCheckBox::toggled, [this] { draft_.rule.shuffle = shuffle_->isChecked(); });
    bind_number(seats_, &Contest::seats);
    method_->on_method = [this](Method method) {
        change([&] {
            draft_.choose_method(method);
            load(draft_);
            approves_all_ = method == Method::budget;
        });
    };
    method_->on_motion = [this] {
        change([this] {
            draft_.make_motion();
            load(draft_);
        });
    };
}

QWidget* ContestEditor::limits_panel() {
    bind_number(min_, &Contest::min);
    bind_number(max_, &Contest::max);
    bind_number(mark_, &Contest::mark);
    mark_->setToolTip(
        as_tooltip(tr("With 1, voters tick options. With more, they give points, and the two limits count points.")));
    return panel(
        row({{form({{tr("from"), min_}}), 1}, {form({{tr("to"), max_}}), 1}, {form({{tr("per option"), mark_}}), 1}}));
}

QWidget* ContestEditor::motion_panel() {
    bind(bound_, &QComboBox::activated, [this] { draft_.rule.motion->inclusive = bound_->currentIndex() == 1; });
    bind(share_, &QLineEdit::textChanged, [this] { draft_.share = share_->text(); });
    bind(in_favour_, &QComboBox::activated, [this] { draft_.rule.motion->in_favour = in_favour_->currentIndex(); });
    bind(against_, &QComboBox::activated, [this] { draft_.rule.motion->against = against_->currentIndex(); });
    bind(required_, &QCheckBox::toggled, [this] { draft_.rule.min = required_->isChecked() ? 1 : 0; });
    limit_width(*share_, 100);
    QBoxLayout* lines =
        column({row({bound_, share_, {label(tr("of the votes for and against"), Look::quiet), 1}}),
                row({{form({{tr("For"), in_favour_}}), 1}, {form({{tr("Against"), against_}}), 1}}), required_});
    lines->setSpacing(6);
    return panel(lines);
}

QWidget* ContestEditor::descriptions_panel() {
    connect(described_, &QComboBox::activated, this, [this] { show_description(); });
    bind(option_description_, &QPlainTextEdit::textChanged, [this] {
        draft_.lines.at(described_->currentData().toUInt()).description = typed_name(typed_text(*option_description_));
    });
    return panel(form({{tr("Option"), described_}, {tr("Description"), option_description_}}));
}

void ContestEditor::load(ContestDraft draft) {
    const QScopedValueRollback filling(is_filling_, true);
    draft_ = std::move(draft);
    approves_all_ = false;
    name_->setText(QString::fromStdString(draft_.rule.name));
    description_->setPlainText(QString::fromStdString(draft_.rule.description));
    options_->setPlainText(draft_.options_text());
    described_->clear();
    show_rule();
    show_options();
}

void ContestEditor::take_options() {
    const std::array sides = {in_favour_->currentText(), against_->currentText()};
    draft_.retype_options(typed_text(*options_));
    if (approves_all_) {
        draft_.rule.max = static_cast<std::uint32_t>(std::max<std::size_t>(draft_.option_lines().size(), 1));
        max_->setValue(static_cast<int>(draft_.rule.max));
    }
    show_options();
    // A motion's sides follow their names when a line comes or goes above them.
    if (const int yes = in_favour_->findText(sides[0]), no = against_->findText(sides[1]);
        draft_.rule.motion && yes >= 0 && no >= 0) {
        draft_.rule.motion->in_favour = yes;
        draft_.rule.motion->against = no;
        in_favour_->setCurrentIndex(yes);
        against_->setCurrentIndex(no);
    }
}

void ContestEditor::show_rule() {
    const Contest& rule = draft_.rule;
    const MethodSummary& summary = summary_of(rule.method);
    method_->show_choice(rule);
    min_->setValue(static_cast<int>(rule.min));
    max_->setValue(static_cast<int>(rule.max));
    mark_->setValue(static_cast<int>(rule.mark));
    seats_->setValue(static_cast<int>(rule.seats));
    bound_->setCurrentIndex(rule.motion && rule.motion->inclusive ? 1 : 0);
    share_->setText(draft_.share);
    required_->setChecked(rule.min > 0);
    budget_->setText(draft_.budget);
    blank_->setChecked(rule.blank);
    shuffle_->setChecked(rule.shuffle);
    blank_->setVisible(summary.has_limits);
    fields_->setRowVisible(limits_, summary.has_limits && !rule.motion);
    fields_->setRowVisible(seats_, summary.has_seats && !rule.motion);
    fields_->setRowVisible(motion_, rule.motion.has_value());
    money_->setVisible(rule.method == Method::budget);
}

void ContestEditor::show_options() {
    const int described = std::max(described_->currentIndex(), 0);
    for (QComboBox* box : {in_favour_, against_, described_}) {
        box->clear();
        for (const std::size_t line : draft_.option_lines()) {
            box->addItem(shown(draft_.lines[line].name), static_cast<uint>(line));
        }
    }
    if (const std::optional<Motion>& motion = draft_.rule.motion) {
        in_favour_->setCurrentIndex(static_cast<int>(motion->in_favour));
        against_->setCurrentIndex(static_cast<int>(motion->against));
    }
    described_->setCurrentIndex(std::min(described, described_->count() - 1));
    show_description();
    show_costs();
}

void ContestEditor::show_description() {
    const QScopedValueRollback filling(is_filling_, true);
    const bool has_option = described_->currentIndex() >= 0;
    option_description_->setEnabled(has_option);
    option_description_->setPlainText(
        has_option ? QString::fromStdString(draft_.lines[described_->currentData().toUInt()].description) : QString());
}

void ContestEditor::show_costs() {
    QBoxLayout* lines = column({});
    lines->setSpacing(4);
    for (const std::size_t line :
         draft_.rule.method == Method::budget ? draft_.option_lines() : std::vector<std::size_t>()) {
        const QString name = shown(draft_.lines[line].name);
        QLineEdit* cost =
            line_edit(("cost_" + std::to_string(lines->count())).c_str(), tr("Cost of %1").arg(name), tr("Its cost"));
        cost->setText(draft_.lines[line].cost);
        limit_width(*cost, 120);
        bind(cost, &QLineEdit::textChanged, [=, this] { draft_.lines[line].cost = cost->text(); });
        lines->addLayout(row({{label(cost->accessibleName(), Look::quiet), 1}, cost}));
    }
    costs_->present(lines);
}

} // namespace ciphertally::gui
