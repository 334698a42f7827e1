#pragma once

#include "crypto/arithmetic/random.hpp"
#include "crypto/proofs/signature.hpp"
#include "storage/board_file.hpp"

// The two codes that voters handle, in Crockford's base 32 and groups of four. Reading ignores case, spaces and
// hyphens, takes O for 0 and I or L for 1, and throws ErrorCode::invalid_input with what to check.

namespace ciphertally {

/// A voter's 128-bit secret. Whoever holds it can vote in that voter's name.
class VoterCode {
public:
    explicit VoterCode(Random& random);
    /// Two check symbols catch any one wrong symbol, and any two neighbours swapped.
    explicit VoterCode(std::string_view typed);
    VoterCode(const VoterCode&) = default;
    VoterCode& operator=(const VoterCode&) = default;
    ~VoterCode();

    [[nodiscard]] std::string text() const;

    /// For the election that this labelled value stands for: see ElectionState::key_of().
    [[nodiscard]] SigningKey signing_key(std::string_view label, const Digest& election) const;

private:
    std::array<std::uint8_t, 16> secret_{};
};

[[nodiscard]] std::string tracking_text(const TrackingCode& code);
[[nodiscard]] TrackingCode parse_tracking_code(std::string_view typed);

/// The least and the greatest tracking code that start with these symbols.
[[nodiscard]] std::pair<TrackingCode, TrackingCode> tracking_range(std::string_view typed_start);

} // namespace ciphertally
