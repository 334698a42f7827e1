#include "app/election/trustees/trustee.hpp"
#include "app/gui/election/overview.hpp"
#include "app/gui/election/reply_card.hpp"
#include "app/gui/pages.hpp"
#include "app/gui/parts/facts_list.hpp"
#include "app/gui/parts/receipts_field.hpp"
#include "app/text/reasons/trustees.hpp"

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>

namespace ciphertally::gui {
namespace {

class TrusteePage : public Page {
    Q_DECLARE_TR_FUNCTIONS(TrusteePage)

public:
    TrusteePage(Shell& host, const Path& file) : Page(host, "trustee_page", tr("Trustee")) {
        source_->on_change = [this] { attempt([this] { load(); }); };
        QWidget* contents = panel(column({label(tr("Your step as a trustee"), Look::title),
                                          form({{tr("Packet or record"), source_}}), stage_, spring}));
        set_body(column({scrolling(centred(idle_only(contents), 860))}));
        stage_->present(
            column({label(tr("Choose the latest file that the election's authority sent you, or drop it here. "
                             "Your key file and passphrase never leave this computer."),
                          Look::quiet)}));
        if (!file.empty()) {
            source_->set_path(file);
            load();
        }
    }

    bool take_dropped(const std::vector<Path>& files) override {
        if (!is_busy()) {
            source_->set_path(files.front());
            load();
        }
        return true;
    }

private:
    void load() {
        tell(Tone::plain, {});
        stage_->present(column({}));
        run(tr("Reading"), [this, file = source_->path()](Progress& progress) {
            return [this, overview = read_overview(file, progress)] {
                now_ = overview;
                ask();
            };
        });
    }

    [[nodiscard]] const Ceremony& ceremony() const { return now_.state.trustees(); }
    [[nodiscard]] TrusteeTask task() const { return trustee_task(now_.state); }

    [[nodiscard]] std::pair<QString, QString> instructions() const {
        switch (task()) {
        case TrusteeTask::decrypt:
            return {tr("Decrypt the totals"), tr("This computer audits the whole board first, shows you what it found, "
                                                 "and decrypts only the sum that it works out itself.")};
        case TrusteeTask::join:
            return {tr("Join"),
                    tr("The authority tells you which trustee you are. This makes your key file: you need it "
                       "and its passphrase in every later step, and nobody can recover either.")};
        case TrusteeTask::accept:
            return {tr("Check your share and sign"),
                    tr("This checks the share that was sealed to you, and adds it to your key file.")};
        case TrusteeTask::rehearse:
            return {tr("Rehearse"), tr("This shows the authority that your key file and passphrase still work.")};
        default:
            return {tr("Deal your shares"), tr("This seals a share of your secret to each trustee.")};
        }
    }

    QComboBox* trustee_box(const char* name, const QString& spoken) const {
        QComboBox* box = combo_box(name, spoken, {tr("Choose…")});
        for (std::size_t trustee = 1; trustee <= ceremony().quorum().trustees; ++trustee) {
            box->addItem(tr("Trustee %1").arg(trustee) +
                         (ceremony().names().empty() ? "" : ": " + shown(ceremony().names()[trustee - 1])));
        }
        return box;
    }

    static std::size_t chosen_trustee(const QComboBox& box) {
        if (box.currentIndex() == 0) {
            complain(tr("Choose the trustee first: %1.").arg(box.accessibleName()));
        }
        return box.currentIndex();
    }

