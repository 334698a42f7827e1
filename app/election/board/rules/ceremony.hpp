#pragma once

#include "app/election/board/entries/entries.hpp"
#include "app/election/board/rules/checks.hpp"
#include "crypto/sharing/envelope.hpp"
#include "crypto/sharing/joint_key.hpp"

namespace ciphertally {

/// Throws ErrorCode::invalid_input, with the reason, for a quorum that trustees may not use.
void require_sound(const Quorum& quorum);

/// The same, for names that are not one for each trustee, all different. None at all will do.
void require_sound(const Quorum& quorum, const std::vector<std::string>& names);
/// Reads "3/5".
[[nodiscard]] Quorum parse_quorum(std::string_view text);

/// A trustee's word that its share is bad.
struct Complaint {
    std::size_t accuser = 0;
    std::size_t dealer = 0; ///< 0 for the authority.

    [[nodiscard]] Message message() const;
    bool operator==(const Complaint&) const = default;
};

/// "trustee 2" or "trustees 1 and 3"; where they have names, "Ada (trustee 1) and Chen (trustee 3)".
[[nodiscard]] Message trustees_called(const std::vector<std::string>& names, const std::vector<std::size_t>& trustees);

/// "trustee 2's dealing".
[[nodiscard]] Message subject_of(const TrusteeEntry& message);

/// The public state of the trustees' key ceremony, and its rules.
class Ceremony {
public:
    enum class Round {
        joining,   ///< Each trustee publishes its keys, and the hash of its dealing.
        dealing,   ///< Each opens its dealing; or the authority makes the key and splits it.
        keying,    ///< The key is about to be published.
        accepting, ///< Each checks its shares and signs the whole ceremony.
        complete,
        stopped, ///< A trustee complained of a bad share.
    };

    /// What the board shows of one trustee.
    struct Seat {
        std::optional<VerifyingKey> signing;
        SealingKey sealing{};
        Digest dealing_hash{};
        JointKey::Commitments commitments;
        std::vector<Digest> envelopes; ///< The hash of what it sealed to each trustee.
        Digest share_hash{};           ///< Of its share of a split key.
        bool accepted = false;
    };

    /// `parameters` is null where the key is split.
    Ceremony(const Digest& id, const CeremonyEntry& entry, JointParametersPointer parameters);

    /// The hash of the entry that started it, and so of the election and its roll.
    [[nodiscard]] const Digest& id() const { return id_; }
    [[nodiscard]] const Quorum& quorum() const { return quorum_; }
    [[nodiscard]] Round round() const { return round_; }
    [[nodiscard]] const Seat& seat(std::size_t trustee) const;
    /// As the keeper gave them; empty if the trustees have only numbers.
    [[nodiscard]] const std::vector<std::string>& names() const { return names_; }

    /// Null where the key is split.
    [[nodiscard]] const JointKey* joint() const { return joint_.get(); }
    /// From Round::keying on, the commitments to the sum of all dealings.
    [[nodiscard]] const JointKey::Commitments& commitments() const { return commitments_; }
    /// From Round::accepting on, the hash of the key's entry: what the trustees sign.
    [[nodiscard]] const Digest& seal() const { return seal_; }
    /// In Round::stopped, who accused whom.
    [[nodiscard]] const Complaint& complaint() const { return complaint_; }

    /// The trustees whose turn it is.
    [[nodiscard]] std::vector<std::size_t> awaited() const;
    [[nodiscard]] bool expects(const Entry& entry) const;

    /// Starts every hash and proof that a trustee makes in this ceremony.
    [[nodiscard]] Transcript context(std::string_view purpose, std::size_t trustee) const;
    /// A hash that binds a trustee to some bytes.
    [[nodiscard]] Digest digest(std::string_view purpose, std::size_t trustee, ByteView bytes) const;
    [[nodiscard]] Digest digest_to_sign(const TrusteeEntry& message) const;
    /// Throws ErrorCode::refused unless a trustee who has joined signed this.
    void require_signed(const TrusteeEntry& message) const;

    // Each of these takes an entry that expects() allows, and returns whether the ceremony can be followed further.
    bool apply(const TrusteeEntry& message, Findings& findings);
    bool apply(const SplitEntry& split, Findings& findings);
    void apply(const KeyEntry& key, const Digest& hash, Findings& findings);

private:
    void join(const TrusteeEntry& message);
    bool deal(const TrusteeEntry& message, Findings& findings);
    void complain(const TrusteeEntry& message);

    Digest id_;
    Quorum quorum_;
    std::vector<std::string> names_;
    std::shared_ptr<const JointKey> joint_;
    Round round_ = Round::joining;
    std::vector<Seat> seats_;
    JointKey::Commitments commitments_;
    Digest seal_{};
    Complaint complaint_;
};

} // namespace ciphertally
