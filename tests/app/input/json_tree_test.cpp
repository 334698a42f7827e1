#include "app/input/json_tree.hpp"

#include "tests/support/catch.hpp"

using namespace ciphertally;

namespace {

input::JsonValue parsed(const std::string& json) {
    auto source = input::TextSource::from_bytes(json);
    return input::read_json(source);
}

} // namespace

TEST_CASE("bad JSON, such as [1, ], is refused with its line and what stands there") {
    CHECK_ERROR(parsed("[\n  1, ]"), "line 2: this is not valid JSON (it goes wrong at the end of: 1, ])");
    CHECK_ERROR(parsed("{\"a\": 1\n \"b\": 2}"), "line 2: this is not valid JSON (it goes wrong at the end of: \"b\")");
    CHECK_ERROR(parsed("[\"éééééééééééééééééééé\", “a”]"), "at the end of: ééééééééééééé\",)");
    CHECK_ERROR(parsed("[\"a\",\n"), "line 1: this is not valid JSON (the text ends too soon)");
    CHECK_ERROR(parsed("[1e999]"), "the number \"1e999\" is too large");
}
