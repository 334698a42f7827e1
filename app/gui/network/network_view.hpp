#pragma once

#include "app/gui/network/projector.hpp"
#include "app/gui/network/server_form.hpp"

namespace ciphertally::gui {

/// The part of an election's page that takes votes over the network. Its server runs until it is stopped or the page
/// closes, so after the election it goes on giving out the results and the record.
class NetworkView : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(NetworkView)

public:
    NetworkView(Page& page, Overview overview);

    [[nodiscard]] bool is_serving() const { return server_ != nullptr; }
    void follow(const Overview& overview);

private:
    [[nodiscard]] QWidget* starting_card();
    [[nodiscard]] QWidget* serving_card();
    void start();
    void show_server(std::shared_ptr<BallotServer> server);
    void ask_to_stop();
    void project(const Language& language);

    Page& page_;
    Overview now_;
    ServerForm* form_ = new ServerForm;
    QWidget* starting_;
    Stage* serving_ = new Stage;
    QPointer<Stage> turnout_;
    QPointer<Projector> projector_;
    std::shared_ptr<BallotServer> server_;
};

} // namespace ciphertally::gui
