#include "app/import/rolls/roll_file.hpp"
#include "app/model/limits.hpp"
#include "tests/fuzz/fuzzing.hpp"

namespace ciphertally::testing {
namespace {

Definition definition_with_styles(bool has_styles) {
    Definition definition{.title = "Board", .contests = {{.name = "Chair", .options = {"Ada", "Chen"}}}};
    if (has_styles) {
        definition.styles = {{"members", {0}}, {"guests", {0}}};
    }
    return definition;
}

void try_roll(ByteView input) {
    const Definition definition = definition_with_styles(text_of(input).find("guests") != std::string_view::npos);
    const auto roll = unless_refused([&] { return read_roll(file_with(input), definition); });
    if (!roll) {
        return;
    }
    std::uint64_t weight = 0;
    for (const Voter& voter : *roll) {
        insist(!voter.name.empty() && voter.style < style_count(definition));
        insist(voter.weight >= 1 && voter.weight <= limits::total_weight - weight);
        weight += voter.weight;
    }
    insist(weight > 0);
}

const FuzzTarget roll_target("roll", [] { return seeds_in("roll"); }, try_roll);

} // namespace
} // namespace ciphertally::testing
