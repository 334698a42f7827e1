#pragma once

#include "app/election/state.hpp"
#include "storage/board_file.hpp"

namespace ciphertally {

inline constexpr std::size_t most_ballot_bytes = 16U << 20;

/// The bytes of a ballot around its ciphertexts and proof: the header and the signature.
inline constexpr std::size_t ballot_header_bytes = 80;
inline constexpr std::size_t ballot_frame_bytes = ballot_header_bytes + sizeof(Signature);

struct BallotHeader {
    Digest fingerprint{};
    VerifyingKey credential{};
    std::uint32_t style = 0;
    std::uint64_t sequence = 1;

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

/// An encrypted and proved ballot that is not yet signed, with the secrets that would open it.
struct PreparedBallot {
    Ballot ballot;
    BallotOpening opening;
};

/// Encrypts and proves the ballots of an open election. Safe to share between threads.
class BallotMaker {
public:
    struct Vote {
        BallotHeader header;
        Marks marks;
    };

    /// Builds tables that suit so many ballots.
    BallotMaker(const ElectionState& state, std::size_t expected_ballots, const Progress& progress);

    /// How many ballots make a good call of prepare(): enough for the vector lanes, and done in a moment.
    [[nodiscard]] std::size_t run_length() const;
    [[nodiscard]] std::size_t table_bytes() const { return encryptor_->table_bytes(); }

    /// Runs on the caller's thread. Throws ErrorCode::invalid_input for marks that break a rule.
    [[nodiscard]] std::vector<PreparedBallot> prepare(std::span<const Vote> votes, Random& random) const;

private:
    std::shared_ptr<const Plan> plan_;
    PublicKeyPointer key_;
    std::shared_ptr<const Encryptor> encryptor_;
};

} // namespace ciphertally
