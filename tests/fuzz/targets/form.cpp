#include "crypto/arithmetic/wire.hpp"
#include "crypto/classgroup/class_group.hpp"
#include "tests/fuzz/fuzzing.hpp"

namespace ciphertally::testing {
namespace {

/// The input picks its own discriminant. Small ones make it easy to hit valid forms, with all their awkward cases.
void try_form(ByteView input) {
    may_refuse([&] {
        Reader reader(input);
        const classgroup::ClassGroup group(-reader.fixed(1 + reader.u8() % 40));
        std::vector<Element> forms;
        while (forms.size() < 40 && reader.rest().size() >= group.encoded_size()) {
            const ByteView bytes = reader.raw(group.encoded_size());
            const std::optional<Element> form = group.decode_many({&bytes, 1}).front();
            if (!form) {
                continue;
            }
            forms.push_back(*form);
            insist(std::ranges::equal(group.encode(*form), bytes));
            insist(group.multiply(*form, group.invert(*form)) == group.identity());
            const Element product = group.multiply(*form, forms.front());
            insist(group.decode_many(std::array{ByteView(group.encode(product))}).front() == product);
        }
    });
}

const FuzzTarget form_target("form", [] { return Seeds(); }, try_form);

} // namespace
} // namespace ciphertally::testing