    void ask() {
        // A trustee may confirm any record, and most of all one that claims to have no trustees.
        const bool is_record = now_.source == Overview::Source::record;
        if (is_record && (!now_.state.ceremony || task() != TrusteeTask::decrypt)) {
            return ask_to_confirm();
        }
        if (task() == TrusteeTask::none) {
            return tell(Tone::good,
                        tr("This election is finished, and needs nothing more from you. Destroy your key file."));
        }
        const bool joins = task() == TrusteeTask::join;
        key_ = new FileField("trustee_key", {joins ? FileQuestion::Kind::create : FileQuestion::Kind::open,
                                             tr("Your key file"), tr("trustee.key")});
        passphrase_ = passphrase_edit("passphrase", tr("Passphrase of your key file"));
        repeated_ = joins ? passphrase_edit("passphrase_again", tr("The passphrase again")) : nullptr;
        const auto [heading, advice] = instructions();
        QBoxLayout* lines = column(
            {label(heading, Look::heading, "trustee_task"),
             label(tr("“%1” needs any %2 of its %3 trustees to decrypt.")
                       .arg(shown(now_.state.plan->definition().title), number_text(ceremony().quorum().threshold),
                            number_text(ceremony().quorum().trustees))),
             label(advice, Look::quiet)});
        if (joins) {
            lines->addWidget(label(paragraphs(turns_ahead(ceremony().joint() == nullptr)).replace("\n\n", "\n"),
                                   Look::quiet, "turns"));
        }
        const Action go = task() == TrusteeTask::decrypt ? ask_to_decrypt(*lines) : ask_for_step(*lines);
        QPushButton* act = action_button("trustee_go", heading, go, Emphasis::primary);
        connect(joins ? repeated_ : passphrase_, &QLineEdit::returnPressed, act, &QPushButton::click);
        QBoxLayout* buttons = row({act, spring});
        if (is_record) {
            buttons->addWidget(action_button(
                "only_confirm", tr("Only confirm that this is my election"), [this] { ask_to_confirm(); },
                Emphasis::link));
        }
        lines->addLayout(buttons);
        stage_->present(card(lines));
    }

    void ask_to_confirm() {
        key_ = new FileField("trustee_key", {FileQuestion::Kind::open, tr("Your key file")});
        passphrase_ = passphrase_edit("passphrase", tr("Passphrase of your key file"));
        repeated_ = nullptr;
        QPushButton* act = action_button("trustee_go", tr("Confirm"), [this] { confirm_record(); }, Emphasis::primary);
        connect(passphrase_, &QLineEdit::returnPressed, act, &QPushButton::click);
        QBoxLayout* buttons = row({act, spring});
        if (now_.state.phase == Phase::open) {
            buttons->addWidget(action_button("audit_ahead", tr("Audit it now, to be quicker at the close"),
                                             [this] { audit_ahead(); }));
        }
        stage_->present(
            card(column({label(tr("Confirm the published record"), Look::heading, "trustee_task"),
                         label(tr("This checks that the record has the ceremony that you accepted, and not one with "
                                  "stand-ins. Take the record from where voters get it."),
                               Look::quiet),
                         form({{tr("Key file"), key_}, {tr("Passphrase"), passphrase_}}), buttons})));
    }

    void audit_ahead() {
        with_key([this](const Path& file, const TrusteeKey& key, Progress& progress) {
            return [this, kept = checkpoint_beside(key.file), report = trustee_prepare(file, key, progress)] {
                const auto fault = std::ranges::find(report.checks, CheckStatus::failed, &CheckResult::status);
                if (fault == report.checks.end()) {
                    return tell(Tone::good, shown(reason::audited_ahead(report.entries, kept.string())));
                }
                tell(Tone::bad, paragraphs(Messages{report.conclusion(), fault->finding}));
            };
        });
    }

    void confirm_record() {
        with_key([this](const Path& file, const TrusteeKey& key, Progress& progress) {
            return [this, confirmation = trustee_confirm(file, key, progress)] {
                stage_->present(column({new Notice("confirmed", Tone::good, shown(confirmation.assurance)),
                                        card(facts_list(election_facts(confirmation.state)))}));
            };
        });
    }

    Action ask_for_step(QBoxLayout& lines) {
        if (repeated_ == nullptr) {
            lines.addLayout(form({{tr("Key file"), key_}, {tr("Passphrase"), passphrase_}}));
            return [this] { step(0); };
        }
        QComboBox* number = trustee_box("trustee_number", tr("Which trustee you are"));
        connect(number, &QComboBox::currentIndexChanged, key_, [this](int trustee) {
            const QString name =
                tr("%1-trustee-%2.key").arg(file_stem(now_.state.plan->definition().title)).arg(trustee);
            key_->set_question({FileQuestion::Kind::create, tr("Your key file"), name});
        });
        lines.addLayout(form({{tr("You are"), number},
                              {tr("New key file"), key_},
                              {tr("Passphrase"), passphrase_},
                              {tr("Again"), repeated_}}));
        return [this, number] { step(chosen_trustee(*number)); };
    }

