#include "app/election/authority/authority.hpp"
#include "app/election/authority/trustee_desk.hpp"
#include "app/election/trustees/key_holder.hpp"
#include "app/election/trustees/trustee.hpp"
#include "app/gui/election/overview.hpp"
#include "app/gui/pages.hpp"
#include "app/gui/parts/receipts_field.hpp"
#include "app/gui/setup/pickers.hpp"

#include <QFormLayout>
#include <QLineEdit>

namespace ciphertally::gui {
namespace {

using FileKind = FileQuestion::Kind;

class NextStepPanel : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(NextStepPanel)

public:
    NextStepPanel(ElectionDesk desk, Overview overview) : desk_(std::move(desk)), now_(std::move(overview)) {
        setLayout(column({}));
        if (now_.source != Overview::Source::election) {
            add(record_step());
            return;
        }
        if (QWidget* own = own_step()) {
            add(own);
        }
        if (now_.trustees && layout()->isEmpty()) {
            add(trustees_panel(desk_, now_));
        } else if (now_.trustees) {
            add(folded("show_trustees", tr("Trustees and their rehearsal"), trustees_panel(desk_, now_)));
        }
    }

private:
    /// Null where the step is with the trustees, whose panel then stands alone.
    QWidget* own_step() {
        switch (now_.next) {
        case NextStep::make_key:
            return key_step();
        case NextStep::open_voting:
            return open_step();
        case NextStep::take_ballots:
            return voting_step();
        case NextStep::close_voting:
        case NextStep::finish_tally:
            return tally_step();
        case NextStep::decrypt:
            return decrypt_step();
        default:
            return nullptr;
        }
    }

    void add(QWidget* part) { layout()->addWidget(part); }

    QPushButton* act(const char* name, const QString& text, const Action& action,
                     Emphasis emphasis = Emphasis::normal) {
        return desk_.page.action_button(name, text, action, emphasis);
    }

    QWidget* step(const QString& heading, const QString& advice, QLayout* controls) {
        return card(column({label(heading, Look::heading, "next_step"), label(advice, Look::quiet),
                            new Notice("step_warning", Tone::warning, warnings()), controls}));
    }

    [[nodiscard]] QString warnings() const { return paragraphs(now_.warnings); }

    [[nodiscard]] QString closing_time() const {
        const std::optional<Moment>& closes = now_.state.plan->definition().closes;
        return closes ? ' ' + tr("Voting closes by itself on %1.").arg(shown(moment_text(*closes))) : QString();
    }

    QPushButton* booth_button() {
        return act(
            "open_booth", tr("Open the voting booth"),
            [this] { desk_.page.shell().add(booth_page(desk_.page.shell(), now_.file)); }, Emphasis::primary);
    }

    QWidget* key_step() {
        auto* custody = new CustodyPicker;
        QLineEdit* passphrase = passphrase_edit("passphrase", tr("Passphrase for the key file"));
        QLineEdit* repeated = passphrase_edit("passphrase_again", tr("The passphrase again"));
        auto* file = new FileField("key_file", {FileKind::create, tr("The new key file"), tr("election.key")});
        file->set_path(Path(now_.file).replace_extension(".key"));
        QWidget* holder =
            panel(form({{tr("Key file"), file}, {tr("Passphrase"), passphrase}, {tr("Again"), repeated}}));
        QPushButton* make = act(
            "make_key", tr("Make the key"),
            [=, this] {
                if (const auto quorum = custody->quorum()) {
                    return desk_.change(tr("Starting the ceremony"),
                                        [quorum, names = custody->names()](ElectionFile& election, Progress& progress) {
                                            start_ceremony(election, *quorum, names, false, progress);
                                            return std::pair(Tone::plain, QString());
                                        });
                }
                desk_.change(tr("Making the key"),
                             [key = file->path(), secret = take_passphrase(*passphrase, repeated)](
                                 ElectionFile& election, Progress& progress) {
                                 generate_key(election, key, secret, Overwrite::refuse, progress);
                                 const Messages warnings = privacy_warnings(key);
                                 return std::pair(warnings.empty() ? Tone::good : Tone::warning,
                                                  (tr("The key is in %1. Back that file up now.").arg(path_text(key)) +
                                                   '\n' + paragraphs(warnings))
                                                      .trimmed());
                             });
            },
            Emphasis::primary);
        connect(repeated, &QLineEdit::returnPressed, make, &QPushButton::click);
        custody->on_change = [=] {
            holder->setVisible(!custody->has_trustees());
            make->setText(custody->has_trustees() ? tr("Start the trustees' ceremony") : tr("Make the key"));
        };
        return step(
            tr("Make the key"),
            tr("Ballots are encrypted to this key. If its file or passphrase is lost, nobody can count them, so "
               "keep a copy of the file somewhere safe."),
            column({custody, holder, row({make, spring})}));
    }

    QWidget* open_step() {
        const auto open = [this] {
            desk_.change(tr("Opening"), [](ElectionFile& election, Progress& /*progress*/) {
                open_voting(election);
                return std::pair(
                    Tone::good,
                    tr("Voting is open. Publish the fingerprint, so that voters can recognise this election."));
            });
        };
        return step(
            tr("Open voting"), tr("The key is ready. Hand out the voters' codes, and open voting when it is time."),
            row({act(
                     "open_voting", tr("Open voting…"),
                     [=, this] {
                         confirm(*this, tr("Open voting?"),
                                 (tr("The box will take ballots from now on, and the ballot can no longer be edited.") +
                                  closing_time() + "\n\n" + warnings())
                                     .trimmed(),
                                 tr("Open voting"), [=, this] { desk_.page.attempt(open); });
                     },
                     Emphasis::primary),
                 spring}));
    }

