#include "app/gui/lab/lab_pages.hpp"
#include "app/gui/pages.hpp"

#include <QGridLayout>

namespace ciphertally::gui {
namespace {

class WelcomePage : public Page {
    Q_DECLARE_TR_FUNCTIONS(WelcomePage)

public:
    explicit WelcomePage(Shell& host) : Page(host, "welcome_page", tr("Welcome")) {
        auto* emblem = new QLabel;
        emblem->setPixmap(application_icon().pixmap(QSize(64, 64), 2));
        QLabel* name = label(tr("CipherTally"), Look::title);
        scale_font(*name, 1.25, true);
        QBoxLayout* heading = column(
            {spring, name, label(tr("Elections with secret ballots, and a count that anyone can check."), Look::quiet),
             spring});
        heading->setSpacing(2);
        QBoxLayout* contents = column({spring, row({emblem, {heading, 1}}), tiles(), recent_, spring, spring});
        contents->setSpacing(18);
        set_body(column({scrolling(centred(panel(contents), 1100))}));
    }

protected:
    void showEvent(QShowEvent* /*event*/) override {
        QBoxLayout* list = column({label(tr("Recent files"), Look::strong)});
        list->setSpacing(2);
        for (const Path& file : shell().recent_files()) {
            QPushButton* link = action_button(
                "recent_file",
                as_caption(fontMetrics().elidedText(shown(file.filename().string()), Qt::ElideMiddle, 360)),
                [this, file] { shell().open(file); }, Emphasis::link);
            link->setToolTip(as_tooltip(path_text(file)));
            list->addLayout(row({link, {label(shown(file.parent_path().string()), Look::quiet), 1}}));
        }
        if (list->count() == 1) {
            list->addWidget(
                label(tr("None yet. You can also drop an election or a record on this window."), Look::quiet));
        }
        recent_->present(list);
    }

private:
    QLayout* tiles() {
        auto* grid = new QGridLayout;
        grid->setSpacing(12);
        const auto tile = [&](const char* name, const QString& title, const QString& purpose, const Action& action) {
            QPushButton* made = named(action_button(name, {}, action), name, title);
            made->setAccessibleDescription(purpose);
            made->setProperty("look", "tile");
            made->setLayout(column({label(title, Look::heading), label(purpose, Look::quiet), spring}));
            made->layout()->setContentsMargins(16, 14, 16, 10);
            made->layout()->setSpacing(5);
            keep_height(*made, 6 * fontMetrics().height() + 16);
            grid->addWidget(made, grid->count() / 4, grid->count() % 4);
        };
        tile("new_election", tr("New election"), tr("Write the ballot, list the voters and issue their codes."),
             [this] { shell().add(new_election_page(shell())); });
        tile("open_election", tr("Open"), tr("Carry on with an election, or read or vote from its record."), [this] {
            ask_file({FileQuestion::Kind::open, tr("Open an election, a record or a definition")},
                     [this](const Path& file) { shell().open(file); });
        });
        tile("mock_election", tr("Mock election"),
             tr("New here? Watch a whole election run, with made-up or past votes."),
             [this] { shell().add(mock_page(shell())); });
        tile("audit_record", tr("Audit a record"), tr("Check every ballot and the count. It needs no key."),
             [this] { shell().add(audit_page(shell())); });
        tile("act_as_trustee", tr("Act as a trustee"), tr("Answer the packet or record that the authority sent you."),
             [this] { shell().add(trustee_page(shell())); });
        tile("compare_schemes", tr("Compare schemes"), tr("Measure the speed and size of each kind of encryption."),
             [this] { shell().add(compare_page(shell())); });
        tile("laboratory", tr("Laboratory"), tr("Encrypt, add and decrypt by hand, with every number in view."),
             [this] { shell().add(laboratory_page(shell())); });
        return grid;
    }

    Stage* recent_ = new Stage;
};

} // namespace

Page* welcome_page(Shell& shell) {
    return new WelcomePage(shell);
}

} // namespace ciphertally::gui
