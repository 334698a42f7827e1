#pragma once

#include "app/election/board/entries/format.hpp"
#include "crypto/arithmetic/transcript.hpp"
#include "crypto/arithmetic/wire.hpp"
#include "crypto/proofs/signature.hpp"
#include "storage/board_file.hpp"

namespace ciphertally {

struct BallotHeader {
    Digest fingerprint{};
    VerifyingKey credential{};
    std::uint32_t style = 0;
    std::uint64_t sequence = 1;
    FormatVersion version = oldest_format;

    [[nodiscard]] Bytes encode() const;
    /// Starts the proof's transcript, and so ties the proof to this election, voter and turn.
    [[nodiscard]] Transcript proof_context() const;
};

/// A ballot as its voter sent it. Only its header has been read.
class Ballot {
public:
    /// Throws ErrorCode::malformed for anything but a ballot of a known version.
    explicit Ballot(Bytes bytes);

    [[nodiscard]] const BallotHeader& header() const { return header_; }
    [[nodiscard]] const Bytes& bytes() const { return bytes_; }
    /// The ciphertexts and the proof.
    [[nodiscard]] ByteView proved() const;
    /// The hash of all but the signature: what the voter signs.
    [[nodiscard]] Digest digest() const;
    /// The start of digest().
    [[nodiscard]] TrackingCode tracking_code() const;
    [[nodiscard]] bool is_signed() const;

    /// With a signature of zeros.
    [[nodiscard]] static Ballot unsigned_from(const BallotHeader& header, ByteView proved);
    [[nodiscard]] Bytes signed_by(const SigningKey& key) const;

private:
    Bytes bytes_;
    BallotHeader header_;
};

/// The ballot on a line of a board, if it is one and can be read. Reporting a bad one is the audit's work.
[[nodiscard]] std::optional<Ballot> ballot_on(std::string_view line, FormatVersion version);

} // namespace ciphertally
