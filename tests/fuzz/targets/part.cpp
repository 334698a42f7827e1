#include "app/election/audit/audit.hpp"
#include "tests/fuzz/fuzzing.hpp"

namespace ciphertally::testing {
namespace {

const AuditPart& genuine_part() {
    static const AuditPart part = AuditPart::decode(audit(quick_record(), {.shard = Shard()}, no_progress()).part);
    return part;
}

Seeds part_seeds() {
    const Bytes part = genuine_part().encode();
    return {std::string(part.begin(), part.end() - sizeof(Digest))};
}

/// A merge believes what a shard found, but no sum other than the true one may give a valid record.
void try_part(ByteView input) {
    const Bytes file = with_its_hash(input);
    const auto part = unless_refused([&] { return AuditPart::decode(file); });
    if (part && part->board == genuine_part().board) {
        const auto report =
            unless_refused([&] { return audit(quick_record(), {.parts = {file_with(file)}}, no_progress()); });
        insist(!report || report->verdict != Verdict::valid || part->sum == genuine_part().sum);
    }
}

const FuzzTarget part_target("part", part_seeds, try_part);

} // namespace
} // namespace ciphertally::testing
