#include "app/compare/figures/run_figures.hpp"
#include "app/compare/figures/sweep_figures.hpp"
#include "app/gui/charts/figure_drawing.hpp"
#include "app/gui/charts/patterns.hpp"
#include "tests/app/compare/made_up_runs.hpp"
#include "tests/app/gui/user/user.hpp"
#include "tests/support/process.hpp"

#include <QXmlStreamReader>

namespace ciphertally::gui {
namespace {

using namespace testing;

std::map<std::string, Figure> specimen_figures() {
    const std::vector bicycl = {paper_run("cl-hsm-bicycl")};
    const std::vector conductors = {paper_run("cl-extended-conductors")};
    const std::vector crossing = {crossing_run()};
    return {
        {"bars", bars_of(crossing, Operation::encrypt, Speed::rate)},
        {"curves", curves_of(crossing, Operation::encrypt, Speed::time, Against::message_bits)},
        {"paper-bars", bars_of(bicycl, Operation::encrypt_one, Speed::time)},
        {"paper-levels", curves_of(bicycl, Operation::encrypt_one, Speed::time, Against::security)},
        {"paper-sizes", curves_of(conductors, Operation::decrypt_one, Speed::time, Against::message_bits)},
        {"long-names", bars_of(std::vector{paper_run("paillier-fast-encryption")}, Operation::encrypt, Speed::rate)},
        {"all-schemes", figure_of(sweep({default_choices(128)}, no_progress()), Quantity::ballot)}};
}

TEST_CASE("no words of a figure overlap or leave its page") {
    const User user;
    for (const auto& [name, figure] : specimen_figures()) {
        REQUIRE_FALSE(figure.series.empty());
        const Drawing drawing = drawing_of(figure, paper_stationery());
        for (const Drawing::Words& words : drawing.words) {
            CAPTURE(name, words.text.toStdString());
            const QRectF inside = words.box.adjusted(0.1, 0.1, -0.1, -0.1);
            CHECK(QRectF({}, drawing.size).contains(inside));
            CHECK(std::ranges::count_if(
                      drawing.words, [&](const Drawing::Words& other) { return other.box.intersects(inside); }) == 1);
        }
        if (const char* pictures = std::getenv("CIPHERTALLY_PICTURES")) {
            put_contents(std::filesystem::path(pictures) / (name + ".pdf"), pdf_of(drawing));
            put_contents(std::filesystem::path(pictures) / (name + ".svg"), svg_of(drawing));
        }
    }
}

TEST_CASE("each scheme's bar has its own colour and hatching") {
    const User user;
    const std::vector runs = {
        run_of({steady("a", 128, 8, 1), steady("b", 128, 8, 1), steady("c", 128, 8, 1), steady("d", 128, 8, 1)})};
    std::set<QRgb> fills;
    std::set<int> hatchings;
    for (const Drawing::Shape& shape :
         drawing_of(bars_of(runs, Operation::encrypt, Speed::time), paper_stationery()).shapes) {
        if (shape.brush != Qt::NoBrush) {
            fills.insert(shape.brush.color().rgb());
        } else if (shape.path.elementCount() > 2) {
            hatchings.insert(shape.path.elementCount());
        }
    }
    CHECK(fills.size() == 4);
    CHECK(hatchings.size() == 3); // The first is solid.
}

TEST_CASE("curves differ without their colours") {
    for (std::size_t a = 0; a < catalogue().size(); ++a) {
        for (std::size_t b = 0; b < a; ++b) {
            const Drawing::Shape first = marker(a, {}, 3, Qt::black, Qt::white);
            const Drawing::Shape second = marker(b, {}, 3, Qt::black, Qt::white);
            CHECK((first.path != second.path || first.brush != second.brush ||
                   dashed_pen(a, Qt::black, 1) != dashed_pen(b, Qt::black, 1)));
        }
    }
}

TEST_CASE("PDF and SVG hold vectors, and text that stays text") {
    const User user;
    Run run = crossing_run();
    run.machine.cpu = "\xef\xbf\xbf";
    run.measurements.push_back(steady(hostile_name, 128, 64, 0.001));
    for (const Figure& figure : {bars_of({&run, 1}, Operation::encrypt, Speed::time),
                                 curves_of({&run, 1}, Operation::encrypt, Speed::time, Against::message_bits)}) {
        const Drawing drawing = drawing_of(figure, paper_stationery());

        const std::string pdf = pdf_of(drawing);
        CHECK_THAT(pdf, !says("/Subtype /Image") && says("/Count 1\n"));
        CHECK_THAT(Process({PDFTOTEXT, user.folder.write("figure.pdf", pdf), "-"}, user.folder.path()).wait().out,
                   says("Time for one operation") && says("<b>&amp;"));

        QXmlStreamReader svg(QByteArray::fromStdString(svg_of(drawing)));
        std::string text;
        while (!svg.atEnd()) {
            if (svg.readNext() == QXmlStreamReader::StartElement) {
                CHECK(QStringList{"svg", "title", "desc", "defs", "g", "rect", "path", "text"}.contains(svg.name()));
            }
            text += svg.text().toString().toStdString();
        }
        CHECK_FALSE(svg.hasError());
        CHECK_THAT(text, says("Time for one operation") && says("level 128") && says(hostile_name));
    }
}

} // namespace
} // namespace ciphertally::gui
