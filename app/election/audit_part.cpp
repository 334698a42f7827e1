#include "app/election/audit_part.hpp"

#include "app/text/numbers.hpp"

namespace ciphertally {
namespace {

constexpr std::string_view part_magic = "CTPART";
constexpr std::uint8_t part_version = 1;
constexpr std::size_t most_shards = 100'000;

bool is_possible(const Shard& shard) {
    return shard.index >= 1 && shard.index <= shard.count && shard.count <= most_shards;
}

std::string named(const Shard& shard) {
    return "part " + std::to_string(shard.index) + "/" + std::to_string(shard.count);
}

} // namespace

Shard parse_shard(std::string_view text) {
    const auto fraction = parse_fraction(text);
    const Shard shard = fraction ? Shard{fraction->first, fraction->second} : Shard{0, 0};
    require(is_possible(shard), ErrorCode::invalid_input,
            "give a shard as I/N, such as 2/8, with I from 1 to N and N at most 100,000");
    return shard;
}

Bytes AuditPart::encode() const {
    Writer writer;
    writer.raw(bytes_of(part_magic)).u8(part_version).raw(board).u32(shard.index).u32(shard.count);
    for (const Findings::Finding& finding : findings) {
        writer.u64(finding.failures).u64(finding.position).sized(bytes_of(finding.reason)).u8(finding.skipped ? 1 : 0);
    }
    writer.sized(sum);
    return writer.raw(sha256(writer.view())).bytes();
}

AuditPart AuditPart::decode(ByteView bytes) {
    require(text_of(bytes).starts_with(part_magic), ErrorCode::invalid_input, "is not a part of an audit");
    Reader reader(bytes.subspan(part_magic.size()));
    require(reader.u8() == part_version, ErrorCode::invalid_input, "has a format that needs a newer CipherTally");
    AuditPart part{reader.array<32>(), {reader.u32(), reader.u32()}};
    for (Findings::Finding& finding : part.findings) {
        finding.failures = reader.u64();
        finding.position = reader.u64();
        finding.reason = text_of(reader.sized());
        finding.skipped = reader.u8() != 0;
    }
    part.sum = Writer().raw(reader.sized()).bytes();
    require(is_possible(part.shard) && std::ranges::equal(part.encode(), bytes), ErrorCode::invalid_input,
            "the part is damaged");
    return part;
}

std::vector<AuditPart> read_parts(std::span<const Path> files) {
    std::vector<AuditPart> parts;
    std::map<std::size_t, Path> seen;
    for (const Path& file : files) {
        const AuditPart& part =
            parts.emplace_back(naming_file(file, [&] { return AuditPart::decode(read_file(file, most_line_bytes)); }));
        if (part.board != parts.front().board || part.shard.count != parts.front().shard.count) {
            throw FileError(ErrorCode::invalid_input, file,
                            "is from another record, or another number of shards, than " + files.front().string());
        }
        if (const auto [earlier, is_new] = seen.try_emplace(part.shard.index, file); !is_new) {
            throw FileError(ErrorCode::invalid_input, file,
                            "repeats " + named(part.shard) + ", which is " + earlier->second.string());
        }
    }
    for (std::size_t index = 1; !parts.empty() && index <= parts.front().shard.count; ++index) {
        if (!seen.contains(index)) {
            throw Error(ErrorCode::invalid_input, named({index, parts.front().shard.count}) + " is missing");
        }
    }
    return parts;
}

} // namespace ciphertally
