#pragma once

#include "app/election/voting/links.hpp"
#include "app/gui/election/overview.hpp"
#include "app/gui/voting/language.hpp"

#include <QDialog>

namespace ciphertally::gui {

/// A window of its own for the room's screen, with the link for everyone and the turnout. It has nothing secret, and no
/// way to the officials' pages.
class Projector : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(Projector)

public:
    Projector(QWidget& parent, const Language& language, const BoothUrl& url, const Overview& overview);

    void follow(const Overview& overview);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    /// Its type is so many hundredths of the window's height.
    QLabel* line(const char* name, const QString& text, double size, bool bold = false);

    const Language& language_;
    std::vector<std::pair<QLabel*, double>> lines_;
    QLabel* invitation_;
    QLabel* turnout_;
    QLabel* quorum_;
};

} // namespace ciphertally::gui
