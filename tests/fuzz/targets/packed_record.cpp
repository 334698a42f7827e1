#include "storage/record.hpp"
#include "tests/fuzz/fuzzing.hpp"

namespace ciphertally::testing {
namespace {

/// Lines come in order, and from within the length that was checked first.
void try_packed_record(ByteView input) {
    may_refuse([&] {
        const BoardLines lines(file_with(input), no_progress());
        std::uint64_t read = 0;
        lines.read("Unpacking", [&](const BoardLine& line) {
            insist(line.position == ++read && line.offset + line.text.size() <= lines.extent());
            return true;
        });
    });
}

const FuzzTarget packed_record_target("packed_record", [] { return seeds_in("packed_record"); }, try_packed_record);

} // namespace
} // namespace ciphertally::testing
