#include "app/election/authority/trustee_desk.hpp"
#include "app/election/trustees/trustee.hpp"
#include "app/gui/election/overview.hpp"
#include "app/gui/election/publications.hpp"
#include "app/gui/pages.hpp"
#include "app/text/reasons/trustees.hpp"

namespace ciphertally::gui {
namespace {

class TrusteesPanel : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(TrusteesPanel)

public:
    TrusteesPanel(ElectionDesk desk, Overview overview) : desk_(std::move(desk)), now_(std::move(overview)) {
        const TrusteeStage stage = now_.trustees->stage;
        QBoxLayout* lines = column({label(heading(), Look::heading, "trustees_step"),
                                    label(shown(now_.trustees->situation()), Look::body, "situation")});
        if (stage == TrusteeStage::decrypting) {
            lines->addWidget(new Notice("step_warning", Tone::warning, paragraphs(now_.warnings)));
        }
        if (now_.next == NextStep::restart_ceremony) {
            lines->addLayout(row({start_over(Emphasis::primary), spring}));
        } else if (now_.next == NextStep::split_key) {
            lines->addLayout(
                row({desk_.page.action_button(
                         "split_key", tr("Make and split the key"), [this] { split(); }, Emphasis::primary),
                     spring}));
        } else {
            lines->addLayout(seats());
            if (now_.trustees->needs_replies() && now_.state.phase != Phase::open) {
                lines->addLayout(one_room());
            }
            lines->addLayout(errands());
            lines->addWidget(folded("show_turns", tr("Every turn that a trustee has"),
                                    label(paragraphs(turns_ahead(now_.trustees->is_split)).replace("\n\n", "\n"))));
        }
        if (now_.trustees->is_split) {
            lines->addWidget(
                label(tr("This scheme's key is split: one machine makes it, and one trustee puts it together to "
                         "decrypt. Both must be trusted."),
                      Look::quiet));
        }
        setLayout(column({card(lines)}));
    }

private:
    [[nodiscard]] QString heading() const {
        if (now_.trustees->stage == TrusteeStage::rehearsing) {
            return tr("The trustees show that their keys work");
        }
        return now_.trustees->stage >= TrusteeStage::decrypting ? tr("The trustees decrypt the totals")
                                                                : tr("The trustees make the key");
    }

    [[nodiscard]] QLayout* seats() const {
        QBoxLayout* line = row({});
        line->setSpacing(6);
        // The shares of a split key go to one trustee and not to the board, so nobody can be ticked off.
        if (now_.trustees->is_split && now_.trustees->stage == TrusteeStage::decrypting) {
            return line;
        }
        for (std::size_t trustee = 1; trustee <= now_.trustees->quorum.trustees; ++trustee) {
            const bool done = std::ranges::count(now_.trustees->done, trustee) > 0;
            QLabel* seat = label((done ? tr("%1\n✓ done") : tr("%1\n… missing"))
                                     .arg(now_.trustees->names.empty() ? tr("Trustee %1").arg(trustee)
                                                                       : shown(now_.trustees->names[trustee - 1])));
            seat->setObjectName(QString("seat_%1").arg(trustee));
            seat->setProperty("tone", static_cast<int>(done ? Tone::good : Tone::warning));
            seat->setAlignment(Qt::AlignCenter);
            seat->setMargin(6);
            seat->setMaximumWidth(150);
            line->addWidget(seat, 100);
        }
        line->addStretch(1);
        return line;
    }

    QLayout* one_room() {
        const bool decrypts = now_.trustees->stage == TrusteeStage::decrypting;
        QPushButton* meet = desk_.page.action_button(
            "one_room", tr("Meet at this computer"),
            [this] { desk_.page.shell().add(one_room_page(desk_.page.shell(), now_.file)); }, Emphasis::primary);
        return column({label(tr("If they are in this room"), Look::strong),
                       row({meet,
                            {label(decrypts ? tr("Enough of them sit down once each.")
                                            : tr("Each sits down once, for all the rounds."),
                                   Look::quiet),
                             1}}),
                       label(tr("If they are apart"), Look::strong)});
    }

