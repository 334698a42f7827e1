#include "crypto/arithmetic/wire.hpp"
#include "crypto/classgroup/class_group.hpp"
#include "tests/fuzz/fuzzing.hpp"

using namespace ciphertally;

// The input picks its own discriminant. Small ones make it easy to hit valid forms, with all their awkward cases.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    testing::may_refuse([&] {
        Reader reader({data, size});
        const classgroup::ClassGroup group(-reader.fixed(1 + reader.u8() % 40));
        std::vector<Element> forms;
        while (forms.size() < 40 && reader.rest().size() >= group.encoded_size()) {
            const ByteView bytes = reader.raw(group.encoded_size());
            const std::optional<Element> form = group.decode_many({&bytes, 1}).front();
            if (!form) {
                continue;
            }
            forms.push_back(*form);
            testing::insist(std::ranges::equal(group.encode(*form), bytes));
            testing::insist(group.multiply(*form, group.invert(*form)) == group.identity());
            const Element product = group.multiply(*form, forms.front());
            testing::insist(group.decode_many(std::array{ByteView(group.encode(product))}).front() == product);
        }
    });
    return 0;
}
