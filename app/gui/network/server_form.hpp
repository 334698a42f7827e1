#pragma once

#include "app/gui/parts/questions.hpp"
#include "app/server/ballot_server.hpp"

class QComboBox;

namespace ciphertally::gui {

/// Where and how the server is to listen. It stands at loopback until the official chooses a network.
class ServerForm : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(ServerForm)

public:
    ServerForm();

    /// Throws for a public address that is none.
    [[nodiscard]] ServerSettings settings() const;

protected:
    void showEvent(QShowEvent* event) override;

private:
    QComboBox* network_;
    QSpinBox* port_;
    FileField* certificate_;
    FileField* private_key_;
    QLineEdit* public_url_;
};

} // namespace ciphertally::gui
