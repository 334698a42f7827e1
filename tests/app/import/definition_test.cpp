#include "app/model/definition.hpp"

#include "app/import/definitions/definition_file.hpp"
#include "app/text/escaping.hpp"
#include "app/text/names.hpp"
#include "tests/support/catch.hpp"

using namespace ciphertally;

namespace {

Definition with_contest(const std::string& members, const std::string& after = "") {
    return parse_definition(R"({"title": "T", "contests": [{"name": "Chair", )" + members + "}]" + after + "}",
                            "e.json");
}

Definition with_rules(const std::string& rules) {
    return with_contest(R"("options": ["Ada", "Bo"], )" + rules);
}

Definition with_styles(const std::string& styles) {
    return with_contest(R"("options": ["Ada"]}, {"name": "Budget", "options": ["Park"])", R"(, "styles": )" + styles);
}

} // namespace

TEST_CASE("a definition gets its defaults, clean names and the file's order of styles") {
    const Definition definition = parse_definition(R"({"title": " Board ", "revote": true, "contests": [
        {"name": "Chair", "options": ["Ada", "Bjo\u0308rn \"B\""], "min": 1.0, "blank": true},
        {"name": "Budget", "options": ["Library", "Park"], "max": 1e1, "mark": 10, "seats": 2}],
        "styles": {"members": ["Budget", "Chair"], "guests": ["Budget"]}})",
                                                   "e.json");
    const Definition expected{
        "Board",
        true,
        {{"Chair", {"Ada", "Björn \"B\""}, 1, 1, 1, true, 1}, {"Budget", {"Library", "Park"}, 0, 10, 10, false, 2}},
        {{"members", {0, 1}}, {"guests", {1}}}};
    CHECK(definition == expected);
    CHECK(parse_definition(definition_to_json(definition), "again") == expected);
    const Definition plain = with_rules(R"("blank": true)");
    CHECK(parse_definition(definition_to_json(plain), "again") == plain);
}

TEST_CASE("a faulty definition is refused with the file, the place and the cause") {
    CHECK_ERROR(with_rules("\n\"maxx\": 1"), "e.json: line 2: contest 1 has the unknown key \"maxx\"");
    CHECK_ERROR(with_rules(R"("max": 1, "max": 2)"), "the key \"max\" appears twice");
    CHECK_ERROR(with_rules(R"("max": "2")"), "\"max\" of contest \"Chair\" must be a whole number");
    CHECK_ERROR(with_rules(R"("max": -1)"), "not -1");
    CHECK_ERROR(with_rules(R"("max": 1.5)"), "not 1.5");
    CHECK_ERROR(with_rules(R"("max": 4294967297)"), "up to 1,073,741,824");
    CHECK_ERROR(with_rules(R"("max": 1e999)"), "not valid JSON");
    CHECK_ERROR(with_rules(R"("max": 0)"), "max is 0");
    CHECK_ERROR(with_rules(R"("mark": 0)"), "mark is 0");
    CHECK_ERROR(with_rules(R"("blank": 1)"), "true or false");
    CHECK_ERROR(with_rules(R"("min": 2)"), "contest \"Chair\": min (2) is above max (1)");
    CHECK_ERROR(with_rules(R"("min": 3, "max": 3)"), "min (3) is above the 2");
    CHECK_ERROR(with_rules(R"("seats": 3)"), "seats is 3");
    CHECK_ERROR(with_rules("\n\n"), "line 3: this is not valid JSON");
    CHECK_ERROR(with_contest(R"("max": 1)"), "has no \"options\"");
    CHECK_ERROR(with_contest(R"("options": [])"), "no options");
    CHECK_ERROR(with_contest(R"("options": ["A", " "])"), "the name of option 2 is empty");
    CHECK_ERROR(with_contest(R"("options": ["\u00e9", "e\u0301 "])"), "two options are named \"é\"");
    CHECK_ERROR(with_contest(R"("options": [")" + std::string(1001, 'a') + "\"]"), "longer than 1,000 bytes");
    CHECK_ERROR(with_styles(R"({"a": ["Chair", "Mayor"]})"), "\"Mayor\", which is not a contest");
    CHECK_ERROR(with_styles(R"({"a": ["Chair", "Chair"]})"), "lists \"Chair\" twice");
    CHECK_ERROR(with_styles(R"({"a": []})"), "style \"a\" has no contests");
    CHECK_ERROR(with_styles(R"({"a": ["Chair"]})"), "contest \"Budget\" is in no style");
    CHECK_ERROR(with_styles(R"({"a": ["Chair"], "a ": ["Budget"]})"), "two styles are named");
    CHECK_ERROR(parse_definition(std::string(100'000, '['), "e.json"), "nested more than 32 deep");
    CHECK_ERROR(parse_definition("", "e.json"), "empty");
}

TEST_CASE("a definition holds a bounded number of values, beside its styles") {
    std::string contests;
    std::string names;
    for (int i = 0; i < 1000; ++i) {
        const std::string name = '"' + std::to_string(i) + '"';
        contests += (i > 0 ? "," : "") + (R"({"options": ["a"], "name": )" + name) + "}";
        names += (i > 0 ? "," : "") + name;
    }
    std::string styles = R"("0": [)" + names + "]";
    for (int i = 1; i < 510; ++i) {
        styles += ",\"" + std::to_string(i) + "\": [" + names + "]";
    }
    const std::string start = R"({"title": "T", "contests": [)" + contests + "], ";
    CHECK(parse_definition(start + R"("styles": {)" + styles + "}}", "d").styles.size() == 510);
    CHECK_ERROR(parse_definition(start + R"("other": {)" + styles + "}}", "d"), "more than 500,000 JSON values");
    CHECK_ERROR(parse_definition(start + R"("styles": {"a": [], "a": []}})", "d"),
                "line 1: two styles are named \"a\"");
}
