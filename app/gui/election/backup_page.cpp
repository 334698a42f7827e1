#include "app/gui/election/backup_page.hpp"

#include "app/election/authority/backup.hpp"
#include "app/gui/pages.hpp"

#include <QDateTime>
#include <QFormLayout>

namespace ciphertally::gui {
namespace {

class RestorePage : public Page {
    Q_DECLARE_TR_FUNCTIONS(RestorePage)

public:
    explicit RestorePage(Shell& host) : Page(host, "restore_page", tr("Restore")) {
        QPushButton* go = action_button(
            "restore", tr("Restore"), [this] { run_restore(copy_->path(), election_->path(), Overwrite::refuse); },
            Emphasis::primary);
        QWidget* files =
            card(column({form({{tr("Backup"), copy_}, {tr("Election file"), election_}}), row({spring, go})}));
        set_body(column({scrolling(
            centred(panel(column({label(tr("Restore a backup"), Look::title),
                                  label(tr("The backup is checked, and then takes the place of the election file, or "
                                           "becomes a new one. If that would lose anything, you are asked first."),
                                        Look::quiet),
                                  idle_only(files), spring})),
                    820))}));
    }

private:
    void run_restore(const Path& copy, const Path& election, Overwrite overwrite) {
        run(tr("Restoring"), [=, this](Progress& progress) {
            return [=, this, restoration = restore(copy, election, overwrite, progress)] {
                if (restoration.is_done) {
                    return show_restored(election, restoration);
                }
                confirm(*this, tr("Restore, and lose part of the election?"),
                        tr("Restoring over %1 loses %2. To keep that too, cancel and restore under another name.")
                            .arg(path_text(election), shown(restoration.loss->text())),
                        tr("Restore and lose it"),
                        [=, this] { attempt([&] { run_restore(copy, election, Overwrite::allow); }); });
            };
        });
    }

    void show_restored(const Path& election, const Restoration& restoration) {
        QString news = tr("Restored: %1.").arg(shown(restoration.contents.text()));
        if (restoration.loss) {
            news +=
                ' ' +
                tr("This has lost %1. Ballots that were lost must be cast again.").arg(shown(restoration.loss->text()));
        }
        shell().reopen(election).tell(restoration.loss ? Tone::warning : Tone::good, news);
        shell().remove(this);
    }

    FileField* copy_ = new FileField("restore_copy", {FileQuestion::Kind::open, tr("The backup")});
    FileField* election_ =
        new FileField("restore_election", {FileQuestion::Kind::create, tr("The election's file"), tr("election.db")});
};

} // namespace

void ask_to_back_up(Page& page, const Path& election) {
    const QString name = RestorePage::tr("%1-backup-%2.db")
                             .arg(path_text(election.stem()), QDateTime::currentDateTime().toString("yyyy-MM-dd-HHmm"));
    page.ask_file({FileQuestion::Kind::create, RestorePage::tr("Back the election up"), name},
                  [&page, election](const Path& copy) {
                      require_true_ending(copy, ".db");
                      page.run(RestorePage::tr("Backing up"), [&page, election, copy](Progress& progress) {
                          return [&page, copy, contents = back_up(election, copy, Overwrite::refuse, progress)] {
                              page.tell(Tone::good, RestorePage::tr("Saved and checked %1: %2. It holds the voters' "
                                                                    "names. To use it, choose File > Restore a backup.")
                                                        .arg(path_text(copy), shown(contents.text())));
                          };
                      });
                  });
}

Page* restore_page(Shell& shell) {
    return new RestorePage(shell);
}

} // namespace ciphertally::gui
