#include "app/gui/compare/trial_picker.hpp"

#include "app/compare/listing.hpp"
#include "app/compare/papers.hpp"
#include "app/compare/search.hpp"
#include "app/gui/setup/pickers.hpp"
#include "crypto/arithmetic/parallel.hpp"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QGridLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QSpinBox>

namespace ciphertally::gui {

TrialPicker::TrialPicker(Page& page)
    : experiment_(combo_box("experiment", tr("What to measure"), {tr("My own selection")})),
      schemes_(named(new QListWidget, "schemes", tr("Schemes"))),
      sizes_(line_edit("message_sizes", tr("Message sizes in bits"), tr("The usual, or such as 32, 256, 1024"))),
      about_paper_(label({}, Look::quiet)), level_stage_(new Stage) {
    for (const Paper& paper : papers()) {
        experiment_->addItem(tr("Paper: %1").arg(shown(paper.name)));
    }
    own_ = own_panel(page);
    setLayout(column({experiment_,
                      about_paper_,
                      label(tr("Security levels, in bits"), Look::strong),
                      level_stage_,
                      {own_, 1000},
                      folded("sampling", tr("Threads and sampling"), sampling_panel()),
                      spring}));
    layout()->setSpacing(6);
    connect(experiment_, &QComboBox::currentIndexChanged, this, [this] { show_experiment(); });
    show_experiment();
}

QWidget* TrialPicker::own_panel(Page& page) {
    for (const CatalogueEntry& entry : catalogue()) {
        auto* item = new QListWidgetItem(shown(entry.name), schemes_);
        item->setToolTip(as_tooltip(shown(entry.summary)));
        item->setCheckState(Qt::Unchecked);
    }
    // One of each family makes a first comparison that is over in moments.
    for (const std::string& name : one_of_each_family()) {
        tick_scheme(name);
    }
    schemes_->setSpacing(1);
    schemes_->setMinimumHeight(8 * fontMetrics().height());
    const auto tick_all = [this](const char* name, const QString& text, Qt::CheckState state) {
        return button(
            name, text,
            [this, state] {
                for (int i = 0; i < schemes_->count(); ++i) {
                    schemes_->item(i)->setCheckState(state);
                }
            },
            Emphasis::link);
    };
    auto* variant = new SchemePicker(false);
    QPushButton* add = page.action_button("add_variant", tr("Add to the list"), [this, variant] {
        const std::string scheme = variant->choice().text();
        tick_scheme(scheme);
        schemes_->setCurrentItem(schemes_->findItems(shown(scheme), Qt::MatchExactly).front());
    });
    search_ = new QCheckBox(tr("Search for the best conductor"));
    search_->setObjectName("search");
    search_->setToolTip(tr("Measures the likely variants, primes and powers in the place of cl-basic or its kin."));
    QBoxLayout* operations = column({});
    operations->setSpacing(3);
    for (const Operation operation : all_operations()) {
        QCheckBox* box = operations_.emplace_back(new QCheckBox(as_caption(shown(meaning_of(operation)))));
        box->setObjectName("operation_" + shown(name_of(operation)));
        box->setChecked(std::ranges::count(usual_operations(), operation) > 0);
        operations->addWidget(box);
    }
    QBoxLayout* lines = column({row({{label(tr("Schemes"), Look::strong), 1},
                                     tick_all("tick_all", tr("All"), Qt::Checked),
                                     tick_all("tick_none", tr("None"), Qt::Unchecked)}),
                                {schemes_, 1},
                                folded("variant", tr("Add a variant"), panel(column({variant, add}))),
                                label(tr("Message sizes, in bits"), Look::strong),
                                sizes_,
                                search_,
                                folded("operations", tr("Operations"), panel(operations))});
    lines->setSpacing(4);
    return panel(lines);
}

QWidget* TrialPicker::sampling_panel() {
    const int cores = static_cast<int>(thread_count());
    threads_ = spin_box("threads", tr("Threads"), 1, cores, cores);
    rounds_ = spin_box("rounds", tr("Rounds of sampling"), 1, most_rounds, default_rounds);
    milliseconds_ = spin_box("sampling_time", tr("Milliseconds of sampling for each figure"), 0,
                             qRound(1000 * most_trial_seconds), qRound(1000 * default_trial_seconds));
    milliseconds_->setSingleStep(100);
    milliseconds_->setSuffix(tr(" ms"));
    return panel(form({{tr("Threads"), threads_}, {tr("Each figure"), milliseconds_}, {tr("Rounds"), rounds_}}));
}

bool TrialPicker::searches() const {
    return paper().empty() && search_->isChecked();
}

BenchOptions TrialPicker::sampling() const {
    return {milliseconds_->value() / 1000.0, static_cast<std::size_t>(rounds_->value())};
}

std::size_t TrialPicker::threads() const {
    return threads_->value();
}

void TrialPicker::watch_schemes(const QObject& watcher, const Action& changed) {
    connect(schemes_, &QListWidget::itemChanged, &watcher, changed);
}

void TrialPicker::tick_scheme(const std::string& scheme) {
    const QList<QListWidgetItem*> listed = schemes_->findItems(shown(scheme), Qt::MatchExactly);
    (listed.isEmpty() ? new QListWidgetItem(shown(scheme), schemes_) : listed.front())->setCheckState(Qt::Checked);
}

std::string TrialPicker::paper() const {
    return experiment_->currentIndex() == 0 ? std::string() : papers().at(experiment_->currentIndex() - 1).name;
}

void TrialPicker::show_experiment() {
    const bool is_own = paper().empty();
    own_->setVisible(is_own);
    about_paper_->setVisible(!is_own);
    levels_.clear();
    auto* grid = new QGridLayout;
    grid->setContentsMargins({});
    const auto add_level = [&](std::size_t level, const QString& text, bool on) {
        auto* box =
            named(new QCheckBox(text.arg(level)), ("level_" + std::to_string(level)).c_str(), tr("%1 bits").arg(level));
        box->setChecked(on);
        const int across = is_own ? 4 : 2;
        grid->addWidget(box, grid->count() / across, grid->count() % across);
        levels_.emplace_back(level, box);
    };
    if (is_own) {
        for (const std::size_t level : security_levels) {
            add_level(level, "%1", level == default_security);
        }
        return level_stage_->present(grid);
    }
    const Paper& chosen = paper_named(paper());
    about_paper_->setText(shown(chosen.title) + "\n\n" + shown(chosen.experiment) + "\n\n" + paragraphs(chosen.notes));
    for (const std::size_t level : chosen.quick_levels) {
        add_level(level, "%1", true);
    }
    for (const std::size_t level : chosen.slow_levels) {
        add_level(level, tr("%1 (slow)"), false);
    }
    level_stage_->present(grid);
}

std::vector<std::string> TrialPicker::schemes() const {
    std::vector<std::string> ticked;
    for (int i = 0; i < schemes_->count(); ++i) {
        if (schemes_->item(i)->checkState() == Qt::Checked) {
            ticked.push_back(schemes_->item(i)->text().toStdString());
        }
    }
    if (ticked.empty()) {
        complain(tr("Tick at least one scheme."));
    }
    return ticked;
}

std::vector<std::size_t> TrialPicker::message_sizes() const {
    std::vector<std::size_t> sizes;
    for (const QString& word : sizes_->text().replace(',', ' ').split(' ', Qt::SkipEmptyParts)) {
        if (sizes.emplace_back(word.toUInt()) == 0) {
            complain(tr("“%1” is not a message size. Give numbers of bits, such as 32, 256, 1024.").arg(word));
        }
    }
    return sizes.empty() ? std::vector{usual_message_bits} : sizes;
}

std::vector<Trial> TrialPicker::trials() const {
    std::vector<std::size_t> levels;
    for (const auto& [level, box] : levels_) {
        if (box->isChecked()) {
            levels.push_back(level);
        }
    }
    if (levels.empty()) {
        complain(tr("Tick at least one security level."));
    }
    if (!paper().empty()) {
        return trials_of(paper_named(paper()), levels);
    }
    Comparison comparison{schemes(), levels, message_sizes(), {}};
    for (std::size_t i = 0; i < operations_.size(); ++i) {
        if (operations_[i]->isChecked()) {
            comparison.operations.push_back(all_operations()[i]);
        }
    }
    if (comparison.operations.empty()) {
        complain(tr("Tick at least one operation."));
    }
    return searches() ? with_rivals(trials_of(comparison), SearchExtent::likely) : trials_of(comparison);
}

} // namespace ciphertally::gui
