#include "tests/elections/verifiers.hpp"

#include "tests/support/catch.hpp"

namespace ciphertally::testing {

Numbers checks_that(const std::string& status, const std::string& json) {
    Numbers numbers;
    for (std::size_t at = json.find("\"number\":"); at != std::string::npos; at = json.find("\"number\":", at + 1)) {
        const std::size_t value = json.find('"', json.find("\"status\":", at) + 9);
        if (json.compare(value + 1, status.size(), status) == 0) {
            numbers.insert(std::stoi(json.substr(at + 9, 4)));
        }
    }
    return numbers;
}

Outcome audit_twice(const Office& office, const std::vector<std::string>& lines, const Arguments& options) {
    office.write("record", joined(lines));
    Arguments python = {PYTHON, (tests_folder() / "verifier/verify.py").string(), "record", "--json"};
    python.insert(python.end(), options.begin(), options.end());
    Process second(python, office.path());
    Outcome ours = office.run("audit record --json --threads 2", options);
    const Outcome theirs = second.wait();
    CAPTURE(ours.out, ours.err, theirs.out, theirs.err);
    CHECK(theirs.status == ours.status);
    CHECK(checks_that("failed", theirs.out) == checks_that("failed", ours.out));
    return ours;
}

void check_is_caught(const Office& office, const Forgery& forgery) {
    CAPTURE(forgery.name, forgery.deviation.version);
    const Outcome outcome = audit_twice(office, Forger(forgery.deviation).lines);
    CAPTURE(outcome.out);
    CHECK(outcome.status == 1);
    CHECK(checks_that("failed", outcome.out) == Numbers{static_cast<int>(forgery.check)});
}

} // namespace ciphertally::testing
