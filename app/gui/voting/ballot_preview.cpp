#include "app/gui/voting/ballot_preview.hpp"

#include "app/gui/voting/ballot_form.hpp"

#include <QDialog>

namespace ciphertally::gui {

void show_ballot_preview(QWidget& parent, const Definition& definition) {
    auto* dialog = new QDialog(&parent);
    dialog->setObjectName("ballot_preview");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setLayout(
        column({scrolling(column({new BallotForm(definition, 0), spring})),
                row({spring, button("close_preview", QDialog::tr("Close"), [dialog] { dialog->accept(); })})}));
    dialog->resize(720, 600);
    dialog->open();
}

} // namespace ciphertally::gui
