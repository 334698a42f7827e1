#include "app/election/audit/checkpoint.hpp"
#include "app/election/audit/audit.hpp"
#include "tests/fuzz/fuzzing.hpp"

namespace ciphertally::testing {
namespace {

/// One for each start of the record.
std::vector<Checkpoint> make_checkpoints() {
    const ScratchFolder folder;
    const std::string record = contents_of(quick_record());
    std::vector<Checkpoint> checkpoints;
    std::string start;
    for (const std::string_view line : lines_in(record)) {
        start.append(line).append("\n");
        (void)audit(folder.write("start", start), {.checkpoint = CheckpointFile{folder / "checkpoint"}}, no_progress());
        checkpoints.push_back(Checkpoint::decode(bytes_of(contents_of(folder / "checkpoint")), std::nullopt));
    }
    return checkpoints;
}

const std::vector<Checkpoint>& genuine_checkpoints() {
    static const std::vector<Checkpoint> checkpoints = make_checkpoints();
    return checkpoints;
}

Seeds checkpoint_seeds() {
    Seeds seeds;
    for (const Checkpoint& checkpoint : genuine_checkpoints()) {
        const Bytes file = checkpoint.encode(std::nullopt);
        seeds.emplace_back(file.begin(), file.end() - sizeof(Digest));
    }
    return seeds;
}

/// An audit that goes on from a checkpoint may call the record valid only if that has a true past and its true sum.
void try_checkpoint(ByteView input) {
    const Bytes file = with_its_hash(input);
    const auto given = unless_refused([&] { return Checkpoint::decode(file, std::nullopt); });
    if (!given) {
        return;
    }
    const AuditOptions options{.checkpoint = CheckpointFile{file_with(file)}};
    const auto report = unless_refused([&] { return audit(quick_record(), options, no_progress()); });
    const auto is_given = [&](const Checkpoint& genuine) {
        return genuine.entries == given->entries && genuine.board == given->board &&
               (genuine.ballots == 0 || genuine.sum == given->sum);
    };
    insist(!report || report->verdict != Verdict::valid || std::ranges::any_of(genuine_checkpoints(), is_given));
}

const FuzzTarget checkpoint_target("checkpoint", checkpoint_seeds, try_checkpoint);

} // namespace
} // namespace ciphertally::testing
