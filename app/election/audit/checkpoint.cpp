#include "app/election/audit/checkpoint.hpp"

#include "app/text/reasons/audit.hpp"
#include "crypto/arithmetic/transcript.hpp"
#include "crypto/arithmetic/wire.hpp"
#include "storage/new_file.hpp"
#include "storage/record.hpp"

namespace ciphertally {
namespace {

constexpr std::string_view checkpoint_magic = "CTCHECKPOINT";
constexpr std::uint8_t checkpoint_version = 1;

} // namespace

Bytes Checkpoint::encode(const std::optional<SigningKey>& owner) const {
    Writer writer;
    writer.raw(bytes_of(checkpoint_magic)).u8(checkpoint_version).raw(election).u64(entries).raw(board).u64(ballots);
    writer.u8(rigour == Rigour::exact ? 1 : 0).sized(sum);
    // Ed25519 signs the same bytes in the same way, so its owner can check a checkpoint by writing it again.
    writer.raw(owner ? owner->sign(Transcript("checkpoint").absorb("contents", writer.view()).draw_digest("signed"))
                     : Signature());
    return writer.raw(sha256(writer.view())).bytes();
}

Checkpoint Checkpoint::decode(ByteView bytes, const std::optional<SigningKey>& owner) {
    require(text_of(bytes).starts_with(checkpoint_magic), ErrorCode::invalid_input, reason::not_a_checkpoint);
    require(ends_in_its_hash(bytes), ErrorCode::invalid_input, reason::checkpoint_damaged);
    Reader reader(bytes.subspan(checkpoint_magic.size()));
    require(reader.u8() == checkpoint_version, ErrorCode::invalid_input, reason::checkpoint_of_other_version);
    Checkpoint checkpoint{reader.array<32>(), reader.u64(), reader.array<32>(), reader.u64(),
                          reader.u8() == 1 ? Rigour::exact : Rigour::batched};
    checkpoint.sum = Writer().raw(reader.sized()).bytes();
    require(std::ranges::equal(checkpoint.encode(owner), bytes), ErrorCode::invalid_input,
            owner ? reason::checkpoint_not_yours : reason::checkpoint_of_a_trustee);
    return checkpoint;
}

std::optional<Checkpoint> read_checkpoint(const AuditOptions& options) {
    if (!options.checkpoint) {
        return std::nullopt;
    }
    const Path& file = options.checkpoint->path;
    require_writable(file, Overwrite::allow);
    if (std::error_code unknown; !std::filesystem::exists(file, unknown)) {
        return std::nullopt;
    }
    return naming_file(file, [&] {
        Checkpoint checkpoint = Checkpoint::decode(read_file(file, most_line_bytes), options.checkpoint->owner);
        require(options.rigour != Rigour::exact || checkpoint.rigour == Rigour::exact, ErrorCode::invalid_input,
                reason::checkpoint_not_exact);
        return checkpoint;
    });
}

} // namespace ciphertally
