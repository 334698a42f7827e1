#include "app/election/voting/choices.hpp"
#include "app/text/reasons/voting.hpp"
#include "tests/support/reasons.hpp"

using namespace ciphertally;
using namespace ciphertally::testing;

TEST_CASE("choices are matched to names as people type them") {
    Definition definition{"t", false, {{"Chair", {"Ada", "Björn", "a=b"}}, {"x=y", {"Park", "park"}, 0, 10, 10}}};
    const auto marks = [&](const std::vector<std::string>& choices) { return marks_from(definition, choices); };
    CHECK(marks({"chair= BJO\xcc\x88RN", "x=y=park=7"}) == Marks{{0, 1, 0}, {0, 7}});
    CHECK(marks({"Chair=a=b"}) == Marks{{0, 0, 1}, {}});
    CHECK_ERROR(marks({"Chair=Zoe"}), R"(which has "Ada", "Björn" and "a=b")");
    CHECK_ERROR(marks({"Treasurer=Ada"}), R"(which has "Chair")");
    CHECK_REFUSAL(marks({"x=y=PARK"}), reason::unknown_option);
    CHECK_REFUSAL(marks({"x=y=Park=-1"}), reason::mark_not_a_number);
    CHECK_REFUSAL(marks({"Chair=Ada", "Chair=ada"}), reason::chosen_twice);
}
