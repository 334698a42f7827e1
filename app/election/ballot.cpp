#include "app/election/ballot.hpp"

namespace ciphertally {
namespace {

constexpr std::string_view ballot_magic = "CTB";
constexpr std::uint8_t ballot_version = 1;
constexpr std::size_t making_run_bytes = 200'000;

} // namespace

Bytes BallotHeader::encode() const {
    return Writer()
        .raw(bytes_of(ballot_magic))
        .u8(ballot_version)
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
    require(text_of(bytes_).starts_with(ballot_magic), ErrorCode::malformed, "it is not a CipherTally ballot");
    require(bytes_.size() >= ballot_frame_bytes, ErrorCode::malformed, "it is damaged: it is cut short");
    Reader reader(ByteView(bytes_).subspan(ballot_magic.size()));
    require(reader.u8() == ballot_version, ErrorCode::malformed,
            "it is damaged, or has a newer format than this election");
    header_ = {reader.array<32>(), reader.array<32>(), reader.u32(), reader.u64()};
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

BallotMaker::BallotMaker(const ElectionState& state, std::size_t expected_ballots, const Progress& progress)
    : plan_(state.plan), key_(state.key),
      encryptor_(
          key_->encryptor(proving_workload(*key_, plan_->layout().limits().size(), expected_ballots), progress)) {}

std::size_t BallotMaker::run_length() const {
    return making_run_bytes / plan_->ballot_bytes() + 1;
}

std::vector<PreparedBallot> BallotMaker::prepare(std::span<const Vote> votes, Random& random) const {
    const Layout& layout = plan_->layout();
    std::vector<BallotOpening> openings;
    openings.reserve(votes.size());
    for (const Vote& vote : votes) {
        openings.push_back({&layout.relation_of(vote.header.style), vote.header.proof_context(),
                            layout.bits_for(vote.header.style, vote.marks)});
    }
    encrypt_ballots(*key_, *encryptor_, openings, random);
    const std::vector<Bytes> proofs = prove_ballots(*key_, *encryptor_, openings, random);

    std::vector<PreparedBallot> prepared;
    prepared.reserve(votes.size());
    for (std::size_t i = 0; i < votes.size(); ++i) {
        prepared.push_back({Ballot::unsigned_from(votes[i].header, proofs[i]), std::move(openings[i])});
    }
    return prepared;
}

} // namespace ciphertally
