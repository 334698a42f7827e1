#include "crypto/arithmetic/parallel.hpp"
#include "tests/app/compare/made_up_runs.hpp"
#include "tests/app/gui/user/user.hpp"
#include "tests/app/gui/user/widgets.hpp"

#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QTableView>

namespace ciphertally {
namespace {

using namespace testing;

struct Researcher : User {
    Researcher() { click("compare_schemes"); }

    void load(const Run& run, const std::string& name = "run.json") {
        click("load_run", {folder.write(name, to_saved_run(run))});
    }

    std::string exported(const std::string& button, const std::string& name) {
        std::filesystem::remove(folder / name);
        click(button, {folder / name});
        return contents_of(folder / name);
    }

    /// The quickest measurement that there is.
    void choose_little() {
        click("tick_none");
        click("variant");
        pick("scheme", "elgamal");
        pick("scheme_group", "ristretto255");
        click("add_variant");
        click("variant");
        click("operations");
        for (const std::string operation : {"keygen", "add", "decrypt", "ballot", "verify"}) {
            click("operation_" + operation);
        }
        click("operations");
        click("sampling");
        type("sampling_time", "0");
    }
};

void check_last_column_is_whole(const char* name) {
    const auto& table = shown_widget<QTableView>(name);
    const int last = table.model()->columnCount() - 1;
    CHECK(table.model()->headerData(last, Qt::Horizontal) == "Standing");
    CHECK(table.columnViewportPosition(last) + table.columnWidth(last) <= table.viewport()->width());
    for (int row = 0; row < table.model()->rowCount(); ++row) {
        CHECK(table.sizeHintForIndex(table.model()->index(row, last)).width() <= table.columnWidth(last));
    }
}

TEST_CASE("a researcher measures with chosen threads and sampling, and reloads the run") {
    Researcher user;
    user.look("compare-start");
    user.click("tick_none");
    user.click("measure");
    CHECK_THAT(user.read("banner"), says("at least one scheme"));
    user.choose_little();
    user.click("level_112");
    user.type("threads", "1");
    user.type("rounds", "2");
    const std::size_t cores = thread_count();
    user.click("measure");
    CHECK(thread_count() == cores);
    CHECK_THAT(user.read("bars"), says("ristretto255 · level 112") && says("1 thread,") && says("Doubtful (?), few"));
    user.look("compare-measured");
    CHECK_THAT(user.exported("export_csv", "run.csv"), says("ristretto255\",112,"));

    user.pick("compare_tabs", "Table");
    const std::string measured = user.read("measurements");
    user.sort("measurements", 1);
    user.sort("measurements", 1);
    CHECK(user.cell("measurements", 0, 1) == "128");

    user.menu("menu_close");
    CHECK_THAT(user.read("consequence"), says("not saved"));
    user.click("keep");
    CHECK_THAT(user.exported("save_run", "run.json"),
               says(R"("rounds": 2)") && says(R"("threads": 1)") && says(R"("samples": 2)"));
    user.menu("menu_close");
    user.click("compare_schemes");
    user.drop({user.folder / "run.json"});
    user.pick("compare_tabs", "Table");
    CHECK(user.read("measurements") == measured);
}

TEST_CASE("Measure keeps an unsaved run, and only a confirmed removal loses it") {
    Researcher user;
    user.choose_little();
    user.click("measure");
    const std::string first = user.read("bars");
    user.click("measure");
    CHECK_THAT(user.read("banner"), says("kept under Runs"));
    user.click("save_run", {user.folder / "second.json"});
    user.pick("compare_tabs", "Runs (2)");
    user.pick("runs", "Run 2: saved");
    user.pick("runs", "Run 1: not saved");
    user.look("compare-runs");
    user.pick("compare_tabs", "Bars");
    CHECK(user.read("bars") == first);
    user.menu("menu_close");
    user.click("keep");
    user.pick("compare_tabs", "Runs");
    user.confirm("remove_run");
    user.menu("menu_close");
    CHECK_FALSE(user.sees("compare_page"));
}

TEST_CASE("a search for the best conductor names its winner") {
    Researcher user;
    user.choose_little();
    user.type("rounds", "1");
    user.click("search");
    user.click("measure");
    CHECK_THAT(user.read("banner"), says("The search is among"));
    user.click("tick_none");
    user.click("variant");
    user.pick("scheme", "cl-basic");
    user.pick("scheme_exponents", "short");
    user.click("add_variant");
    user.click("operations");
    user.click("operation_encrypt");
    user.click("operation_add");
    user.click("level_112");
    user.click("level_128");
    user.type("message_sizes", "16");
    user.click("measure");
    CHECK_THAT(user.read("banner"), says("exponents=short") && says("112"));
}

TEST_CASE("a cancelled experiment keeps its figures, beside the paper's") {
    Researcher user;
    user.pick("compare_tabs", "Table");
    user.pick("experiment", "Paper: cl-hsm-bicycl");
    user.click("sampling");
    user.type("rounds", "100");
    user.start("measure");
    user.wait_until([&] { return !user.read("measurements").empty() && user.sees("cancel_task"); });
    user.press("Esc");
    CHECK_THAT(user.read("banner"), says("Cancelled"));
    CHECK_THAT(user.read("measurements"), says("cl-hsm|112|keygen|") && says("|311 ms|"));
    CHECK_THAT(user.read("origin"), says("other hardware"));
}

TEST_CASE("loaded runs lie over each other, with their crossovers") {
    Researcher user;
    user.load(crossing_run());
    user.look("compare-bars");
    Run other = crossing_run();
    other.machine.cpu = "Chip B";
    for (Measurement& one : other.measurements) {
        one = steady(one.scheme, one.security, one.message_bits, one.seconds * (one.scheme == "cl-hsm" ? 2.9 : 1.3));
    }
    other.measurements[4].rounds.slowest_seconds *= 1.3;
    user.load(other, "other.json");
    user.look("compare-overlaid-bars");
    user.pick("compare_tabs", "Curves");
    CHECK_THAT(user.read("curves"), says("two or more security levels"));
    user.pick("against", "against the message");
    CHECK_THAT(user.read("curves"), says("cl-hsm (run 1), 256: 1.00 ms") && says("paillier (run 2), 256: 2.60 ms ?") &&
                                        says("Run 2: Chip B") && says("Crossover 2"));
    user.look("compare-curves");
    user.pick("crossing_pair", "Only cl-hsm and paillier (run 1)");
    user.pick("speed", "Rate");
    CHECK_THAT(user.read("curves"),
               says("cl-hsm (run 1), 256: 1,000") && says("overtakes cl-hsm (run 1)") && !says("Crossover 2"));
    CHECK_THAT(user.exported("export_markdown", "table.md"),
               says("| cl-hsm | run 1 | 256 | 1,000 |") && !says("Crossover 2"));
    CHECK(user.exported("export_pdf", "figure.pdf").starts_with("%PDF"));
    CHECK_THAT(user.exported("export_svg", "figure.svg"), says("Operations per second"));
    CHECK(user.exported("export_image", "figure.png").substr(1, 3) == "PNG");

    user.click("load_run", {user.folder.write("bad.json", "{")});
    CHECK_THAT(user.read("banner"), says("bad.json"));
    user.pick("compare_tabs", "Runs (2)");
}

TEST_CASE("My election forgets its rows when their grounds change, and exports its own table") {
    Researcher user;
    user.load(crossing_run());
    user.click("tick_none");
    user.pick("schemes", "ou");
    user.pick("compare_tabs", "My election");
    const std::vector<std::function<void()>> changes = {
        [&] { user.type("projected_voters", "500"); }, [&] { user.type("projected_options", "3"); },
        [&] { user.pick("projected_level", "Level 112"); }, [&] { user.pick("schemes", "ou-multiprime"); }};
    for (const auto& change : changes) {
        user.click("project");
        CHECK_THAT(user.read("projection"), says("ou|"));
        change();
        CHECK(user.read("projection").empty());
        CHECK_FALSE(shown_widget<QWidget>("export_csv").isEnabled());
    }
    user.click("project");
    user.look("compare-projection");
    check_last_column_is_whole("projection");
    CHECK_FALSE(shown_widget<QWidget>("export_pdf").isEnabled());
    CHECK_THAT(user.exported("export_csv", "table.csv"),
               says("Scheme,Election,") && says("\nou,") && !says("paillier"));
    CHECK_THAT(user.exported("export_latex", "table.tex"),
               says("500 voters") && says("not measurements") && says("Cannot hold it"));
}

TEST_CASE("Growth plots every quantity against voters and options") {
    Researcher user;
    user.pick("compare_tabs", "Growth");
    user.click("plot");
    CHECK_THAT(user.read("growth"),
               says("paillier (ciphertexts of a ballot), 100,000,000: 768 B") && says("cl-hsm (public key), 10: "));
    user.look("compare-growth");
    user.pick("swept", "by options");
    for (const std::string quantity :
         {"Public key", "Message space of the key", "Ciphertexts of a ballot", "Ballot with its proof", "Record"}) {
        user.pick("quantity", quantity);
        CHECK_THAT(user.read("growth"), says(quantity + " by the number of options") && says("ou, 1,000: "));
    }
    user.menu("menu_dark");
    user.look("compare-growth-dark");
    user.click("tick_none");
    CHECK_THAT(user.read("growth"), says("Press Plot"));
    user.pick("schemes", "ou");
    user.pick("quantity", "Estimated time");
    CHECK_THAT(user.exported("export_latex", "table.tex"),
               says("Options & Estimated time") && says("not measurements"));
}

TEST_CASE("Standing is whole beside the longest names") {
    Researcher user;
    user.load(paper_run("cl-extended-conductors"));
    user.pick("compare_tabs", "Table");
    CHECK_THAT(user.read("measurements"), says("|14.0 ms|2.00×"));
    user.look("compare-paper-table");
    user.pick("table_part", "Sizes");
    user.look("compare-sizes");
    check_last_column_is_whole("measurements");
}

TEST_CASE("no variant's fields overlap their help") {
    Researcher user;
    user.click("variant");
    for (const CatalogueEntry& entry : catalogue()) {
        CAPTURE(entry.name);
        auto& schemes = shown_widget<QComboBox>("scheme");
        schemes.setCurrentIndex(static_cast<int>(&entry - catalogue().data()));
        user.wait_for_work();
        CHECK(user.sees("add_variant"));
        const QWidget& fields = *shown_widget<QWidget>("add_variant").parentWidget();
        std::vector<QRect> places;
        for (const QWidget* one : fields.findChildren<QWidget*>()) {
            if (one->isVisible() &&
                (one->inherits("QLabel") || one->inherits("QComboBox") || one->inherits("QPushButton"))) {
                const QRect place(one->mapTo(&fields, QPoint()), one->size());
                CHECK(one->height() >= one->heightForWidth(one->width()));
                CHECK(fields.rect().contains(place));
                CHECK(std::ranges::none_of(places, [&](const QRect& other) { return other.intersects(place); }));
                places.push_back(place);
            }
        }
        if (entry.name == "cl-basic") {
            user.look("compare-variant");
        }
    }
}

TEST_CASE("the plot of size against voters", "[screenshots]") {
    Researcher user;
    user.pick("schemes", "elgamal");
    user.pick("schemes", "ou");
    user.pick("schemes", "cl-hsm-compact");
    user.pick("compare_tabs", "Growth");
    user.type("swept_options", "50");
    user.click("plot");
    const std::string picture = user.exported("export_image", "figure.png");
    CHECK_THAT(user.read("growth"), says("cl-hsm-compact (public key)") && !says("elgamal"));
    if (const char* pictures = std::getenv("CIPHERTALLY_PICTURES")) {
        put_contents(std::filesystem::path(pictures) / "size-against-voters.png", picture);
    }
}

} // namespace
} // namespace ciphertally
