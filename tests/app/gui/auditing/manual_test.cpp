#include "tests/app/gui/user/user.hpp"
#include "tests/app/gui/user/widgets.hpp"

#include <QTextBlock>
#include <QTextBrowser>

using namespace ciphertally::testing;

TEST_CASE("a link of the manual leads to its section") {
    User user;
    user.menu("menu_auditor_guide");
    auto& manual = shown_widget<QTextBrowser>("manual");
    Q_EMIT manual.anchorClicked(QUrl("specification.md#7-the-checks"));
    CHECK_THAT(manual.cursorForPosition({40, 8}).block().text().toStdString(), says("The checks"));
}
