#include "app/election/audit/shard.hpp"

#include "app/text/numbers.hpp"
#include "app/text/reasons/audit.hpp"

namespace ciphertally {
namespace {

constexpr std::string_view part_magic = "CTPART";
constexpr std::uint8_t part_version = 1;
constexpr std::size_t most_shards = 100'000;

bool is_possible(const Shard& shard) {
    return shard.index >= 1 && shard.index <= shard.count && shard.count <= most_shards;
}

} // namespace

Shard parse_shard(std::string_view text) {
    const auto fraction = parse_fraction(text);
    const Shard shard = fraction ? Shard{fraction->first, fraction->second} : Shard{0, 0};
    require(is_possible(shard), ErrorCode::invalid_input, reason::shard_misspelled);
    return shard;
}

Bytes AuditPart::encode() const {
    Writer writer;
    writer.raw(bytes_of(part_magic)).u8(part_version).raw(board).u32(shard.index).u32(shard.count);
    for (const Findings::Finding& finding : findings) {
        const std::string why = finding.reason ? finding.reason->text() : "";
        writer.u64(finding.failures).u64(finding.position).sized(bytes_of(why)).u8(finding.skipped ? 1 : 0);
    }
    writer.sized(sum);
    return writer.raw(sha256(writer.view())).bytes();
}

AuditPart AuditPart::decode(ByteView bytes) {
    require(text_of(bytes).starts_with(part_magic), ErrorCode::invalid_input, reason::not_a_part);
    Reader reader(bytes.subspan(part_magic.size()));
    require(reader.u8() == part_version, ErrorCode::invalid_input, reason::newer_file);
    AuditPart part{reader.array<32>(), {reader.u32(), reader.u32()}};
    for (Findings::Finding& finding : part.findings) {
        finding.failures = reader.u64();
        finding.position = reader.u64();
        finding.reason = reason::verbatim(text_of(reader.sized()));
        finding.skipped = reader.u8() != 0;
    }
    part.sum = Writer().raw(reader.sized()).bytes();
    require(is_possible(part.shard) && std::ranges::equal(part.encode(), bytes), ErrorCode::invalid_input,
            reason::part_damaged);
    return part;
}

std::vector<AuditPart> read_parts(std::span<const Path> files) {
    std::vector<AuditPart> parts;
    std::map<std::size_t, Path> seen;
    for (const Path& file : files) {
        const AuditPart& part =
            parts.emplace_back(naming_file(file, [&] { return AuditPart::decode(read_file(file, most_line_bytes)); }));
        if (part.board != parts.front().board || part.shard.count != parts.front().shard.count) {
            reject(reason::about(file.string(), reason::part_of_other_audit(files.front().string())));
        }
        if (const auto [earlier, is_new] = seen.try_emplace(part.shard.index, file); !is_new) {
            reject(reason::about(file.string(),
                                 reason::part_repeated(part.shard.index, part.shard.count, earlier->second.string())));
        }
    }
    for (std::size_t index = 1; !parts.empty() && index <= parts.front().shard.count; ++index) {
        if (!seen.contains(index)) {
            reject(reason::part_missing(index, parts.front().shard.count));
        }
    }
    return parts;
}

} // namespace ciphertally
