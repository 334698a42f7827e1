#include "app/election/authority/one_room.hpp"
#include "app/election/authority/trustee_desk.hpp"
#include "app/election/trustees/trustee.hpp"
#include "app/gui/election/overview.hpp"
#include "app/gui/pages.hpp"
#include "app/gui/parts/text.hpp"

#include <QFormLayout>
#include <QLineEdit>
#include <map>

namespace ciphertally::gui {
namespace {

/// A trustee's key file and passphrase, from their sitting until the work is done.
struct Sitting {
    Path key_file;
    SecretBytes passphrase;
};

using Sittings = std::map<std::size_t, Sitting>;

/// The sittings must outlive the keys.
std::vector<TrusteeKey> keys_of(const Sittings& sittings) {
    std::vector<TrusteeKey> keys;
    keys.reserve(sittings.size());
    for (const auto& [trustee, sitting] : sittings) {
        keys.push_back({sitting.key_file, sitting.passphrase});
    }
    return keys;
}

/// Trustees take the chair one after another, once for the whole ceremony and once to decrypt.
class OneRoomPage : public Page {
    Q_DECLARE_TR_FUNCTIONS(OneRoomPage)

public:
    OneRoomPage(Shell& host, const Path& file) : Page(host, "one_room_page", tr("Trustees")) {
        QWidget* contents = panel(column(
            {heading_, new Notice("one_room_caution", Tone::warning, shown(one_room_caution())), stage_, spring}));
        set_body(column({scrolling(centred(idle_only(contents), 860))}));
        run(tr("Reading"), [this, file](Progress& progress) {
            return [this, overview = read_overview(file, progress)] {
                now_ = overview;
                heading_->setText(decrypts() ? tr("The trustees decrypt the totals") : tr("The trustees make the key"));
                call_next();
            };
        });
    }

    [[nodiscard]] QString unsaved() const override {
        return sittings_.empty() ? QString() : tr("The trustees who have sat down will have to do so again.");
    }

private:
    [[nodiscard]] const Ceremony& ceremony() const { return now_.state.trustees(); }
    [[nodiscard]] bool decrypts() const { return now_.state.phase >= Phase::tallied; }

    [[nodiscard]] std::size_t sittings_needed() const {
        return decrypts() ? ceremony().quorum().threshold - now_.state.shares.size() : ceremony().quorum().trustees;
    }

    [[nodiscard]] QString called(std::size_t trustee) const {
        return ceremony().names().empty() ? tr("Trustee %1").arg(trustee) : shown(ceremony().names().at(trustee - 1));
    }

    void call_next() {
        if (sittings_.size() >= sittings_needed()) {
            return decrypts() ? audit_and_decrypt() : hold();
        }
        const std::size_t turn = sittings_.size() + 1;
        const bool joins = !decrypts() && !ceremony().seat(turn).signing;
        const QString name =
            file_stem(now_.state.plan->definition().title) + '-' + file_stem(called(turn).toStdString()) + ".key";
        auto* key = new FileField("trustee_key", {joins ? FileQuestion::Kind::create : FileQuestion::Kind::open,
                                                  tr("Your key file"), joins ? name : QString()});
        QLineEdit* passphrase = passphrase_edit("passphrase", tr("Passphrase of your key file"));
        QLineEdit* repeated = joins ? passphrase_edit("passphrase_again", tr("The passphrase again")) : nullptr;
        QFormLayout* fields =
            joins ? form({{tr("New key file"), key}, {tr("Passphrase"), passphrase}, {tr("Again"), repeated}})
                  : form({{tr("Key file"), key}, {tr("Passphrase"), passphrase}});
        QPushButton* done = action_button(
            "sitting_done",
            turn < sittings_needed() ? tr("Done: next trustee")
                                     : (decrypts() ? tr("Done: check the ballots") : tr("Done: make the key")),
            [=, this] {
                const Path file = key->path();
                take_sitting(turn, {file, take_passphrase(*passphrase, repeated)});
            },
            Emphasis::primary);
        connect(joins ? repeated : passphrase, &QLineEdit::returnPressed, done, &QPushButton::click);

        const QString advice =
            joins ? tr("Choose where your key file goes, best on your own memory stick, and a passphrase that only you "
                       "know. Nobody can recover either. Leave the stick in until everyone has sat down.")
                  : tr("Choose your key file and type its passphrase. Leave your memory stick in until everyone has "
                       "sat down.");
        stage_->present(card(column({label(tr("Sitting %1 of %2: %3")
                                               .arg(turn)
                                               .arg(sittings_needed())
                                               .arg(decrypts() ? tr("any trustee") : called(turn)),
                                           Look::heading, "sitting"),
                                     label(advice, Look::quiet), fields, row({done, spring})})));
        key->setFocus();
    }

