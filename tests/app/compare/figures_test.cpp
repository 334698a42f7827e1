#include "app/compare/figures/run_figures.hpp"
#include "app/compare/figures/tables.hpp"
#include "app/text/reasons/comparison.hpp"
#include "tests/app/compare/made_up_runs.hpp"
#include "tests/support/catch.hpp"

namespace ciphertally {
namespace {

using namespace testing;

Figure curves(const std::vector<Run>& runs, Against against, Speed speed = Speed::time) {
    return curves_of(runs, Operation::encrypt, speed, against);
}

std::vector<std::string> series_names(const Figure& figure) {
    std::vector<std::string> names(figure.series.size());
    std::ranges::transform(figure.series, names.begin(),
                           [&](const Series& series) { return full_name(figure, series); });
    return names;
}

TEST_CASE("A curve never joins points that differ in more than its axis") {
    const Run apart = run_of({steady("ou", 112, 64, 1), steady("ou", 128, 256, 2)});
    CHECK(curves({apart}, Against::message_bits).notes.front().is(reason::needs_two_sizes));
    CHECK(curves({apart}, Against::security).notes.front().is(reason::needs_two_levels));
    CHECK(
        curves({run_of({steady("ou", 112, 64, 1)}), run_of({steady("ou", 128, 64, 2)}, "Chip B", 2)}, Against::security)
            .series.empty());

    const Figure figure =
        curves({run_of({steady("ou", 112, 64, 1), steady("ou", 112, 128, 2), steady("ou", 128, 256, 3)})},
               Against::message_bits);
    CHECK(series_names(figure) == std::vector<std::string>{"ou · level 112", "ou · level 128"});
    CHECK(figure.series[0].data.size() == 2);
}

TEST_CASE("A message size never reads as a level") {
    const std::vector runs = {run_of({steady("ou", 128, 256, 1), steady("ou", 256, 128, 2)})};
    CHECK(bars_of(runs, Operation::encrypt, Speed::rate).rows ==
          std::vector<std::string>{"ou · level 128, messages of 256 bits", "ou · level 256, messages of 128 bits"});
    CHECK_THAT(to_markdown(times_table(runs)), says("| Level | Operation | Message bits |"));
}

TEST_CASE("A crossover lies where the lines meet, and names the winner") {
    const Speed speed = GENERATE(Speed::time, Speed::rate);
    Run run = crossing_run();
    const Figure figure = curves({run}, Against::message_bits, speed);
    REQUIRE(figure.crossovers.size() == 1);
    // On a linear axis, 1 to 4 ms passes 2 ms a third of the way, and 1,000 to 250 a second passes 500 two thirds.
    CHECK(std::abs(figure.crossovers[0].x - 256 * std::pow(4, speed == Speed::time ? 1.0 / 3 : 2.0 / 3)) < 1e-6);
    CHECK(caption_of(figure).front().text() == "crossover 1: paillier overtakes cl-hsm between 256 and 1,024");

    run.measurements[1].high_seconds = 0.00195;
    CHECK(curves({run}, Against::message_bits, speed).crossovers.at(0).is_uncertain);
}

TEST_CASE("Curves that touch, or belong to other levels, do not cross") {
    Run run = crossing_run();
    run.measurements[1] = steady("cl-hsm", 128, 256, 0.002);
    CHECK(std::abs(curves({run}, Against::message_bits).crossovers.at(0).x - 256) < 1e-6);
    run.measurements[2] = steady("cl-hsm", 128, 1024, 0.001);
    CHECK(curves({run}, Against::message_bits).crossovers.empty());

    run = crossing_run();
    std::ranges::for_each(std::span(run.measurements).first(3), [](Measurement& one) { one.security = 192; });
    CHECK(curves({run}, Against::message_bits).crossovers.empty());
}

TEST_CASE("Runs share their rows, and each names its machine and version") {
    const std::vector runs = {run_of({steady("ou", 128, 64, 1)}), run_of({steady("ou", 128, 64, 2)}, "Chip B", 2)};
    const Figure figure = bars_of(runs, Operation::encrypt, Speed::time);
    CHECK(figure.rows == std::vector<std::string>{"ou"});
    CHECK(series_names(figure) == std::vector<std::string>{"ou (run 1)", "ou (run 2)"});
    for (const Messages& notes : {figure.notes, times_table(runs).notes}) {
        CHECK_THAT(paragraph_of(notes), says("Run 1: Chip A (avx2), 2 threads, CipherTally 1.0.1") &&
                                            says("Run 2: Chip B (avx2), 2 threads, CipherTally 1.0.2"));
    }
}

TEST_CASE("A paper's chart and table have the published figure and the ratio") {
    const std::vector runs = {paper_run("cl-hsm-bicycl")};
    const Figure figure = curves_of(runs, Operation::encrypt_one, Speed::time, Against::security);
    CHECK(figure.sources == std::vector<std::string>{"measured", "published in cl-hsm-bicycl"});
    CHECK(figure.series.at(0).name == "cl-hsm · messages of 223 to 255 bits");
    CHECK(figure.series.at(0).data.at(1).ratio == 2);
    CHECK(figure.series.at(1).data.at(1).y == 7.68 * 1e-3);
    CHECK_THAT(to_latex(times_table(runs)), says("& 3.84 ms & 7.68 ms & 2.00× &") && says("i7-8665U"));
}

TEST_CASE("Every value of a figure lies on its axis, among distinct ticks") {
    for (const double low : {1e-15, 3e-7, 0.2, 1.0, 999.0}) {
        for (const double factor : {1.0, 1.01, 24.0, 26.0, 1e5, 1e12}) {
            for (const Speed speed : {Speed::time, Speed::rate}) {
                CAPTURE(low, factor);
                const Figure figure = curves({run_of({steady("ou", 128, 8, low), steady("ou", 128, 9, low * factor)})},
                                             Against::message_bits, speed);
                for (const Datum& datum : figure.series.at(0).data) {
                    CHECK((figure.y.share_of(datum.low) > 0 && figure.y.share_of(datum.high) < 1));
                    CHECK((figure.x.share_of(datum.x) > 0 && figure.x.share_of(datum.x) < 1));
                }
                CHECK(figure.y.ticks.size() >= 3);
                CHECK(std::ranges::adjacent_find(figure.y.ticks, {}, [&](double tick) {
                          return figure.y.tick_text(tick);
                      }) == figure.y.ticks.end());
            }
        }
    }
}

TEST_CASE("Text stays text in LaTeX, Markdown and CSV") {
    const FigureTable table{hostile_name,
                            {hostile_name, "n"},
                            {{{"[" + hostile_name + "\n--"}, time_cell(0.5)}, {{"=1"}, {}}},
                            {reason::verbatim(hostile_name)}};
    const auto count_in = [](const std::string& text, std::string_view part) {
        std::size_t count = 0;
        for (std::size_t at = text.find(part); at != std::string::npos; at = text.find(part, at + 1)) {
            ++count;
        }
        return count;
    };
    const std::string latex =
        R"(\textless{}b\textgreater{}\&amp;\textbackslash{}input\{x\}\textbar{}{*}a\_b{*} \$\%1 \#{[}x{]}(y))";
    CHECK(count_in(to_latex(table), latex) == 4);
    CHECK_THAT(to_latex(table), says("{lr}") && says("    {[}" + latex + "\\textbackslash{}x0a-{}- & 500 ms \\\\\n"));
    CHECK(count_in(to_markdown(table), R"(\<b\>\&amp;\\input{x}\|\*a\_b\* \$%1 \#\[x\](y))") == 4);
    CHECK_THAT(to_markdown(table), says("\n| --- | ---: |\n"));
    CHECK_THAT(to_csv(table), says(",0.5\n'=1,\n"));
}

} // namespace
} // namespace ciphertally
