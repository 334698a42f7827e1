#include "app/text/moments.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/seeded_random.hpp"

#include <cstdlib>
#include <ctime>

using namespace ciphertally;
using namespace ciphertally::testing;

namespace {

/// Zones are given by their rules, so that the tests need no database of them.
class InZone {
public:
    explicit InZone(const char* rule) { use(rule); }
    InZone(const InZone&) = delete;
    InZone& operator=(const InZone&) = delete;
    ~InZone() { use("UTC0"); }

private:
    static void use(const char* rule) {
        setenv("TZ", rule, 1);
        tzset();
    }
};

constexpr const char* berlin = "CET-1CEST,M3.5.0,M10.5.0/3";
constexpr const char* lord_howe = "<+1030>-10:30<+11>-11,M10.1.0,M4.1.0";

} // namespace

TEST_CASE("a moment is shown in this machine's zone, and means the same in every other") {
    const Moment moment(std::chrono::seconds(1'803'927'600));
    SeededRandom random;
    for (const auto& [rule, shown] : {std::pair("UTC0", "1 March 2027, 19:00 (UTC)"),
                                      {berlin, "1 March 2027, 20:00 (UTC+01:00)"},
                                      {"NST3:30", "1 March 2027, 15:30 (UTC-03:30)"},
                                      {lord_howe, "2 March 2027, 06:00 (UTC+11:00)"}}) {
        const InZone zone(rule);
        CHECK(moment_text(moment) == shown);
        for (const char* text : {"2027-03-01T20:00:00+01:00", "2027-03-01 19:00Z", "2027-03-02T00:45:00.250+0545"}) {
            CHECK((parse_moment(text) == moment));
        }
        for (int trial = 0; trial < 200; ++trial) {
            const Moment any(std::chrono::seconds(random.index(std::size_t{1} << 33U)));
            CHECK((parse_moment(moment_stamp(any)) == any));
        }
    }
}

TEST_CASE("a time without an offset is local, and one that does not exist is refused") {
    {
        const InZone zone(lord_howe);
        CHECK_FALSE(parse_moment("2027-10-03 02:15").has_value());
    }
    const InZone zone(berlin);
    CHECK(moment_stamp(parse_moment("2027-07-01 20:00").value()) == "2027-07-01T20:00:00+02:00");
    for (const char* text : {"2027-03-28 02:30", "2027-02-29 12:00", "2027-03-01 24:00", "2027-03-01 12:00:61",
                             "2027-03-01", "2027-03-01 12:00+25:00", "2027-03-01 8:00 pm", "01-03-27 12:00",
                             "1969-12-31 12:00", "9999-12-31 23:59-01:00", ""}) {
        CAPTURE(text);
        CHECK_FALSE(parse_moment(text).has_value());
    }
}
