#include "app/gui/lab/lab_pages.hpp"
#include "app/gui/lab/lectern.hpp"
#include "app/gui/pages.hpp"
#include "app/gui/parts/text_size.hpp"
#include "app/lab/tamper/tampering.hpp"
#include "app/text/words.hpp"

#include <QListWidget>

namespace ciphertally::gui {
namespace {

class TamperPage : public Page {
    Q_DECLARE_TR_FUNCTIONS(TamperPage)

public:
    TamperPage(Shell& host, const Path& file, std::shared_ptr<const TemporaryFolder> home)
        : Page(host, "tamper_page", tr("Tamper")), failed_(lab::all_cheats().size()) {
        scale_font(*cheats_, 1.35);
        cheats_->setWordWrap(true);
        for (std::size_t i = 0; i < failed_.size(); ++i) {
            cheats_->addItem(caption_of(i));
        }
        cheats_->setCurrentRow(0);
        connect(cheats_, &QListWidget::currentRowChanged, this, [this] { show_cheat(); });
        QBoxLayout* sides = row({{cheats_, 2}, {stage_, 3}});
        sides->setSpacing(20);
        set_body(column({row({{title_, 1}, idle_only(try_all_)}),
                         label(tr("Each cheat is played on a temporary copy, which then goes through the real audit. "
                                  "The election itself is never changed."),
                               Look::quiet),
                         {sides, 1}}));
        try_all_->hide();
        run(tr("Copying the board"), [this, file, home = std::move(home)](Progress& progress) {
            return [this, tampering = std::make_shared<const lab::Tampering>(file, progress)] {
                tampering_ = tampering;
                title_->setText(
                    tr("Tamper with a copy of “%1”").arg(shown(tampering->scene().state.plan->definition().title)));
                try_all_->show();
                show_cheat();
            };
        });
    }

private:
    using Failures = std::vector<CheckResult>;

    static QString checks_in(const Failures& failed) {
        std::vector<std::string> numbers;
        numbers.reserve(failed.size());
        for (const CheckResult& check : failed) {
            numbers.push_back(std::to_string(static_cast<int>(check.check)));
        }
        return (failed.size() == 1 ? tr("check %1") : tr("checks %1")).arg(shown(listed(numbers)));
    }

    [[nodiscard]] QString caption_of(std::size_t index) const {
        QString title = shown((*lab::all_cheats()[index].title)().text());
        const std::optional<Failures>& failed = failed_[index];
        if (!failed) {
            return title;
        }
        return failed->empty() ? tr("%1\n    ✗ not caught").arg(title)
                               : tr("%1\n    ✓ caught by %2").arg(title, checks_in(*failed));
    }

    void show_cheat() {
        if (!tampering_ || cheats_->currentRow() < 0) {
            return;
        }
        const auto index = static_cast<std::size_t>(cheats_->currentRow());
        const lab::Cheat& cheat = lab::all_cheats()[index];
        QBoxLayout* screen = column({large_label(shown((*cheat.title)().text()), Look::strong),
                                     large_label(shown((*cheat.story)()), Look::body, "cheat_story")});
        if (const std::optional<Message> obstacle = cheat.obstacle(tampering_->scene())) {
            screen->addLayout(column({large_notice("cheat_obstacle", Tone::note, shown(*obstacle)), spring}), 1);
        } else if (failed_[index]) {
            screen->addLayout(outcome_of(cheat, *failed_[index]), 1);
        } else {
            QWidget* start = action_button(
                "try_cheat", tr("Try this cheat"), [this, index] { try_cheats(index, index + 1); }, Emphasis::primary);
            screen->addLayout(column({row({idle_only(start), spring}), spring}), 1);
        }
        stage_->present(screen);
    }

    QLayout* outcome_of(const lab::Cheat& cheat, const Failures& failed) {
        QBoxLayout* checks = column({});
        for (const CheckResult& check : failed) {
            const int number = static_cast<int>(check.check);
            QLabel* claim =
                label(tr("✗ Check %1: “%2”").arg(number).arg(shown(claim_of(check.check).text())), Look::heading);
            QLabel* finding = label(shown(check.finding), Look::body, ("finding_" + std::to_string(number)).c_str());
            scale_font(*finding, 1.2);
            checks->addWidget(card(column({claim, finding})));
        }
        checks->addStretch();
        QWidget* verdict = failed.empty()
                               ? large_notice("cheat_verdict", Tone::bad, tr("No check of the audit fails."))
                               : large_notice("cheat_verdict", Tone::good, tr("Caught by %1.").arg(checks_in(failed)));
        QWidget* whole =
            action_button("audit_forgery", tr("See the whole audit"), [this, &cheat] { open_audit(cheat); });
        return column({row({{verdict, 1}, idle_only(whole)}), {scrolling(checks), 1}});
    }

    void try_cheats(std::size_t first, std::size_t end) {
        run(tr("Tampering"), [this, first, end, tampering = tampering_](Progress& progress) {
            for (std::size_t index = first; index < end; ++index) {
                if (const lab::Cheat& cheat = lab::all_cheats()[index]; !cheat.obstacle(tampering->scene())) {
                    post([this, index, failed = tampering->trial(cheat, progress)] { take(index, failed); });
                }
            }
            return Action([] {});
        });
    }

    void take(std::size_t index, const Failures& failed) {
        failed_[index] = failed;
        cheats_->item(static_cast<int>(index))->setText(caption_of(index));
        if (std::cmp_equal(index, cheats_->currentRow())) {
            show_cheat();
        }
    }

    void open_audit(const lab::Cheat& cheat) {
        run(tr("Tampering"), [this, &cheat, tampering = tampering_](Progress& progress) {
            const auto home = std::make_shared<const TemporaryFolder>();
            const Path record = home->path() / "tampered.jsonl";
            tampering->forge(cheat, record, progress);
            return [this, &cheat, home, record] {
                Page* audit = audit_page(shell(), record, home);
                shell().add(audit);
                audit->tell(Tone::note, tr("This is a tampered copy. %1").arg(shown((*cheat.story)())));
            };
        });
    }

    std::shared_ptr<const lab::Tampering> tampering_;
    std::vector<std::optional<Failures>> failed_; ///< For each cheat, once it has been tried.
    QLabel* title_ = label(tr("Tamper with a copy"), Look::title);
    QPushButton* try_all_ =
        action_button("try_all_cheats", tr("Try them all"), [this] { try_cheats(0, failed_.size()); });
    QListWidget* cheats_ = list_box("cheats", tr("Cheats"));
    Stage* stage_ = new Stage;
};

} // namespace

Page* tamper_page(Shell& shell, const Path& election_or_record, std::shared_ptr<const TemporaryFolder> home) {
    return new TamperPage(shell, election_or_record, std::move(home));
}

} // namespace ciphertally::gui
