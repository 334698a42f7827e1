#include "app/election/board/ballots/ballot_rules.hpp"
#include "app/election/board/election_file.hpp"
#include "app/election/board/entries/lines.hpp"
#include "app/text/reasons/board.hpp"
#include "tests/support/files.hpp"
#include "tests/support/reasons.hpp"

using namespace ciphertally;
using namespace ciphertally::testing;

TEST_CASE("a hostile line is refused before it is parsed") {
    CHECK_REFUSAL(parse_line(std::string(1'000'000, '['), FormatVersion::one), reason::line_too_deep);
    std::string many = "[";
    for (int i = 0; i < 1'100'000; ++i) {
        many += "{},";
    }
    CHECK_REFUSAL(parse_line(many, FormatVersion::one), reason::line_too_crowded);
    CHECK_ERROR(parse_line(std::string(most_line_bytes + 1, ' '), FormatVersion::one), "32 MiB");
    CHECK_REFUSAL(parse_line(R"({"type":"close","prev":"","ballots":1e400})", FormatVersion::one),
                  reason::line_not_json);
    CHECK_ERROR(parse_line(R"({"type":"close","prev":"","ballots":-1})", FormatVersion::one),
                R"("ballots" does not hold a whole number)");
    CHECK_ERROR(parse_line(R"({"type":"close","prev":"","ballots":99999999999999999999})", FormatVersion::one),
                "whole number");
}

TEST_CASE("an election's format goes from its first line to its plan, its ballots and every line written") {
    const ElectionState state = read_state(BoardLines(tests_folder() / "fixtures/v1/finished.jsonl", no_progress()));
    CHECK(state.version() == FormatVersion::one);
    BoardLines(tests_folder() / "fixtures/v1/finished.jsonl", no_progress()).read({}, [&](const BoardLine& line) {
        const ParsedLine parsed = parse_line(line.text, state.version());
        CHECK(to_line(parsed.entry, parsed.prev, state.version()) == line.text);
        return true;
    });

    // A made-up number shows that none of these falls back on a constant.
    const auto later = static_cast<FormatVersion>(7);
    const ElectionEntry entry{{}, "cl-hsm", 128, state.plan->definition(), state.plan->by_style(), later};
    ElectionState other;
    Findings findings(Findings::Mode::stop);
    other.apply(entry, {}, {}, findings);
    CHECK(other.version() == later);
    CHECK_THROWS_AS(to_line(OpenEntry{}, {}, other.version()), std::logic_error);
    CHECK_REFUSAL(parse_line(to_line(entry, {}, FormatVersion::one), FormatVersion::one), reason::newer_record);

    other.fingerprint = state.fingerprint;
    const Ballot ballot(Writer().raw(bytes_of(contents_of(tests_folder() / "fixtures/v1/waiting.ballot"))).bytes());
    const VoterRow voter{1, 1, ballot.header().style};
    CHECK_FALSE(admission_fault(state, ballot, voter));
    CHECK(admission_fault(other, ballot, voter).value().reason.is(reason::ballot_of_other_format));
    CHECK(BallotHeader{.version = later}.encode().at(3) == 7);
}
