#include "app/gui/compare/run_shelf.hpp"

#include "app/text/words.hpp"

#include <QListWidget>

namespace ciphertally::gui {

RunShelf::RunShelf(Page& page, Action changed)
    : page_(page), changed_(std::move(changed)), list_(named(new QListWidget, "runs", tr("Runs"))) {
    list_->setSpacing(3);
    list_->setWordWrap(true);
    QPushButton* remove =
        page.action_button("remove_run", tr("Remove the selected run"), [this] { remove_selected(); });
    setLayout(column(
        {label(tr("The ticked runs are laid over each other. “Save the run” saves the selected one."), Look::quiet),
         {list_, 1},
         page.idle_only(panel(row({remove, spring})))}));
    connect(list_, &QListWidget::itemChanged, this, changed_);
}

void RunShelf::add(Kept kept) {
    kept.run.number = ++last_number_;
    kept_.push_back(std::move(kept));
    auto* item = new QListWidgetItem;
    item->setCheckState(Qt::Checked);
    list_->addItem(item);
    list_->setCurrentItem(item);
    describe(list_->count() - 1);
}

void RunShelf::add_loaded(Run run, const Path& file) {
    add({std::move(run), path_text(file.filename()), true});
}

void RunShelf::take_measured(Run run) {
    if (std::exchange(is_measuring_anew_, false)) {
        for (int i = 0; i < list_->count(); ++i) {
            list_->item(i)->setCheckState(Qt::Unchecked);
        }
        if (!kept_.empty()) {
            page_.tell(Tone::note, tr("Earlier runs are kept under Runs. Tick them there to lay them over this one."));
        }
        return add({std::move(run)});
    }
    run.number = kept_.back().run.number;
    kept_.back().run = std::move(run);
    describe(list_->count() - 1);
}

void RunShelf::describe(int row) {
    const Kept& kept = kept_.at(row);
    const Machine& machine = kept.run.machine;
    const QSignalBlocker quiet(list_);
    list_->item(row)->setText(
        tr("Run %1: %2, %3\n%4 (%5), CipherTally %6, %7")
            .arg(number_text(kept.run.number),
                 kept.is_saved ? (kept.file.isEmpty() ? tr("saved") : kept.file) : tr("not saved"),
                 shown(counted(kept.run.measurements.size(), "figure")), shown(machine.cpu),
                 shown(machine.vector_level), shown(machine.version), shown(machine.date)));
    changed_();
}

std::vector<Run> RunShelf::ticked() const {
    std::vector<Run> runs;
    for (int i = 0; i < list_->count(); ++i) {
        if (list_->item(i)->checkState() == Qt::Checked) {
            runs.push_back(kept_.at(i).run);
        }
    }
    return runs;
}

bool RunShelf::has_unsaved() const {
    return !std::ranges::all_of(kept_, &Kept::is_saved);
}

void RunShelf::save_selected() {
    const int row = selected_row();
    const Run& run = kept_.at(row).run;
    page_.save_text(tr("Save run %1").arg(run.number), tr("comparison.json"), to_saved_run(run), [this, row] {
        kept_.at(row).is_saved = true;
        describe(row);
    });
}

void RunShelf::remove_selected() {
    const int row = selected_row();
    const auto remove = [this, row] {
        delete list_->takeItem(row);
        kept_.erase(kept_.begin() + row);
        changed_();
    };
    if (kept_.at(row).is_saved) {
        return remove();
    }
    confirm(page_, tr("Remove run %1?").arg(kept_.at(row).run.number), tr("Its measurements are not saved."),
            tr("Remove the run"), remove);
}

int RunShelf::selected_row() const {
    if (list_->currentRow() < 0) {
        complain(tr("No run is selected."));
    }
    return list_->currentRow();
}

} // namespace ciphertally::gui
