#include "app/election/audit/shard.hpp"

#include "app/text/numbers.hpp"
#include "app/text/reasons/audit.hpp"
#include "crypto/arithmetic/wire.hpp"
#include "storage/record.hpp"

namespace ciphertally {
namespace {

constexpr std::string_view part_magic = "CTPART";
constexpr std::uint8_t part_version = 2;
constexpr std::size_t most_shards = 100'000;

bool is_possible(const Shard& shard) {
    return shard.index >= 1 && shard.index <= shard.count && shard.count <= most_shards;
}

/// Version 1 has only the first fault of each check, and an empty one for a check without.
Findings::Finding read_finding(Reader& reader, std::uint8_t version) {
    Findings::Finding finding{reader.u64()};
    const std::size_t listed = version == 1 ? 1 : reader.u32();
    for (std::size_t i = 0; i < listed; ++i) {
        const std::uint64_t position = reader.u64();
        const Message why = reason::verbatim(text_of(reader.sized()));
        if (i < finding.failures) {
            finding.listed.emplace(position, why);
        }
    }
    finding.skipped = reader.u8() != 0;
    require(finding.listed.empty() == (finding.failures == 0), ErrorCode::invalid_input, reason::part_damaged);
    return finding;
}

} // namespace

bool ends_in_its_hash(ByteView bytes) {
    return bytes.size() >= sizeof(Digest) &&
           std::ranges::equal(sha256(bytes.first(bytes.size() - sizeof(Digest))), bytes.last(sizeof(Digest)));
}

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
        writer.u64(finding.failures).u32(finding.listed.size());
        for (const auto& [position, why] : finding.listed) {
            writer.u64(position).sized(bytes_of(why.text()));
        }
        writer.u8(finding.skipped ? 1 : 0);
    }
    writer.sized(sum);
    return writer.raw(sha256(writer.view())).bytes();
}

AuditPart AuditPart::decode(ByteView bytes) {
    require(text_of(bytes).starts_with(part_magic), ErrorCode::invalid_input, reason::not_a_part);
    Reader reader(bytes.subspan(part_magic.size()));
    const std::uint8_t version = reader.u8();
    require(version >= 1 && version <= part_version, ErrorCode::invalid_input, reason::newer_file);
    require(ends_in_its_hash(bytes), ErrorCode::invalid_input, reason::part_damaged);
    AuditPart part{reader.array<32>(), {reader.u32(), reader.u32()}};
    std::ranges::generate(part.findings, [&] { return read_finding(reader, version); });
    part.sum = Writer().raw(reader.sized()).bytes();
    require(is_possible(part.shard) && reader.rest().size() == sizeof(Digest), ErrorCode::invalid_input,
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
