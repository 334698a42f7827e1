#include "app/election/authority/editing.hpp"
#include "app/gui/pages.hpp"
#include "app/gui/setup/ballot_editor.hpp"

namespace ciphertally::gui {
namespace {

class EditElectionPage : public Page {
    Q_DECLARE_TR_FUNCTIONS(EditElectionPage)

public:
    EditElectionPage(Shell& host, Path file)
        : Page(host, "edit_election_page", tr("Edit the election")), file_(std::move(file)) {
        QPushButton* keep = action_button("save_edit", tr("Save the changes"), [this] { ask(); }, Emphasis::primary);
        set_body(column({{idle_only(ballot_), 1}, row({spring, idle_only(keep)})}));
        run(tr("Reading the election"), [this, file = file_](Progress& progress) {
            return [this, definition = definition_in_file(file, progress)] { ballot_->load(definition); };
        });
    }

private:
    void ask() {
        run(tr("Checking the changes"), [this, file = file_, definition = ballot_->definition()](Progress& progress) {
            const ElectionFile election(file, ElectionFile::Access::read, progress);
            const bool loses_key = effect_of_edit(election, definition, {}) == Edit::fresh_start &&
                                   election.state().phase > Phase::created;
            return [this, loses_key] {
                loses_key ? confirm(*this, tr("Discard the key?"),
                                    tr("The codes stay valid, but the key must be made again."),
                                    tr("Save and discard the key"), [this] { attempt([this] { save(); }); })
                          : save();
            };
        });
    }

    void save() {
        run(tr("Saving the changes"), [this, file = file_, definition = ballot_->definition()](Progress& progress) {
            ElectionFile election(file, ElectionFile::Access::write, progress);
            edit_election(election, definition, {}, progress);
            return [this] {
                shell().reopen(file_);
                shell().remove(this);
            };
        });
    }

    Path file_;
    BallotEditor* ballot_ = new BallotEditor(*this);
};

} // namespace

Page* edit_election_page(Shell& shell, const Path& election) {
    return new EditElectionPage(shell, election);
}

} // namespace ciphertally::gui
