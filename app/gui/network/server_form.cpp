#include "app/gui/network/server_form.hpp"

#include "app/gui/parts/text.hpp"

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QSpinBox>

namespace ciphertally::gui {

ServerForm::ServerForm()
    : network_(named(new QComboBox, "network", tr("The network to take votes from"))),
      port_(spin_box("port", tr("Port"), 0, 65535, default_port)),
      certificate_(new FileField("certificate", {FileQuestion::Kind::open, tr("The certificate, in PEM form")})),
      private_key_(new FileField("private_key", {FileQuestion::Kind::open, tr("The certificate's private key")})),
      public_url_(line_edit("public_url", tr("Public address"),
                            tr("Only for a name or a proxy, such as https://vote.example.org/"))) {
    port_->setGroupSeparatorShown(false);
    port_->setSpecialValueText(tr("Any that is free"));
    network_->addItem(tr("Only this computer: to try it out, or behind a proxy"), "127.0.0.1");
    setLayout(
        column({form({{tr("Network"), network_}}), folded("server_details", tr("Certificate, port and public address"),
                                                          panel(form({{tr("Certificate"), certificate_},
                                                                      {tr("Private key"), private_key_},
                                                                      {tr("Port"), port_},
                                                                      {tr("Public address"), public_url_}})))}));
}

// The official may have joined the room's network since the last look.
void ServerForm::showEvent(QShowEvent* /*event*/) {
    const QVariant chosen = network_->currentData();
    while (network_->count() > 1) {
        network_->removeItem(1);
    }
    for (const http::Network& one : http::local_networks()) {
        network_->addItem(tr("Everyone on the network of %1 (%2)").arg(shown(one.interface), shown(one.address)),
                          shown(one.address));
    }
    network_->setCurrentIndex(std::max(0, network_->findData(chosen)));
}

ServerSettings ServerForm::settings() const {
    const std::string url = public_url_->text().trimmed().toStdString();
    return {{network_->currentData().toString().toStdString(), static_cast<std::uint16_t>(port_->value())},
            certificate_->is_empty() ? Path() : certificate_->path(),
            private_key_->is_empty() ? Path() : private_key_->path(),
            url.empty() ? std::nullopt : std::optional(BoothUrl(url))};
}

} // namespace ciphertally::gui
