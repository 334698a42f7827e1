#include "app/gui/setup/pickers.hpp"

#include "app/election/board/rules/ceremony.hpp"
#include "app/election/trustees/trustee.hpp"
#include "app/model/limits.hpp"
#include "crypto/schemes/catalogue.hpp"
#include "crypto/schemes/options.hpp"

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QSpinBox>

#include <ranges>

namespace ciphertally::gui {

SchemePicker::SchemePicker(bool with_level, bool is_for_elections)
    : scheme_(combo_box("scheme", tr("Scheme"))), level_(combo_box("security", tr("Security level"))),
      summary_(label({}, Look::quiet)), stage_(new Stage), is_for_elections_(is_for_elections) {
    for (const CatalogueEntry& entry : catalogue()) {
        const bool is_default = entry.name == default_scheme;
        scheme_->addItem(is_default ? tr("%1 (recommended)").arg(shown(entry.name)) : shown(entry.name));
        if (is_default) {
            scheme_->setCurrentIndex(scheme_->count() - 1);
        }
    }
    for (const std::size_t level : security_levels) {
        level_->addItem((level == default_security ? tr("%1 bits (recommended)") : tr("%1 bits")).arg(level));
        if (level == default_security) {
            level_->setCurrentIndex(level_->count() - 1);
        }
    }
    QFormLayout* fields = form({{tr("Scheme"), scheme_}, {tr("Security"), level_}});
    setLayout(column({fields, summary_, stage_}));
    if (!with_level) {
        fields->setRowVisible(level_, false);
    }
    connect(scheme_, &QComboBox::currentIndexChanged, this, [this] { show_options(); });
    connect(level_, &QComboBox::currentIndexChanged, this, [this] { notify(); });
    show_options();
}

std::vector<OptionSpec> SchemePicker::offered_options() const {
    std::vector<OptionSpec> options = catalogue().at(scheme_->currentIndex()).options;
    if (is_for_elections_) {
        std::erase_if(options, is_for_comparison);
    }
    return options;
}

void SchemePicker::show_options() {
    const CatalogueEntry& entry = catalogue().at(scheme_->currentIndex());
    summary_->setText(shown(entry.summary));
    options_.clear();
    QBoxLayout* lines = column({});
    lines->setSpacing(4);
    for (const OptionSpec& option : offered_options()) {
        QComboBox* field = options_.emplace_back(combo_box(("scheme_" + option.name).c_str(), shown(option.name)));
        for (const std::string& word : option.words) {
            field->addItem(shown(word));
        }
        QString meaning = shown(option.meaning);
        if (option.most > 0) {
            field->setEditable(true);
            field->lineEdit()->setAccessibleName(shown(option.name));
        }
        if (option.most > 0 && option.most != any_length) {
            meaning = tr("%1 (%2 to %3)").arg(meaning, number_text(option.least), number_text(option.most));
        }
        field->setCurrentText(shown(option.fallback));
        field->setAccessibleDescription(meaning);
        connect(field, &QComboBox::currentTextChanged, this, [this] { notify(); });
        lines->addSpacing(6);
        lines->addLayout(form({{shown(option.name), field}}));
        lines->addWidget(label(meaning, Look::quiet));
    }
    stage_->present(lines);
    notify();
}

void SchemePicker::notify() const {
    if (on_change) {
        on_change();
    }
}

void SchemePicker::set_choice(const Choice& choice) {
    const auto entry = std::ranges::find(catalogue(), choice.name, &CatalogueEntry::name);
    scheme_->setCurrentIndex(static_cast<int>(entry - catalogue().begin()));
    level_->setCurrentIndex(
        static_cast<int>(std::ranges::find(security_levels, choice.security) - security_levels.begin()));
    const std::vector<OptionSpec> offered = offered_options();
    for (std::size_t i = 0; i < options_.size(); ++i) {
        options_[i]->setCurrentText(shown(choice.options.at(offered[i].name)));
    }
}

Choice SchemePicker::choice() const {
    const std::vector<OptionSpec> offered = offered_options();
    std::string text = catalogue().at(scheme_->currentIndex()).name;
    for (std::size_t i = 0; i < options_.size(); ++i) {
        if (const std::string value = options_[i]->currentText().trimmed().toStdString();
            value != offered[i].fallback) {
            text += "," + offered[i].name + "=" + value;
        }
    }
    return parse_choice(text, security_levels.at(level_->currentIndex()));
}

CustodyPicker::CustodyPicker(bool with_names)
    : kind_(combo_box("custody", tr("Who holds the key"), {tr("One key holder"), tr("Several trustees")})),
      trustees_(spin_box("trustees", tr("Number of trustees"), 2, limits::trustees, 3)),
      threshold_(spin_box("quorum", tr("Trustees needed to decrypt"), 1, limits::trustees, 2)) {
    QWidget* numbers = panel(
        column({row({form({{tr("Trustees"), trustees_}}), form({{tr("Needed to decrypt"), threshold_}}), spring})}));
    if (with_names) {
        numbers->layout()->addWidget(names_panel());
        show_names();
    }
    numbers->layout()->addWidget(turns_);
    turns_->hide();
    setLayout(column({kind_, numbers}));
    numbers->hide();
    connect(kind_, &QComboBox::currentIndexChanged, this, [this, numbers] {
        numbers->setVisible(has_trustees());
        if (on_change) {
            on_change();
        }
    });
    connect(trustees_, &QSpinBox::valueChanged, this, [this](int count) {
        threshold_->setValue(count / 2 + 1);
        show_names();
    });
}

QWidget* CustodyPicker::names_panel() {
    constexpr int across = 3;
    auto* grid = new QGridLayout;
    for (int i = 0; std::cmp_less(i, limits::trustees); ++i) {
        const QString caption = tr("Name of trustee %1").arg(i + 1);
        names_.push_back(line_edit(("trustee_name_" + std::to_string(i + 1)).c_str(), caption, caption));
        grid->addWidget(names_.back(), i / across, i % across);
    }
    return panel(column(
        {grid, label(tr("Names are optional. They become public, in the record and the minutes."), Look::quiet)}));
}

void CustodyPicker::tell_turns(const Scheme& scheme) {
    QStringList lines{tr("Tell the trustees what is ahead. If they meet in one room, each sits down only twice.")};
    for (const Message& turn : turns_ahead(!scheme.has_joint_keys())) {
        lines << "    " + shown(turn);
    }
    turns_->setText(lines.join('\n'));
    turns_->show();
}

void CustodyPicker::show_names() {
    for (std::size_t i = 0; i < names_.size(); ++i) {
        names_[i]->setVisible(std::cmp_less(i, trustees_->value()));
    }
}

void CustodyPicker::set_trustees(const Quorum& quorum, const std::vector<std::string>& names) {
    kind_->setCurrentIndex(1);
    trustees_->setValue(static_cast<int>(quorum.trustees));
    threshold_->setValue(static_cast<int>(quorum.threshold));
    for (std::size_t i = 0; i < names_.size(); ++i) {
        names_[i]->setText(i < names.size() ? QString::fromStdString(names[i]) : QString());
    }
}

std::vector<std::string> CustodyPicker::names() const {
    std::vector<std::string> names;
    if (const std::optional<Quorum> seats = quorum()) {
        for (const QLineEdit* field : names_ | std::views::take(seats->trustees)) {
            if (std::string name = clean_name(field->text().toStdString()); !name.empty()) {
                names.push_back(std::move(name));
            }
        }
        require_sound(*seats, names);
    }
    return names;
}

bool CustodyPicker::has_trustees() const {
    return kind_->currentIndex() == 1;
}

std::optional<Quorum> CustodyPicker::quorum() const {
    if (!has_trustees()) {
        return std::nullopt;
    }
    const Quorum quorum{static_cast<std::size_t>(threshold_->value()), static_cast<std::size_t>(trustees_->value())};
    require_sound(quorum);
    return quorum;
}

} // namespace ciphertally::gui
