#include "app/gui/network/network_view.hpp"

#include "app/election/authority/voter_links.hpp"
#include "app/gui/network/links_card.hpp"
#include "app/gui/network/qr_view.hpp"
#include "app/text/reasons/server.hpp"

#include <QComboBox>

namespace ciphertally::gui {

NetworkView::NetworkView(Page& page, Overview overview)
    : page_(page), now_(std::move(overview)), starting_(starting_card()) {
    setLayout(column({scrolling(column({page_.idle_only(panel(column({starting_, serving_}))), spring}))}));
    serving_->hide();
}

void NetworkView::follow(const Overview& overview) {
    now_ = overview;
    if (turnout_ != nullptr) {
        turnout_->present(turnout_view(now_.turnout));
    }
    if (projector_ != nullptr) {
        projector_->follow(now_);
    }
}

QWidget* NetworkView::starting_card() {
    const Plan& plan = *now_.state.plan;
    const std::optional<Message> obstacle = obstacle_to_phones(plan.choice(), plan.version());
    return card(column({label(tr("Take votes over the network"), Look::heading),
                        label(tr("Voters open a page that this computer serves, and their ballots are encrypted on "
                                 "their own phones. Join "
                                 "the network that they are on, and keep this computer awake."),
                              Look::quiet),
                        new Notice("phones_obstacle", Tone::bad, obstacle ? shown(*obstacle) : QString()), form_,
                        new Notice("network_trust", Tone::warning,
                                   shown(reason::trust_in_the_page()) + ' ' + shown(reason::trust_in_the_network())),
                        row({page_.action_button(
                                 "start_serving", tr("Start taking votes"), [this] { start(); }, Emphasis::primary),
                             spring})}));
}

void NetworkView::start() {
    const auto on_trouble = [this](const Message& trouble) {
        QMetaObject::invokeMethod(
            this,
            [this, trouble] { page_.tell(Tone::bad, tr("Phones are being turned away. %1").arg(shown(trouble))); },
            Qt::QueuedConnection);
    };
    page_.run(tr("Starting the server"), [this, on_trouble, file = now_.file,
                                          settings = form_->settings()](Progress& progress) {
        ElectionFile election(file, ElectionFile::Access::write, progress);
        const auto server = std::make_shared<BallotServer>(election, settings, on_trouble);
        const Messages moved = server->url().is_loopback() ? Messages() : keep_booth_url(election, server->url());
        return [this, server, moved] {
            show_server(server);
            page_.tell(Tone::warning, paragraphs(moved));
        };
    });
}

void NetworkView::show_server(std::shared_ptr<BallotServer> server) {
    server_ = std::move(server);
    if (server_) {
        serving_->present(column({serving_card(), links_card(page_, now_.file, server_->url())}));
        follow(now_);
    } else if (projector_ != nullptr) {
        projector_->close();
    }
    starting_->setHidden(is_serving());
    serving_->setVisible(is_serving());
}

QWidget* NetworkView::serving_card() {
    const std::string link = server_->url().link(now_.state.fingerprint);
    QLabel* address = label(shown(server_->url().text()), Look::title, "server_address");
    QPushButton* copy = copy_link("copy_link", tr("Copy the link for everyone"), shown(link));
    QComboBox* language = language_box("projector_language", tr("The language on the projector"));
    QStringList cautions;
    for (const Message& caution : server_->cautions()) {
        cautions << shown(caution);
    }
    turnout_ = new Stage;
    QLayout* controls =
        row({page_.action_button(
                 "show_projector", tr("Show on the projector"), [=, this] { project(language_in(*language)); },
                 Emphasis::primary),
             language, spring, page_.action_button("stop_serving", tr("Stop…"), [this] { ask_to_stop(); })});
    return card(row({qr_view("server_link", link, 200),
                     {column({row({{address, 1}, copy}), turnout_.data(),
                              new Notice("server_cautions", Tone::warning, cautions.join(' ')), controls}),
                      1}}));
}

void NetworkView::ask_to_stop() {
    confirm(*this, tr("Stop taking votes over the network?"),
            tr("Phones cannot vote, look up a ballot or see the results until you start again. Every ballot that got a "
               "receipt is kept. This does not close voting."),
            tr("Stop"), [this] { show_server(nullptr); });
}

void NetworkView::project(const Language& language) {
    if (projector_ != nullptr) {
        projector_->close();
    }
    projector_ = new Projector(*this, language, server_->url(), now_);
    projector_->show();
}

} // namespace ciphertally::gui
