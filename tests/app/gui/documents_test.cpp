#include "app/gui/documents/pagination.hpp"
#include "tests/app/gui/user/user.hpp"
#include "tests/support/catch.hpp"

#include <QApplication>
#include <QBuffer>
#include <QPdfWriter>
#include <QWidget>

#include <map>

using namespace ciphertally;
using namespace ciphertally::testing;

namespace {

std::string words_on(const gui::SetLine& line) {
    QString words;
    for (const gui::Mark& mark : line.marks) {
        words += mark.text.value_or("");
    }
    return words.toStdString();
}

doc::Document contests_with(std::size_t rows) {
    doc::Document document{"Title", "Subtitle"};
    for (int contest = 0; contest < 6; ++contest) {
        doc::Table table{{{"Option"}, {"Votes", doc::Cell::Kind::number}}};
        table.rows.resize(rows, {{"row"}, {"1", doc::Cell::Kind::number}});
        table.rows.front().front().text += std::string(contest == 3 ? 9000 : 0, 'w');
        doc::append(document.blocks, {doc::Heading{"Contest", 2}, doc::Paragraph{"Elected", doc::Ink::good}, table});
    }
    return document;
}

} // namespace

TEST_CASE("no page overflows or ends in a heading, and a table that runs on has its headings again") {
    const User user;
    QBuffer buffer;
    const QPdfWriter paper(&buffer);
    const std::size_t rows = GENERATE(1, 7, 12, 13, 29, 31, 36, 120);
    CAPTURE(rows);
    const std::vector<gui::SetLine> lines = gui::typeset(contests_with(rows), paper, no_progress());
    const auto pages = gui::paginate(lines, paper.height());

    std::size_t printed_rows = 0;
    for (const auto& page : pages) {
        std::vector<std::string> words;
        for (const gui::PlacedLine& placed : page) {
            REQUIRE(placed.top + placed.line->height <= paper.height());
            if (const std::string said = words_on(*placed.line); !said.empty()) {
                words.push_back(said);
                printed_rows += said.starts_with("row") ? 1 : 0;
            }
        }
        CHECK((words.front() == "Title" || words.front().starts_with("Contest")));
        CHECK((words.front() != "Contest (continued)" || words.at(1) == "OptionVotes"));
        CHECK((words.back().starts_with("row") || words.back().starts_with("w")));
    }
    CHECK(printed_rows == 6 * rows);
}

TEST_CASE("the Help menu opens the manual, and its text grows for a projector") {
    User user;
    user.menu("menu_manual");
    CHECK_THAT(user.read("manual"), says("The window") && says("New election"));
    user.look("manual");
    user.menu("menu_trustee_guide");
    CHECK_THAT(user.read("manual"), says("ceremony"));

    user.pick("pages", "Welcome");
    const auto heights = [] {
        std::map<const QWidget*, int> of_labels;
        for (const QWidget* widget : QApplication::allWidgets()) {
            if (widget->inherits("QLabel") && widget->isVisible()) {
                of_labels[widget] = widget->fontMetrics().height();
            }
        }
        return of_labels;
    };
    const auto usual = heights();
    REQUIRE(usual.size() > 10);
    for (int step = 0; step < 3; ++step) {
        user.menu("menu_larger");
    }
    user.look("welcome-large");
    for (const auto& [label, height] : heights()) {
        CHECK((!usual.contains(label) || height > 1.5 * usual.at(label)));
    }
    user.menu("menu_usual");
    for (const auto& [label, height] : heights()) {
        CHECK((!usual.contains(label) || height == usual.at(label)));
    }
}
