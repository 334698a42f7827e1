#pragma once

#include "app/election/board/ballots/codes.hpp"
#include "app/election/board/rules/amendments.hpp"
#include "app/election/board/rules/ceremony.hpp"
#include "app/election/board/rules/plan.hpp"

namespace ciphertally {

/// An election only ever moves down this list.
enum class Phase {
    empty,
    created,  ///< It has its definition and roll, and needs a key.
    ceremony, ///< The trustees are making the key.
    ready,    ///< It has its key.
    open,
    closed,
    tallied,
    decrypted,
    finished,
};

[[nodiscard]] std::string_view name_of(Phase phase);

/// What a board has established so far, and the rules for what may come next. The ballot box, the booth, the key
/// holders and the auditor all replay the board through apply(). Only the rules that need the whole roll or every
/// ballot are elsewhere (ballot_rules.hpp, and the audit), so a replay may leave those entries out.
struct ElectionState {
    Phase phase = Phase::empty;
    Digest id{};        ///< The hash of the first entry.
    Digest roll_head{}; ///< The hash of the last entry of the roll.
    Digest nonce{};
    VerifyingKey box{};               ///< It signs receipts, from format 2 on.
    std::shared_ptr<const Plan> plan; ///< With the latest revision.
    std::vector<Messages> revisions;  ///< What each one changed.
    std::optional<Digest> last_revision;
    Amendments amendments;
    std::optional<Ceremony> ceremony;
    std::size_t ceremonies = 0;
    PublicKeyPointer key;
    Digest key_hash{}; ///< Of its entry.
    std::optional<Moment> opened;
    Digest fingerprint{}; ///< The hash of the entry that opened voting.
    CloseEntry closing;
    std::vector<Ciphertext> tally;
    Digest tally_head{}; ///< The hash of the tally's entry, which later entries leave as it is.
    /// Each trustee's part of the decryption of each ciphertext; none where its proof failed.
    std::map<std::size_t, std::vector<Element>> shares;
    std::optional<Totals> totals; ///< What the tally was proved to decrypt to.

    [[nodiscard]] FormatVersion version() const { return plan ? plan->version() : oldest_format; }

    /// The hash of the key's entry, once trustees have made one: what they compare by voice, and sign.
    [[nodiscard]] std::optional<Digest> ceremony_hash() const;

    /// Throws ErrorCode::invalid_input for an election without them.
    [[nodiscard]] const Ceremony& trustees() const;

    /// As the entry that closed voting has it.
    [[nodiscard]] Turnout turnout() const;
    /// Throws ErrorCode::invalid_input unless the election is finished.
    [[nodiscard]] Results results() const;

    [[nodiscard]] bool expects(const Entry& entry) const;

    /// Takes an entry that expects() allows, and fails Check::order for any other. Returns whether the board can be
    /// followed further.
    bool apply(const Entry& entry, const Digest& prev, const Digest& hash, Findings& findings);

    /// Throws ErrorCode::invalid_input unless the election is in a phase from `first` to `last`. `step` is what the
    /// user asked for.
    void require_phase(Phase first, Phase last, const Reason<0>& step) const;
    void require_phase(Phase only, const Reason<0>& step) const { require_phase(only, only, step); }

    /// Throws ErrorCode::refused if one is given and this election has another.
    void require_fingerprint(const std::optional<Digest>& expected) const;

    /// The key that signs a voter's ballots. Its verifying key is the voter's credential.
    [[nodiscard]] SigningKey key_of(const VoterCode& code) const;
    /// The entry that would open voting now.
    [[nodiscard]] OpenEntry opening(Moment now) const;
    [[nodiscard]] KeyRequest key_request() const { return {plan->layout().message_bits(), id}; }
    [[nodiscard]] Transcript key_context() const;
    /// For the decryption of one ciphertext of the tally by a trustee, or by 0, the holder of the whole key.
    [[nodiscard]] Transcript decryption_context(std::size_t trustee, std::size_t ciphertext) const;
};

} // namespace ciphertally
