#pragma once

#include "app/election/board/election_file.hpp"

// The two files that pass between the authority and the trustees: packets go out, and replies come back.

namespace ciphertally {

/// The topics of the letters in an election file.
namespace topic {
inline constexpr std::string_view envelope = "envelope";   ///< A sealed share, until the ceremony is complete.
inline constexpr std::string_view rehearsal = "rehearsal"; ///< From 0, the challenge; from a trustee, its answer.
} // namespace topic

/// What a trustee sends back. It holds no secret that is not sealed.
struct Reply {
    Digest ceremony{};
    TrusteeEntry message;
    std::vector<Bytes> envelopes; ///< With a dealing: a share sealed to each trustee.

    [[nodiscard]] Bytes encode() const;
    [[nodiscard]] static Reply decode(ByteView bytes);
};

[[nodiscard]] Reply read_reply(const Path& file);

/// What a trustee needs for its next step before voting.
struct Packet {
    ElectionState state;
    std::vector<Letter> envelopes;
    Bytes rehearsal; ///< The current rehearsal's challenge, if there is one.
};

/// The record up to the opening of voting, and one more line with the letters. One packet serves all trustees.
void write_packet(const ElectionFile& election, const Path& file, Overwrite overwrite);

/// From a packet, or from the election file itself.
[[nodiscard]] Packet read_packet(const Path& file, Progress& progress);

/// The current rehearsal's challenge; empty before the ceremony is complete.
[[nodiscard]] Bytes rehearsal_challenge(const ElectionFile& election);

} // namespace ciphertally
