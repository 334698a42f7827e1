#include "app/gui/setup/method_picker.hpp"

#include "app/model/method.hpp"

#include <QComboBox>

namespace ciphertally::gui {
namespace {

constexpr int motion_item = 1;

QString task_of(Method method) {
    switch (method) {
    case Method::points:
        return MethodPicker::tr("Elect or choose");
    case Method::schulze:
        return MethodPicker::tr("Rank, for the majority's favourite");
    case Method::borda:
        return MethodPicker::tr("Rank, for the broadest support");
    case Method::irv:
        return MethodPicker::tr("Rank, to fill one seat");
    case Method::star:
        return MethodPicker::tr("Score, to fill one seat");
    case Method::budget:
        break;
    }
    return MethodPicker::tr("Fund projects");
}

} // namespace

MethodPicker::MethodPicker()
    : choices_(combo_box("contest_method", tr("What the contest is for"))),
      purpose_(label({}, Look::quiet, "method_purpose")), disclosure_(new Notice("method_disclosure")) {
    for (const MethodSummary& summary : all_methods()) {
        choices_->addItem(tr("%1: %2").arg(task_of(summary.method), shown(summary.title)),
                          static_cast<int>(summary.method));
        choices_->setItemData(choices_->count() - 1, as_tooltip(shown((*summary.purpose)())), Qt::ToolTipRole);
    }
    choices_->insertItem(motion_item, tr("Decide a motion: Yes or no"));
    setLayout(column({choices_, purpose_, disclosure_}));
    layout()->setSpacing(4);
    setFocusProxy(choices_);
    connect(choices_, &QComboBox::activated, this, [this](int item) {
        if (item != shown_) {
            item == motion_item ? on_motion() : on_method(static_cast<Method>(choices_->currentData().toInt()));
        }
    });
}

void MethodPicker::show_choice(const Contest& contest) {
    const MethodSummary& summary = summary_of(contest.method);
    shown_ = contest.motion ? motion_item : choices_->findData(static_cast<int>(contest.method));
    choices_->setCurrentIndex(shown_);
    purpose_->setText(contest.motion
                          ? tr("For a proposal that passes only with a majority. Abstentions count neither way.")
                          : shown((*summary.purpose)()));
    choices_->setAccessibleDescription(purpose_->text());
    disclosure_->say(Tone::note, summary.disclosure != nullptr ? shown((*summary.disclosure)()) : QString());
}

} // namespace ciphertally::gui
