#include "app/import/definitions/definition_file.hpp"
#include "tests/fuzz/fuzzing.hpp"

namespace ciphertally::testing {
namespace {

/// What is accepted is a possible election, and reads back the same once it is saved.
void try_definition(ByteView input) {
    if (const auto definition = unless_refused([&] { return read_definition(file_with(input)); })) {
        validate(*definition);
        insist(parse_definition(definition_to_json(*definition), "saved") == *definition);
    }
}

const FuzzTarget definition_target("definition", [] { return seeds_in("definition"); }, try_definition);

} // namespace
} // namespace ciphertally::testing