    void ask_to_close() {
        desk_.page.run(tr("Looking"), [desk = desk_, file = now_.file](Progress& progress) {
            return [desk, warnings = closing_warnings(ElectionFile(file, ElectionFile::Access::read, progress))] {
                QStringList text{tr("No ballot is taken after this, and voting cannot be opened again. Import any "
                                    "ballot files first.")};
                for (const Message& warning : warnings) {
                    text << symbol_of(Tone::warning) + ' ' + shown(warning);
                }
                confirm(desk.page, tr("Close voting for good?"), text.join("\n\n"), tr("Close voting"),
                        [desk] { desk.page.attempt([&] { close_and_tally(desk); }); });
            };
        });
    }

    QWidget* voting_step() {
        const auto importer = [this](const char* name, const QString& text, FileKind kind) {
            return act(name, text, [=, this] {
                ask_files(desk_.page, {kind, tr("Import ballots")}, [desk = desk_](const std::vector<Path>& files) {
                    desk.page.attempt([&] { desk.import_ballots(files); });
                });
            });
        };
        QPushButton* close = act("close_voting", tr("Close voting…"), [this] { ask_to_close(); });
        return step(
            tr("Collect the ballots"),
            tr("Voters use the booth on this computer, or their phones. Or export the public record for them: they "
               "make their "
               "ballots at home, and send you the files to import.") +
                closing_time(),
            row({booth_button(),
                 act("take_network_votes", tr("Take votes over the network"), desk_.show_network, Emphasis::primary),
                 importer("import_ballots", tr("Import ballot files…"), FileKind::open_many),
                 importer("import_folder", tr("Import a folder…"), FileKind::folder), spring, close}));
    }

    QWidget* tally_step() {
        return step(
            tr("Add up the ballots"),
            now_.next == NextStep::close_voting
                ? tr("The planned closing has passed, and the box takes no more ballots.")
                : tr("Voting is closed, but the adding was interrupted. No ballot was lost."),
            row({act(
                     "finish_tally", tr("Add up the ballots"), [this] { close_and_tally(desk_); }, Emphasis::primary),
                 spring}));
    }

    void prepare_to_decrypt(const Path& key, const SecretBytes& secret, const Evidence& evidence) {
        desk_.page.run(tr("Auditing"), [desk = desk_, file = now_.file, key, secret, evidence](Progress& progress) {
            const auto pending = prepare_decryption(ElectionFile(file, ElectionFile::Access::read, progress), key,
                                                    secret, progress, evidence);
            const Change publish = [pending](ElectionFile& election, Progress& watcher) {
                pending.go_ahead(election, watcher);
                return std::pair(Tone::good, tr("The result is on the board. Publish the minutes and the public "
                                                "record, so that anyone can audit it."));
            };
            return [=] {
                confirm_decryption(desk.page, pending.board,
                                   tr("The result goes on the board, and cannot be taken back."),
                                   tr("Decrypt and publish"), [=] { desk.change(tr("Decrypting"), publish); });
            };
        });
    }

    QWidget* decrypt_step() {
        auto* file = new FileField("key_file", {FileKind::open, tr("The election's key file")});
        const Path usual = Path(now_.file).replace_extension(".key");
        if (std::error_code unknown; std::filesystem::exists(usual, unknown)) {
            file->set_path(usual);
        }
        QLineEdit* passphrase = passphrase_edit("passphrase", tr("Passphrase of the key file"));
        auto* receipts = new ReceiptsField;
        QPushButton* go = act(
            "decrypt", tr("Decrypt the totals…"),
            [=, this] {
                prepare_to_decrypt(file->path(), take_passphrase(*passphrase), {.receipts = receipts->files()});
            },
            Emphasis::primary);
        connect(passphrase, &QLineEdit::returnPressed, go, &QPushButton::click);
        return step(
            tr("Decrypt the totals"), tr("The board is audited first. Only the sum is decrypted, never a ballot."),
            column({form({{tr("Key file"), file}, {tr("Passphrase"), passphrase}, {tr("Voters' receipts"), receipts}}),
                    row({go, spring})}));
    }

    QWidget* record_step() {
        Shell& shell = desk_.page.shell();
        if (now_.state.phase == Phase::open) {
            return step(
                tr("Vote from this record"),
                tr("Check that the fingerprint is the one that the authority published. Then make your ballot in "
                   "the booth, and send them its file.") +
                    closing_time(),
                row({booth_button(), spring}));
        }
        if (now_.state.ceremony && trustee_task(now_.state) == TrusteeTask::decrypt) {
            return step(tr("The trustees decrypt"), tr("Voting is closed. If you are a trustee, it is your turn."),
                        row({act(
                                 "trustee_step", tr("Act as a trustee"),
                                 [this, &shell] { shell.add(trustee_page(shell, now_.file)); }, Emphasis::primary),
                             spring}));
        }
        return step(tr("Nothing to do with this record yet"),
                    now_.state.phase < Phase::open
                        ? tr("It was exported before voting opened. Ask the authority for a later one.")
                        : tr("Voting is closed, and it holds no result. You can audit what it has."),
                    row({}));
    }

    ElectionDesk desk_;
    Overview now_;
};

} // namespace

QWidget* next_step_panel(const ElectionDesk& desk, const Overview& overview) {
    return new NextStepPanel(desk, overview);
}

} // namespace ciphertally::gui
