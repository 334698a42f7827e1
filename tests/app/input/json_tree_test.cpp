#include "app/input/json_tree.hpp"

#include "tests/support/catch.hpp"

using namespace ciphertally;

namespace {

input::JsonValue parsed(const std::string& json) {
    auto source = input::TextSource::from_bytes(json);
    return input::read_json(source);
}

} // namespace

TEST_CASE("bad JSON, such as [1, ], is refused with its line and its cause") {
    CHECK_ERROR(parsed("[\n  1, ]"), "line 2: this is not valid JSON (unexpected ']'");
    CHECK_ERROR(parsed("{\"a\": 1\n \"b\": 2}"), "line 2: this is not valid JSON (unexpected string literal");
    CHECK_ERROR(parsed("[\"a\",\n"), "line 1: this is not valid JSON (unexpected end of input");
    CHECK_ERROR(parsed("[1e999]"), "(number overflow");
}
