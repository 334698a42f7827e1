#include "app/gui/setup/voters_editor.hpp"

#include "app/gui/parts/table.hpp"
#include "app/gui/setup/pickers.hpp"
#include "app/model/cautions.hpp"
#include "app/model/limits.hpp"

#include <QComboBox>
#include <QRadioButton>
#include <QSpinBox>

namespace ciphertally::gui {
namespace {

enum Column { first_name, last_name, id, weight, style };

} // namespace

VotersEditor::VotersEditor(Page& page)
    : page_(page), by_count_(new QRadioButton(tr("Just a number of voters"))),
      count_(spin_box("voter_count", tr("Number of voters"), 1, limits::voters, 100)),
      file_(new FileField("roll_file", {FileQuestion::Kind::open, tr("The voter roll")})),
      verdict_(new Notice("roll_verdict")), rows_(new Table("roll_rows", tr("Rows of the roll"))) {
    auto* by_roll = new QRadioButton(tr("A voter roll (CSV)"));
    by_count_->setObjectName("by_count");
    by_roll->setObjectName("by_roll");
    const std::array<std::pair<const char*, QString>, 5> roles = {{{"column_name", tr("Name")},
                                                                   {"column_last_name", tr("Last name")},
                                                                   {"column_id", tr("ID")},
                                                                   {"column_weight", tr("Weight")},
                                                                   {"column_style", tr("Ballot style")}}};
    QBoxLayout* mapped = row({});
    for (std::size_t i = 0; i < roles.size(); ++i) {
        columns_.at(i) = combo_box(roles.at(i).first, tr("Column for: %1").arg(roles.at(i).second));
        QBoxLayout* pair = column({label(roles.at(i).second, Look::quiet), columns_.at(i)});
        pair->setSpacing(2);
        mapped->addLayout(pair, 1);
        connect(columns_.at(i), &QComboBox::activated, this, [this] { page_.attempt([this] { check(); }); });
    }
    details_ = panel(column({mapped, verdict_, {rows_, 1}}));
    by_roll->setMinimumWidth(by_count_->sizeHint().width());
    setLayout(column(
        {label(tr("Who may vote?"), Look::heading),
         label(tr("Each voter gets a secret code. Names stay on this computer and never reach the public record."),
               Look::quiet),
         row({by_count_, count_, spring}),
         row({by_roll, {file_, 1}}),
         {details_, 1000},
         spring}));
    details_->hide();
    by_count_->setChecked(true);
    setFocusProxy(count_);

    connect(by_count_, &QRadioButton::toggled, this, [this](bool on) {
        count_->setEnabled(on);
        details_->setVisible(!on && preview_);
        on_change();
    });
    connect(count_, &QSpinBox::valueChanged, this, [this] { on_change(); });
    file_->on_change = [this, by_roll] {
        by_roll->setChecked(true);
        page_.attempt([this] { read_file(); });
    };
}

void VotersEditor::set_definition(const Definition& definition) {
    const bool same_styles = std::exchange(definition_, definition).styles == definition.styles;
    if (!same_styles && preview_) {
        read_file();
    }
}

void VotersEditor::read_file() {
    preview_.reset();
    roll_.reset();
    details_->hide();
    page_.tell(Tone::plain, {});
    on_change();
    page_.run(tr("Reading the roll"), [this, file = file_->path(), definition = definition_](Progress& /*progress*/) {
        return [this, preview = preview_roll(file, definition)] {
            preview_ = preview;
            show_columns();
            check();
        };
    });
}

void VotersEditor::show_columns() {
    const RollMapping& guess = preview_->mapping;
    const auto name_part = [&](std::size_t i) {
        return i < guess.name.size() ? std::optional(guess.name[i]) : std::nullopt;
    };
    const std::array guesses = {name_part(0), guess.name.size() > 1 ? std::optional(guess.name.back()) : std::nullopt,
                                guess.id, guess.weight, guess.style};
    for (std::size_t i = 0; i < columns_.size(); ++i) {
        QComboBox& box = *columns_.at(i);
        box.clear();
        box.addItem(tr("(none)"));
        for (const std::string& heading : preview_->columns) {
            box.addItem(shown(heading));
        }
        box.setCurrentIndex(guesses.at(i) ? static_cast<int>(*guesses.at(i)) + 1 : 0);
    }
    details_->setVisible(!by_count_->isChecked());
}

RollMapping VotersEditor::mapping() const {
    const auto chosen = [this](Column role) {
        const int index = columns_.at(role)->currentIndex();
        return index > 0 ? std::optional<std::size_t>(index - 1) : std::nullopt;
    };
    RollMapping mapping = preview_->mapping;
    // A guess of more than two parts, such as with a middle name, stands until the user changes its ends.
    if (mapping.name.size() <= 2 || chosen(first_name) != mapping.name.front() ||
        chosen(last_name) != mapping.name.back()) {
        mapping.name.clear();
        for (const Column part : {first_name, last_name}) {
            if (chosen(part)) {
                mapping.name.push_back(*chosen(part));
            }
        }
    }
    mapping.id = chosen(id);
    mapping.weight = chosen(weight);
    mapping.style = chosen(Column::style);
    return mapping;
}

void VotersEditor::check() {
    roll_.reset();
    page_.tell(Tone::plain, {});
    show_rows({}, mapping());
    verdict_->say(Tone::note, tr("Choose the columns above to check the roll."));
    page_.run(
        tr("Checking the roll"),
        [this, file = file_->path(), definition = definition_, preview = *preview_,
         columns = mapping()](Progress& progress) {
            const RollReport report = check_roll(file, definition, columns, progress);
            std::shared_ptr<const GivenRoll> roll;
            std::vector<Electorate> by_style;
            if (report.errors.empty()) {
                RollPreview table = preview;
                table.mapping = columns;
                roll = std::make_shared<const GivenRoll>(GivenRoll{read_roll(file, definition, columns, progress),
                                                                   read_sheet(file, table, report.voters, progress)});
                by_style = electorate_of(definition, roll->roll);
            }
            return [=, this] {
                roll_ = roll;
                by_style_ = by_style;
                show_rows(report, columns);
            };
        },
        on_change);
}

void VotersEditor::show_rows(const RollReport& report, const RollMapping& mapping) {
    std::vector<Cells> lines;
    if (!report.errors.empty()) {
        for (const RollError& error : report.errors) {
            lines.push_back({number_cell(error.row), {shown(error.cause)}});
        }
        rows_->fill({tr("Row"), tr("What is wrong")}, std::move(lines), 1);
        return verdict_->say(
            Tone::bad,
            tr("Rows with errors: %1. Correct the columns above, or correct the file and choose it again.")
                .arg(number_text(report.errors.size()) + (report.errors.size() < RollReport::most_errors ? "" : "+")));
    }
    QStringList headings = {tr("Row")};
    for (const std::string& heading : preview_->columns) {
        headings << shown(heading);
    }
    for (const RollRow& sample : preview_->rows) {
        Cells& cells = lines.emplace_back(Cells{number_cell(sample.number)});
        for (const std::string& cell : sample.cells) {
            cells.push_back({shown(cell)});
        }
    }
    rows_->fill(headings, std::move(lines), -1);
    QString summary = tr("Voters on the roll: %1.").arg(number_text(report.voters));
    if (mapping.weight) {
        summary += ' ' + tr("Their weights add up to %1.").arg(number_text(report.total_weight));
    }
    const RollMapping& guess = preview_->mapping;
    const bool in_doubt =
        !preview_->doubt.empty() && std::tie(mapping.name, mapping.id, mapping.weight, mapping.style) ==
                                        std::tie(guess.name, guess.id, guess.weight, guess.style);
    verdict_->say(in_doubt ? Tone::warning : Tone::good,
                  in_doubt ? tr("%1 Check the columns: %2").arg(summary, shown(preview_->doubt)) : summary);
}

std::vector<Electorate> VotersEditor::electorate() const {
    if (by_count_->isChecked()) {
        if (definition_.styles.size() > 1) {
            complain(tr("This election has several ballot styles, so it needs a roll that gives each voter's style."));
        }
        return electorate_of(definition_, count_->value());
    }
    if (!roll_) {
        complain(tr("Choose a roll that has no errors, or give just a number of voters."));
    }
    return by_style_;
}

std::optional<Electorate> VotersEditor::total() const {
    if (by_count_->isChecked()) {
        const auto count = static_cast<std::uint64_t>(count_->value());
        return Electorate{count, count};
    }
    return roll_ ? std::optional(sum_of(by_style_)) : std::nullopt;
}

Messages VotersEditor::cautions() const {
    if (by_count_->isChecked() || !roll_ || !mapping().weight) {
        return {};
    }
    return cautions_about_weights(preview_->columns.at(*mapping().weight), sum_of(by_style_));
}

void VotersEditor::drop_weights() {
    columns_.at(weight)->setCurrentIndex(0);
    check();
}

std::function<std::shared_ptr<const GivenRoll>()> VotersEditor::roll_source() const {
    if (!by_count_->isChecked()) {
        return [roll = roll_] { return roll; };
    }
    return [definition = definition_, count = count_->value()] {
        return std::make_shared<const GivenRoll>(GivenRoll{numbered_roll(definition, count)});
    };
}

} // namespace ciphertally::gui