    Action ask_to_decrypt(QBoxLayout& lines) {

        QLineEdit* head = line_edit("expected_head", tr("The tally head that the other trustees see"),
                                    tr("Optional: the tally head that the other trustees see"));
        auto* receipts = new ReceiptsField;
        const auto evidence = [head, receipts] { return Evidence{typed_hash(head->text()), receipts->files()}; };
        QFormLayout* fields = form({{tr("Key file"), key_},
                                    {tr("Passphrase"), passphrase_},
                                    {tr("Tally head"), head},
                                    {tr("Voters' receipts"), receipts}});
        lines.addLayout(fields);
        if (ceremony().joint() != nullptr) {
            return [this, evidence] { decrypt(0, evidence()); };
        }
        QComboBox* combiner = trustee_box("combiner", tr("Who puts the key together"));
        combiner->addItem(tr("I do, from the other trustees' replies"));
        lines.addWidget(label(tr("This key is split. Agree on one trustee who puts it together: the others send their "
                                 "replies to that trustee, and not to the authority."),
                              Look::quiet));
        lines.addLayout(form({{tr("Who puts the key together"), combiner}}));
        return [this, evidence, combiner] {
            const Evidence expected = evidence();
            if (combiner->currentIndex() < combiner->count() - 1) {
                return decrypt(chosen_trustee(*combiner), expected);
            }

            ask_files(
                *this, {FileQuestion::Kind::open_many, tr("Choose the other trustees' replies")},
                [this, expected](const std::vector<Path>& replies) { attempt([&] { combine(replies, expected); }); });
        };
    }

    /// `act` runs in a task, and returns what to show.
    void with_key(const std::function<Action(const Path&, const TrusteeKey&, Progress&)>& act) {
        const Path key = key_->path();
        run(tr("Working with your key"),
            [act, key, file = now_.file, secret = take_passphrase(*passphrase_, repeated_)](Progress& progress) {
                return act(file, {key, secret}, progress);
            });
    }

    void step(std::size_t number) {
        with_key([this, number](const Path& file, const TrusteeKey& key, Progress& progress) {
            return [this, outcome = trustee_step(file, key, number, progress)] { present(outcome); };
        });
    }

    void decrypt(std::size_t combiner, const Evidence& evidence) {
        with_key([=, this](const Path& file, const TrusteeKey& key, Progress& progress) {
            return [this, pending = trustee_decrypt(file, key, combiner, evidence, progress)] {
                ask_to_go_ahead(pending);
            };
        });
    }

    void combine(const std::vector<Path>& replies, const Evidence& evidence) {
        with_key([=, this](const Path& file, const TrusteeKey& key, Progress& progress) {
            return
                [this, pending = trustee_combine(file, key, replies, evidence, progress)] { ask_to_go_ahead(pending); };
        });
    }

    void ask_to_go_ahead(const PendingReply& pending) {
        confirm_decryption(*this, pending.board,
                           tr("Your key will decrypt this tally, and never another of this election."),
                           tr("Decrypt this tally"), [this, pending] {
                               run(tr("Decrypting"), [this, pending](Progress& progress) {
                                   return [this, outcome = pending.go_ahead(progress)] { present(outcome); };
                               });
                           });
    }

    void present(const TrusteeOutcome& outcome) { stage_->present(reply_card(*this, outcome, now_)); }

    Overview now_;
    FileField* source_ =
        new FileField("trustee_source", {FileQuestion::Kind::open, tr("The packet or record from the authority")});
    Stage* stage_ = new Stage;
    FileField* key_ = nullptr;
    QLineEdit* passphrase_ = nullptr;
    QLineEdit* repeated_ = nullptr; ///< Only while joining.
};

} // namespace

Page* trustee_page(Shell& shell, const Path& packet_or_record) {
    return new TrusteePage(shell, packet_or_record);
}

} // namespace ciphertally::gui