    QLayout* errands() {
        Page& page = desk_.page;
        const bool decrypts = now_.trustees->stage == TrusteeStage::decrypting;

        QPushButton* send = page.action_button(
            "send_to_trustees", decrypts ? tr("1. Export the record…") : tr("1. Save the packet…"),
            [=, this] { decrypts ? export_record_from(desk_.page, now_.file, title()) : save_packet(); });
        QPushButton* take = page.action_button("take_replies", tr("2. Take their replies…"), [this] {
            ask_files(desk_.page, {FileQuestion::Kind::open_many, tr("Take the trustees' replies")},
                      [desk = desk_](const std::vector<Path>& files) {
                          desk.page.attempt([&] { take_replies(desk, files); });
                      });
        });
        QPushButton* here = page.action_button(
            "trustee_here", tr("Just one is at this computer"),
            [this] { desk_.page.shell().add(trustee_page(desk_.page.shell(), now_.file)); }, Emphasis::link);
        QBoxLayout* buttons = row({send, take, here, spring});
        if (now_.trustees->stage < TrusteeStage::stopped) {
            buttons->addWidget(start_over(Emphasis::link));
        } else if (!decrypts) {
            buttons->addWidget(
                page.action_button("rehearse", tr("Rehearse again…"), [this] { rehearse(); }, Emphasis::link));
        }
        return column(
            {label(
                 decrypts
                     ? tr("Send the record to the trustees. Each opens it in CipherTally on their own computer, and "
                          "follows the steps there.")
                     : tr("Send the same packet to every trustee who is missing. Each opens it in CipherTally on their "
                          "own computer, and sends back a reply. Every round has a new packet."),
                 Look::quiet),
             buttons});
    }

    [[nodiscard]] const std::string& title() const { return now_.state.plan->definition().title; }

    void save_packet() {
        const QString round = now_.trustees->stage == TrusteeStage::rehearsing
                                  ? tr("rehearsal")
                                  : tr("round-%1").arg(now_.trustees->round());
        desk_.page.save_as(tr("Save the trustees' packet"), file_stem(title()) + '-' + round + ".packet",
                           [file = now_.file](const Path& packet, Progress& progress) {
                               write_packet(ElectionFile(file, ElectionFile::Access::read, progress), packet,
                                            Overwrite::allow);
                           });
    }

    void split() {
        desk_.change(tr("Making the key"), [](ElectionFile& election, Progress& progress) {
            split_key(election, progress);
            return std::pair(Tone::good, tr("The key is split, and this computer has forgotten it."));
        });
    }

    void confirm_change(const QString& question, const QString& consequence, const QString& act, const Change& change) {
        confirm(desk_.page, question, consequence, act,
                [desk = desk_, act, change] { desk.page.attempt([&] { desk.change(act, change); }); });
    }

    void rehearse() {
        confirm_change(
            tr("Start a new rehearsal?"), tr("Every trustee counts as missing until they answer a new packet."),
            tr("Start a rehearsal"), [](ElectionFile& election, Progress& /*progress*/) {
                start_rehearsal(election);
                return std::pair(Tone::good, tr("A new rehearsal has begun. Send the trustees a new packet."));
            });
    }

    QPushButton* start_over(Emphasis emphasis) {
        return desk_.page.action_button(
            "start_over", tr("Start over…"),
            [this] {
                confirm_change(
                    tr("Start the ceremony over?"), tr("Every trustee must join again, with a new key file."),
                    tr("Start over"), [before = *now_.trustees](ElectionFile& election, Progress& progress) {
                        start_ceremony(election, before.quorum, before.names, true, progress);
                        return std::pair(Tone::good, tr("A new ceremony has begun. Send the trustees a new packet."));
                    });
            },
            emphasis);
    }

    ElectionDesk desk_;
    Overview now_;
};

} // namespace

void take_replies(const ElectionDesk& desk, const std::vector<Path>& files) {
    desk.change(TrusteesPanel::tr("Checking the replies"), [files](ElectionFile& election, Progress& progress) {
        Tone tone = Tone::good;
        QStringList news;
        collect_replies(
            election, files, [&](const Path& /*file*/, const Message& taken) { news << shown(taken); },
            [&](const Path& /*file*/, const Error& error) {
                tone = Tone::bad;
                news << shown(reason::reply_refused(cause_of(error)));
            },
            progress);
        return std::pair(tone, news.join(tone == Tone::good ? ' ' : '\n'));
    });
}

QWidget* trustees_panel(const ElectionDesk& desk, const Overview& overview) {
    return new TrusteesPanel(desk, overview);
}

} // namespace ciphertally::gui