    /// Each key is tried while its trustee is still in the chair.
    void take_sitting(std::size_t turn, const Sitting& sitting) {
        for (const auto& earlier : sittings_) {
            if (earlier.second.key_file == sitting.key_file) {
                complain(tr("That is the key file of %1. Each trustee has their own.").arg(called(earlier.first)));
            }
        }
        run(tr("Working with your key"),
            [this, turn, sitting, now = now_, decrypting = decrypts()](Progress& progress) {
                const TrusteeKey key{sitting.key_file, sitting.passphrase};
                const std::size_t trustee = decrypting ? trustee_with(key, now.state) : turn;
                if (!decrypting) {
                    ElectionFile election(now.file, ElectionFile::Access::write, progress);
                    if (const auto reply = trustee_step(now.file, key, turn, progress).reply) {
                        collect_reply(election, *reply);
                    }
                }
                return [this, trustee, sitting] {
                    if (now_.state.shares.contains(trustee) || !sittings_.emplace(trustee, sitting).second) {
                        complain(tr("%1 has had their turn. Another trustee is needed.").arg(called(trustee)));
                    }
                    tell(Tone::good, tr("Thank you, %1.").arg(called(trustee)));
                    call_next();
                };
            });
    }

    /// For a step that fails or is cancelled, so that nobody has to sit down again.
    void offer_again(const QString& text) {
        stage_->present(row({action_button("try_again", text, [this] { call_next(); }, Emphasis::primary), spring}));
    }

    void hold() {
        offer_again(tr("Make the key"));
        run(tr("Making the key"), [this, file = now_.file, sittings = sittings_](Progress& progress) {
            ElectionFile election(file, ElectionFile::Access::write, progress);
            hold_ceremony(election, keys_of(sittings), progress);
            Messages warnings;
            for (const TrusteeKey& key : keys_of(sittings)) {
                std::ranges::copy(privacy_warnings(key.file), std::back_inserter(warnings));
            }
            return [this, warnings, hash = election.state().ceremony_hash().value()] { conclude(hash, warnings); };
        });
    }

    void conclude(const Digest& hash, const Messages& warnings) {
        sittings_.clear();
        tell(warnings.empty() ? Tone::plain : Tone::warning, paragraphs(warnings));
        stage_->present(
            card(column({label(tr("The key is made, and every key file works"), Look::heading, "sitting"),
                         label(tr("Each trustee now takes their key file away, and leaves no copy here. Note this "
                                  "ceremony's hash: voters' booths and the minutes must show the same. You sit down "
                                  "once more, after voting has closed."),
                               Look::quiet),
                         hash_view("ceremony", tr("Ceremony"), hash),
                         row({action_button(
                                  "room_done", tr("Back to the election"), [this] { leave(); }, Emphasis::primary),
                              spring})})));
    }

    void audit_and_decrypt() {
        offer_again(tr("Decrypt the totals…"));
        run(tr("Auditing"), [this, file = now_.file,
                             sittings = std::make_shared<const Sittings>(sittings_)](Progress& progress) {
            const auto pending = prepare_joint_decryption(ElectionFile(file, ElectionFile::Access::read, progress),
                                                          keys_of(*sittings), {}, progress);
            const Work publish = [this, file, pending, sittings](Progress& watcher) {
                ElectionFile election(file, ElectionFile::Access::write, watcher);
                pending.go_ahead(election, watcher);
                return [this] { leave(); };
            };
            return [this, pending, publish] {
                confirm_decryption(*this, pending.board, tr("The result goes on the board, and cannot be taken back."),
                                   tr("Decrypt and publish"), [this, publish] { run(tr("Decrypting"), publish); });
            };
        });
    }

    void leave() {
        sittings_.clear();
        shell().remove(this);
        shell().open(now_.file);
    }

    Overview now_;
    Sittings sittings_;
    QLabel* heading_ = label({}, Look::title);
    Stage* stage_ = new Stage;
};

} // namespace

Page* one_room_page(Shell& shell, const Path& election) {
    return new OneRoomPage(shell, election);
}

} // namespace ciphertally::gui
