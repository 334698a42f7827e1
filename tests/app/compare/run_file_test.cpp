#include "app/compare/run.hpp"
#include "app/text/numbers.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"

namespace ciphertally {
namespace {

using testing::says;

/// As format 1 wrote it. Every later version must read it.
const std::string first_format = R"({"format": "ciphertally-comparison", "format_version": 1, "paper": "cl-hsm-bicycl",
"cpu": "=Chip, \"fast\"", "vector_level": "avx2", "version": "1.0.0", "date": "2027-01-31T09:30:00Z",
"measurements": [
  {"scheme": "cl-hsm,power=2", "security": 112, "operation": "encrypt-one", "message_bits": 223, "options": 3,
   "voters": 100, "threads": 2, "seconds": 0.25, "low_seconds": 0.1, "high_seconds": 0.3333333333333333, "samples": 9,
   "batch": 4, "table_seconds": 1.5e-05, "table_bytes": 5000000000, "key_bytes": 180, "ciphertext_bytes": 340,
   "ballot_bytes": 1200, "fit_for_elections": false, "trusts_key_maker": true, "standing": "Modulo n².",
   "published_source": "Table 3", "published_seconds": 0.00439, "published_table_seconds": 7,
   "published_ciphertext_bits": 2694}],
"omissions": [{"scheme": "ou", "security": 128, "operation": "compose", "message_bits": 0, "reason": "no forms"}]})";

Run read_text(const std::string& text) {
    return read_run(testing::ScratchFolder().write("run.json", text));
}

Run read_altered(const std::string& from, const std::string& to) {
    return read_text(std::string(first_format).replace(first_format.find(from), from.size(), to));
}

TEST_CASE("A run survives saving, and so do its measurements alone") {
    const Run original = read_text(first_format);
    const Run saved = read_text(to_saved_run(original));
    for (const Run& run : {saved, read_text(measurements_to_json({&original, 1}))}) {
        CHECK(run.machine == Machine{"=Chip, \"fast\"", "avx2", "1.0.0", "2027-01-31T09:30:00Z"});
        CHECK(run.paper == "cl-hsm-bicycl");
        REQUIRE(run.measurements.size() == 1);
        const Measurement& one = run.measurements[0];
        CHECK(one.operation == Operation::encrypt_one);
        CHECK(one.high_seconds == 1.0 / 3);
        CHECK(one.table_bytes == 5'000'000'000);
        CHECK(one.standing.explanation == "Modulo n².");
        CHECK(one.published == Published{"Table 3", 0.00439, 7, 2694});
        CHECK(to_csv({&run, 1}) == to_csv({&original, 1}));
    }
    CHECK(saved.omissions.at(0).reason == "no forms");
    CHECK(read_text(to_saved_run(Run{})).measurements.empty());
}

TEST_CASE("The saved runs of every format open") {
    const auto fixture = [](const char* name) {
        return read_run(testing::tests_folder() / "fixtures/comparisons" / name);
    };
    const Run first = fixture("format-1.json");
    const Run second = fixture("format-2.json");
    for (const Run& run : {first, second}) {
        CHECK(run.measurements.size() == 4);
        CHECK(run.omissions.size() == 4);
        CHECK(to_saved_run(read_text(to_saved_run(run))) == to_saved_run(run));
    }
    CHECK(first.measurements[0].rounds.count == 1);
    CHECK(second.measurements[0].rounds.count == 3);
    CHECK(second.measurements[0].rounds.span_seconds > 0);
    CHECK_ERROR(read_text(measurements_to_json(std::vector{first, second})), "belongs to another run");
}

TEST_CASE("CSV and JSON name the rate, the machine and the authors' hardware") {
    const Run run = read_text(first_format);
    CHECK_THAT(measurements_to_json({&run, 1}), says(R"("per_second": 4,)") && says("i7-8665U"));
    CHECK(to_csv({&run, 1}).starts_with("scheme,security,operation,message_bits,per_second,"));
    CHECK_THAT(to_csv({&run, 1}),
               says("\n\"cl-hsm,power=2\",112,encrypt-one,223,4,") && says(R"("'=Chip, ""fast""",avx2)"));
}

TEST_CASE("Omissions are grouped by scheme, level and reason") {
    const std::vector<Omission> omissions = {{"ou", 128, Operation::add, 4000, "too long"},
                                             {"ou", 128, Operation::compose, 8, "no forms"},
                                             {"ou", 128, Operation::encrypt, 4000, "too long"},
                                             {"ou", 128, Operation::compose, 16, "no forms"},
                                             {"ou", 192, Operation::compose, 8, "no forms"}};
    const std::vector<OmissionGroup> groups = grouped(omissions);
    REQUIRE(groups.size() == 3);
    CHECK(groups[0].operations == std::vector{Operation::add, Operation::encrypt});
    CHECK(groups[1].operations == std::vector{Operation::compose});
    CHECK(groups[2].first.security == 192);
}

TEST_CASE("A bad file is refused with the place and the cause") {
    CHECK_ERROR(read_run(testing::ScratchFolder() / "absent.json"), "absent.json");
    CHECK_ERROR(read_text(first_format.substr(0, 300)), "run.json");
    for (const char* other : {"{}", "[]", "[1]", "7", R"({"title": "An election"})"}) {
        CHECK_ERROR(read_text(other), "not a saved comparison");
    }
    CHECK_ERROR(read_altered(R"("format_version": 1)", R"("format_version": 3)"), "saved in format 3");
    CHECK_ERROR(read_altered(R"("threads": 2,)", ""), R"(line 4: "threads" is missing)");
    CHECK_ERROR(read_altered(R"("samples": 9)", R"("samples": -9)"), R"(line 5: "samples" must be a whole number)");
    CHECK_ERROR(read_altered("0.25", R"("soon")"), R"("seconds" must be a number)");
    CHECK_ERROR(read_altered("0.25", "0"), "must be above 0");
    CHECK_ERROR(read_altered("0.00439", "1e300"), "not a possible time");
    CHECK_ERROR(
        read_altered(
            R"("batch": 4,)",
            R"("batch": 4, "rounds": 2, "fastest_round_seconds": 2, "slowest_round_seconds": 1, "span_seconds": 3,)"),
        "in that order");
    CHECK_ERROR(read_altered("encrypt-one", "sign"), "no operation");
    CHECK_ERROR(read_altered("cl-hsm-bicycl", "rsa"), "no paper");
}

TEST_CASE("Figures read well at the edges of their units") {
    CHECK(duration_text(8.5e-7) == "850 ns");
    CHECK(duration_text(0.0009996) == "1.00 ms");
    CHECK(duration_text(0.009996) == "10.0 ms");
    CHECK(duration_text(119) == "119 s");
    CHECK(duration_text(7200) == "2.00 h");
    CHECK(size_text(999) == "999 B");
    CHECK(size_text(999'600) == "1.00 MB");
    CHECK(number_text(0.03125001) == "0.0313");
    CHECK(number_text(1'249'999.7) == "1,250,000");
}

} // namespace
} // namespace ciphertally
