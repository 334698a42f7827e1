#include "app/gui/setup/voters_editor.hpp"

#include "app/gui/parts/table.hpp"
#include "app/model/cautions.hpp"
#include "app/model/limits.hpp"

#include <QRadioButton>
#include <QSpinBox>

namespace ciphertally::gui {

VotersEditor::VotersEditor(Page& page)
    : by_count_(new QRadioButton(tr("Just a number of voters"))),
      by_roll_(new QRadioButton(tr("A roll (CSV, xlsx, ods)"))),
      count_(spin_box("voter_count", tr("Number of voters"), 1, limits::voters, 100)),
      file_(new FileField("roll_file", {FileQuestion::Kind::open, tr("The voter roll")})),
      reading_(new ReadingView(
          page, [this] { return prepare_reader(); }, [this] { on_change(); })),
      verdict_(new Notice("roll_verdict")), errors_(new Table("roll_errors", tr("Rows with errors"))) {
    by_count_->setObjectName("by_count");
    by_roll_->setObjectName("by_roll");
    details_ = panel(column({{reading_, 1}, verdict_, errors_}));
    errors_->setFixedHeight(6 * fontMetrics().height());
    errors_->hide();
    by_roll_->setMinimumWidth(by_count_->sizeHint().width());
    setLayout(column(
        {label(tr("Who may vote?"), Look::heading),
         label(tr("Each voter gets a secret code. Names stay on this computer and never reach the public record."),
               Look::quiet),
         row({by_count_, count_, spring}),
         row({by_roll_, {file_, 1}}),
         {details_, 1000},
         spring}));
    details_->hide();
    by_count_->setChecked(true);
    setFocusProxy(count_);

    connect(by_count_, &QRadioButton::toggled, this, [this](bool on) {
        count_->setEnabled(on);
        details_->setVisible(!on);
        on_change();
    });
    connect(count_, &QSpinBox::valueChanged, this, [this] { on_change(); });
    file_->on_change = [this, &page] {
        roll_.reset();
        page.attempt([this] { open(file_->path()); });
    };
}

void VotersEditor::set_definition(const Definition& definition) {
    const bool same_styles = std::exchange(definition_, definition).styles == definition.styles;
    if (!same_styles && !reading_->file().empty()) {
        reading_->read(reading_->choices());
    }
}

void VotersEditor::open(const Path& roll) {
    reading_->open(roll);
    file_->set_path(roll);
    by_roll_->setChecked(true);
}

ReadingView::Reader VotersEditor::prepare_reader() {
    roll_.reset();
    verdict_->clear();
    errors_->hide();
    return [this, definition = definition_](const Path& file, const ReadingChoices& choices,
                                            Progress& progress) -> ReadingView::Outcome {
        const RollPreview preview = preview_roll(file, definition, choices, progress);
        if (preview.needs_choice) {
            return {preview.reading, [this] {
                        verdict_->say(Tone::bad, tr("The roll cannot be used until you settle the first warning, by "
                                                    "its button or by the lists above the columns."));
                    }};
        }
        try {
            const RollReport report = check_roll(file, definition, preview.mapping, progress);
            const auto roll = report.errors.empty()
                                  ? std::make_shared<const GivenRoll>(
                                        GivenRoll{read_roll(file, definition, preview.mapping, report, progress),
                                                  read_sheet(file, preview, report.voters, progress)})
                                  : nullptr;
            return {preview.reading,
                    [=, this, by_style = roll ? electorate_of(definition, roll->roll) : std::vector<Electorate>()] {
                        roll_ = roll;
                        by_style_ = by_style;
                        show_verdict(preview, report);
                    }};
        } catch (const Error& error) {
            progress.check();
            // The columns are still shown, since another role may mend it.
            return {preview.reading, [this, cause = message_of(error)] { verdict_->say(Tone::bad, cause); }};
        }
    };
}

void VotersEditor::show_verdict(const RollPreview& preview, const RollReport& report) {
    if (!report.errors.empty()) {
        std::vector<Cells> lines;
        lines.reserve(report.errors.size());
        for (const RollError& error : report.errors) {
            lines.push_back({number_cell(error.row), {shown(error.cause)}});
        }
        errors_->fill({tr("Row"), tr("What is wrong")}, std::move(lines), 1);
        errors_->show();
        return verdict_->say(
            Tone::bad,
            tr("Rows with errors: %1. Correct the columns above, or correct the file and choose it again.")
                .arg(number_text(report.errors.size()) + (report.errors.size() < RollReport::most_errors ? "" : "+")));
    }
    const std::optional<std::size_t> weight = preview.mapping.weight;
    cautions_ = weight ? cautions_about_weights(column_title(preview.reading, *weight), sum_of(by_style_)) : Messages();
    verdict_->say(preview.reading.doubts.empty() ? Tone::good : Tone::note,
                  tr("Voters on the roll: %1. %2")
                      .arg(number_text(report.voters),
                           weight ? tr("Their weights add up to %1.").arg(number_text(report.total_weight))
                                  : tr("Each has one vote.")));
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
    return by_count_->isChecked() || !roll_ ? Messages() : cautions_;
}

void VotersEditor::drop_weights() {
    ReadingChoices choices = reading_->choices();
    for (ColumnChoice& choice : choices.columns) {
        choice.role = choice.role == Role::weight ? Role::ignore : choice.role;
    }
    choices.no_weights = true;
    reading_->read(std::move(choices));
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
