#include "app/election/authority/editing.hpp"
#include "app/gui/pages.hpp"
#include "app/gui/setup/ballot_editor.hpp"
#include "app/gui/setup/reserve_editor.hpp"
#include "app/model/cautions.hpp"

#include <QTimer>

namespace ciphertally::gui {
namespace {

/// What saving would do.
struct EditForecast {
    Edit edit = Edit::nothing;
    bool has_key = false; ///< Or a ceremony that is making one.

    [[nodiscard]] bool discards_key() const { return edit == Edit::fresh_start && has_key; }
};

struct ElectionEdit {
    Path file;
    Definition definition;
    Reserve reserve;

    /// Nothing where the reserve is left alone, so that what remains of it is carried over by the rules.
    [[nodiscard]] std::optional<Reserve> new_reserve(const ElectionFile& election) const {
        return reserve == election.state().amendments.left() ? std::nullopt : std::optional(reserve);
    }

    [[nodiscard]] EditForecast forecast(const ElectionFile& election) const {
        return {effect_of_edit(election, definition, new_reserve(election)), election.state().phase > Phase::created};
    }
};

class EditElectionPage : public Page {
    Q_DECLARE_TR_FUNCTIONS(EditElectionPage)

public:
    EditElectionPage(Shell& host, Path file)
        : Page(host, "edit_election_page", tr("Edit the election")), file_(std::move(file)) {
        ballot_->add_part(tr("Reserve"), panel(column({reserve_, spring})));
        QPushButton* keep =
            action_button("save_edit", tr("Save the changes"), [this] { save(false); }, Emphasis::primary);
        editor_ = panel(column({{ballot_, 1}, row({{effect_, 1000}, spring, ballot_->preview_button(), keep})}));
        set_body(column({{idle_only(editor_), 1000}, spring}));
        editor_->hide();
        pause_->setSingleShot(true);
        pause_->setInterval(200);
        connect(pause_, &QTimer::timeout, this, [this] { foresee(); });
        ballot_->on_change = reserve_->on_change = [this] {
            is_changed_ = true;
            pause_->start();
        };
        run(tr("Reading the election"), [this, file = file_](Progress& progress) {
            const ElectionFile election(file, ElectionFile::Access::read, progress);
            (void)effect_of_edit(election, definition_in_file(file, progress), {}); // Refuses one that has opened.
            return [this, state = election.state()] { load(state); };
        });
    }

    [[nodiscard]] QString unsaved() const override {
        return is_changed_ ? tr("The changes to the election are not saved.") : QString();
    }

private:
    void load(const ElectionState& state) {
        ballot_->load(state.plan->definition());
        reserve_->set_voters(sum_of(state.amendments.eligible()));
        reserve_->set_reserve(state.amendments.left());
        is_changed_ = false;
        show_forecast({}, {});
        editor_->show();
        ballot_->setFocus();
    }

    void foresee() {
        if (forecaster_.running()) {
            return pause_->start();
        }
        noting_refusal([this] {
            forecaster_.start(
                [this, edit = ElectionEdit{file_, ballot_->definition(), reserve_->reserve()}](Progress& progress) {
                    const EditForecast forecast =
                        edit.forecast(ElectionFile(edit.file, ElectionFile::Access::read, progress));
                    return [this, forecast, cautions = cautions_about(edit.definition)] {
                        show_forecast(forecast, cautions);
                    };
                },
                [this](const Action& outcome) { noting_refusal(outcome); });
        });
    }

    void noting_refusal(const Action& action) {
        try {
            action();
        } catch (const std::exception& error) {
            effect_->say(Tone::warning, tr("This cannot be saved. %1").arg(message_of(error)));
        }
    }

    void show_forecast(const EditForecast& forecast, const Messages& cautions) {
        if (forecast.edit == Edit::nothing) {
            is_changed_ = is_changed_ && pause_->isActive();
            return effect_->say(Tone::note,
                                tr("Nothing is changed yet. Whatever you change, the voters' codes stay valid."));
        }
        QString text = tr("The voters' codes stay valid.");
        if (forecast.edit == Edit::revision) {
            text = tr("The codes stay valid, and the key is kept. The public record will list what you changed.");
        } else if (forecast.discards_key()) {
            text = tr("This changes more than the wording, so the key must be made again. The codes stay valid.");
        }
        if (!cautions.empty()) {
            text += '\n' + shown(cautions.front());
        }
        effect_->say(forecast.discards_key() || !cautions.empty() ? Tone::warning : Tone::good, text);
    }

    void save(bool may_discard_key) {
        run(tr("Saving the changes"),
            [this, may_discard_key,
             edit = ElectionEdit{file_, ballot_->checked(), reserve_->reserve()}](Progress& progress) -> Action {
                ElectionFile election(edit.file, ElectionFile::Access::write, progress);
                EditForecast done = edit.forecast(election);
                if (done.discards_key() && !may_discard_key) {
                    return [this] { ask_to_discard(); };
                }
                done.edit = edit_election(election, edit.definition, edit.new_reserve(election), progress);
                return [this, done] { hand_over(done); };
            });
    }

    void ask_to_discard() {
        confirm(*this, tr("Discard the key?"),
                tr("The key was made for the ballot and the reserve as they were. It must be made again, by its holder "
                   "or in a new ceremony of the trustees, and the old key files become useless. The voters' codes stay "
                   "valid."),
                tr("Save and discard the key"), [this] { attempt([this] { save(true); }); });
    }

    void hand_over(const EditForecast& done) {
        QString news = tr("The changes are saved. The codes stay valid.");
        if (done.edit == Edit::nothing) {
            news = tr("Nothing was changed.");
        } else if (done.edit == Edit::revision) {
            news = tr("The changes are saved. The codes and the key stay valid.");
        } else if (done.discards_key()) {
            news = tr("The changes are saved. The codes stay valid, but the key must be made again.");
        }
        is_changed_ = false;
        shell().reopen(file_).tell(done.discards_key() ? Tone::warning : Tone::good, news);
        shell().remove(this);
    }

    Path file_;
    bool is_changed_ = false;
    BallotEditor* ballot_ = new BallotEditor(*this);
    ReserveEditor* reserve_ = new ReserveEditor;
    Notice* effect_ = new Notice("edit_effect");
    QWidget* editor_ = nullptr;
    QTimer* pause_ = new QTimer(this);
    Task forecaster_;
};

} // namespace

Page* edit_election_page(Shell& shell, const Path& election) {
    return new EditElectionPage(shell, election);
}

} // namespace ciphertally::gui
