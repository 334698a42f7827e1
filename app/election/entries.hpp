#pragma once

#include "app/election/layout.hpp"
#include "crypto/proofs/signature.hpp"
#include "crypto/sharing/quorum.hpp"

#include <variant>

// The entries of the board, and their lines in the record. docs/specification.md fixes the bytes.

namespace ciphertally {

inline constexpr std::uint64_t record_version = 1;
inline constexpr std::size_t voters_per_entry = 1000;

struct ElectionEntry {
    Digest nonce{};
    std::string scheme;
    std::size_t security = 0;
    Definition definition;
    std::vector<Electorate> by_style;
};

struct ListedVoter {
    VerifyingKey credential{};
    std::uint64_t weight = 1;
    std::uint32_t style = 0;
};

struct VotersEntry {
    std::vector<ListedVoter> voters;
};

/// Starts the trustees' ceremony, or starts it over.
struct CeremonyEntry {
    Digest nonce{};
    Quorum quorum;
    Bytes parameters; ///< Empty where the key is split.
};

/// What a trustee can say. The first five go on the board; the rest only pass between people.
enum class TrusteeAct { join, dealing, acceptance, complaint, share, rehearsal, handover, opening };

[[nodiscard]] std::string_view name_of(TrusteeAct act);

struct TrusteeEntry {
    TrusteeAct act = TrusteeAct::join;
    std::size_t trustee = 0;
    Bytes data;
    Signature signature{};
};

/// The hash of each trustee's share of a split key.
struct SplitEntry {
    std::vector<Digest> shares;
};

struct KeyEntry {
    Bytes key;
    Bytes proof;
};

struct OpenEntry {
    Digest election{};
};

struct BallotEntry {
    Bytes data;
};

struct CloseEntry {
    std::uint64_t ballots = 0;        ///< Replaced ones too.
    std::vector<Electorate> by_style; ///< Those who voted.

    bool operator==(const CloseEntry&) const = default;
};

struct TallyEntry {
    Bytes data;
};

struct DecryptionEntry {
    Bytes data;
};

struct ResultEntry {
    Totals totals;
};

using Entry = std::variant<ElectionEntry, VotersEntry, CeremonyEntry, TrusteeEntry, SplitEntry, KeyEntry, OpenEntry,
                           BallotEntry, CloseEntry, TallyEntry, DecryptionEntry, ResultEntry>;

[[nodiscard]] std::string_view type_of(const Entry& entry);

/// The one spelling of an entry, after the line whose hash is `prev`.
[[nodiscard]] std::string to_line(const Entry& entry, const Digest& prev);

struct ParsedLine {
    Entry entry;
    Digest prev{};
    bool canonical = true; ///< Whether to_line() gives this very line.
};

/// Throws ErrorCode::malformed with the reason; or ErrorCode::invalid_input for an election of a newer format.
[[nodiscard]] ParsedLine parse_line(std::string_view line);

/// Whether a line starts as an entry of this type does. Nothing else is checked.
[[nodiscard]] bool starts_as(std::string_view line, std::string_view type);

} // namespace ciphertally
