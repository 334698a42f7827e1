#pragma once

#include "app/election/board/entries/format.hpp"
#include "app/model/results.hpp"
#include "crypto/proofs/signature.hpp"
#include "crypto/sharing/quorum.hpp"

#include <variant>

// The entries of the board. docs/specification.md fixes the bytes.

namespace ciphertally {

inline constexpr std::size_t voters_per_entry = 1000;

struct ElectionEntry {
    Digest nonce{};
    std::string scheme;
    std::size_t security = 0;
    Definition definition;
    std::vector<Electorate> by_style;
    FormatVersion version = newest_format;
    Reserve reserve;
    VerifyingKey box{}; ///< It signs receipts.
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
    Bytes parameters;               ///< Empty where the key is split.
    std::vector<std::string> names; ///< Of each trustee, or of none.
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

/// New wording and decision rules, for the same ballots and the same key.
struct RevisionEntry {
    Definition definition;
};

/// A new credential: for a late voter, or in the place of one that is withdrawn.
struct AmendmentEntry {
    ListedVoter voter;
    std::optional<VerifyingKey> withdrawn;
};

/// The hashes of the entries that a booth needs. Format 1 has only the first.
struct OpenEntry {
    Digest election{};
    std::optional<Digest> revision;
    Digest key{};
    std::optional<Moment> time;
};

struct BallotEntry {
    Bytes data;
};

struct CloseEntry {
    std::uint64_t ballots = 0;        ///< Replaced ones too.
    std::vector<Electorate> by_style; ///< Those who voted.

    std::optional<Moment> time; ///< Format 1 has none.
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

using Entry =
    std::variant<ElectionEntry, VotersEntry, CeremonyEntry, TrusteeEntry, SplitEntry, KeyEntry, OpenEntry, BallotEntry,
                 CloseEntry, TallyEntry, DecryptionEntry, ResultEntry, RevisionEntry, AmendmentEntry>;

[[nodiscard]] std::string_view type_of(const Entry& entry);

} // namespace ciphertally
