#include "app/text/names.hpp"
#include "app/text/words.hpp"
#include "storage/files.hpp"
#include "tests/support/reasons.hpp"

using namespace ciphertally;
using namespace ciphertally::testing;

namespace {

constexpr Reason<5> sample = "of {} or {:bare}: {:ballot} for {:quoted} from {:trustee}";

} // namespace

TEST_CASE("names are cleaned and folded") {
    CHECK(clean_name("\u00A0 Zoe\u0308  B\t") == "Zoë  B");
    CHECK_ERROR(clean_name("Zo\xEB"), "UTF-8");
    CHECK(folded_name(" ZOE\u0308 \u00A0Strauß") == folded_name("zoë strauss"));
    CHECK(folded_name("O’Neil – Ｂ") == folded_name("o'neil - b"));
    CHECK(folded_name("Zoe") != folded_name("Zoë"));
}

TEST_CASE("names stay text in terminals, spreadsheets and pages") {
    CHECK(printable("é\x1B[2J\n\xFF\xE2\x80\xAE\xE2\x80\xAC\xC2\x9B") == R"(é\x1b[2J\x0a\xff\u202e\u202c\u009b)");
    CHECK(display_width("e\u0301山田") == 5);
    CHECK(csv_cell("Ada B") == "Ada B");
    CHECK(csv_cell("x;=3+3") == R"("x;=3+3")");
    CHECK(next_csv_cell("Ada; B") == R"(,"Ada; B")");
    CHECK(next_csv_cell("=x;=3\t @a\n\"-1;") == ",\"'=x;'=3\t' @a\n'\"\"-1;\"");
    CHECK(csv_cell("A, \"B\"") == R"("A, ""B""")");
    CHECK(csv_cell("=SUM(1,2)") == "\"'=SUM(1,2)\"");
    for (const std::string formula : {"+1", "-1", "@x", " =1"}) {
        CHECK(csv_cell(formula) == "'" + formula);
    }
    CHECK(csv_cell("\tx") == "\"'\tx\"");
    CHECK(html_escaped("<b a='\"'>R&D") == "&lt;b a=&#39;&quot;&#39;&gt;R&amp;D");
}

TEST_CASE("a message words each argument in its style, and a user's braces stay text") {
    CHECK(sample(1234, 1234, 1, "{}\x1b", std::vector<std::size_t>{1, 3, 4}).sentence() ==
          "Of 1,234 or 1234: 1 ballot for \"{}\\x1b\" from trustees 1, 3 and 4.");
    const Message hash = reason::about("head", Digest{});
    CHECK(hash.sentence() == "Head: " + std::string(64, '0'));
    CHECK(hash.text([](const Digest&) { return std::string("#"); }) == "head: #");
}

TEST_CASE("a refusal keeps its reason through the names of files") {
    const Message named =
        refusal_of([] { naming_file("a", [] { naming_file("a", [] { refuse(reason::newer_file()); }); }); });
    CHECK((named.is(reason::about) && named.gives(reason::newer_file) && !named.gives(sample)));
    CHECK(named.text() == "a: " + reason::newer_file().text());
}
