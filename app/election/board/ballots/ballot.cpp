#include "app/election/board/ballots/ballot.hpp"

#include "app/election/board/entries/lines.hpp"
#include "app/election/board/rules/plan.hpp"
#include "app/text/reasons/board.hpp"

namespace ciphertally {
namespace {

constexpr std::string_view ballot_magic = "CTB";

} // namespace

Bytes BallotHeader::encode() const {
    return Writer()
        .raw(bytes_of(ballot_magic))
        .u8(static_cast<std::uint8_t>(version))
        .raw(fingerprint)
        .raw(credential)
        .u32(style)
        .u64(sequence)
        .bytes();
}

Transcript BallotHeader::proof_context() const {
    return Transcript("ballot proof").absorb("header", encode());
}

Ballot::Ballot(Bytes bytes) : bytes_(std::move(bytes)) {
    require(text_of(bytes_).starts_with(ballot_magic), ErrorCode::malformed, reason::not_a_ballot);
    require(bytes_.size() >= ballot_frame_bytes, ErrorCode::malformed, reason::ballot_cut_short);
    Reader reader(ByteView(bytes_).subspan(ballot_magic.size()));
    const std::optional<FormatVersion> version = format_numbered(reader.u8());
    require(version.has_value(), ErrorCode::malformed, reason::ballot_of_other_format);
    header_ = {reader.array<32>(), reader.array<32>(), reader.u32(), reader.u64(), *version};
}

ByteView Ballot::proved() const {
    return ByteView(bytes_).subspan(ballot_header_bytes, bytes_.size() - ballot_frame_bytes);
}

Digest Ballot::digest() const {
    return Transcript("ballot")
        .absorb("body", ByteView(bytes_).first(bytes_.size() - sizeof(Signature)))
        .draw_digest("digest");
}

TrackingCode Ballot::tracking_code() const {
    return Reader(digest()).array<sizeof(TrackingCode)>();
}

bool Ballot::is_signed() const {
    return signature_holds(header_.credential, digest(),
                           Reader(ByteView(bytes_).last(sizeof(Signature))).array<sizeof(Signature)>());
}

Ballot Ballot::unsigned_from(const BallotHeader& header, ByteView proved) {
    return Ballot(Writer().raw(header.encode()).raw(proved).raw(Signature{}).bytes());
}

Bytes Ballot::signed_by(const SigningKey& key) const {
    Bytes bytes = bytes_;
    std::ranges::copy(key.sign(digest()), bytes.end() - sizeof(Signature));
    return bytes;
}

std::optional<Ballot> ballot_on(std::string_view line, FormatVersion version) {
    if (starts_as(line, "ballot")) {
        try {
            ParsedLine parsed = parse_line(line, version);
            if (auto* entry = std::get_if<BallotEntry>(&parsed.entry)) {
                return Ballot(std::move(entry->data));
            }
        } catch (const Error&) {
            return std::nullopt;
        }
    }
    return std::nullopt;
}

} // namespace ciphertally
