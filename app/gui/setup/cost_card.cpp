#include "app/gui/setup/cost_card.hpp"

#include "app/compare/estimate.hpp"

#include <QFormLayout>

namespace ciphertally::gui {
namespace {

QString roughly(double seconds) {
    return seconds < 1 ? CostCard::tr("under a second") : CostCard::tr("about %1").arg(duration_text(seconds));
}

} // namespace

void CostCard::show_plan(const std::function<std::shared_ptr<const Plan>()>& make_plan) {
    task_.cancel();
    try {
        plan_ = make_plan();
    } catch (const Error& error) {
        plan_.reset();
        return present(
            card(column({label(tr("Time"), Look::heading), label(message_of(error), Look::quiet, "plan_problem")})));
    }
    vote_time_ = label(tr("measuring…"), Look::body, "vote_time");
    count_time_ = label(tr("measuring…"), Look::body, "count_time");
    present(card(column({label(tr("Time"), Look::heading),
                         form({{tr("A voter waits"), vote_time_}, {tr("Key, count, audit"), count_time_}}),
                         label(tr("Roughly, on this computer, if all vote."), Look::quiet),
                         folded("why", tr("Technical details"), technical_details())})));
    measure();
}

QWidget* CostCard::technical_details() const {
    const auto record = static_cast<double>(plan_->ballot_line_bytes() * plan_->electorate().voters);
    Messages reasons = plan_->reasons();
    reasons.push_back(reason::verbatim(plan_->scheme().standing().explanation));
    return panel(column(
        {form({{tr("Scheme"),
                label(tr("%1 at %2 bits").arg(shown(plan_->choice().text()), number_text(plan_->choice().security)),
                      Look::body, "plan_scheme")},
               {tr("Key"), label(tr("room for %1 bits of totals").arg(number_text(plan_->sizes().capacity_bits)),
                                 Look::body, "key_size")},
               {tr("One ballot"),
                label(bytes_text(static_cast<double>(plan_->ballot_bytes())), Look::body, "ballot_size")},
               {tr("All ballots"), label(bytes_text(record))}}),
         label(paragraphs(reasons), Look::body, "reasons")}));
}

void CostCard::measure() {
    if (task_.running() || !plan_) {
        return;
    }
    task_.start(
        [this, plan = plan_](Progress& progress) {
            return [this, plan, cost = estimate(*plan, progress)] {
                if (plan == plan_) {
                    vote_time_->setText(roughly(cost.vote_seconds));
                    count_time_->setText(roughly(cost.election_seconds()));
                }
            };
        },
        [this, plan = plan_](const Action& outcome) {
            if (plan != plan_) {
                return measure();
            }
            try {
                outcome();
            } catch (const std::exception& error) {
                vote_time_->setText(tr("unknown"));
                count_time_->setText(message_of(error));
            }
        });
}

} // namespace ciphertally::gui
