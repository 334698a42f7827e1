#pragma once

#include "app/election/board/ballots/ballot.hpp"
#include "app/election/board/ballots/receipt.hpp"
#include "app/election/board/rules/state.hpp"

namespace ciphertally::testing {

class Forger;

/// One departure from an honest election, by a keeper who holds every key and every voter's code.
struct Deviation {
    std::string scheme = "cl-hsm";
    std::size_t security = 112;
    bool with_trustees = false; ///< Two of three.
    FormatVersion version = newest_format;
    bool with_changes = false; ///< A revision and two amendments.
    std::string type;          ///< It happens at an entry of this type,
    std::size_t skip = 0;      ///< after so many of them.
    /// May change the entry, or append others before it.
    std::function<void(Forger&, Entry&)> edit;
    std::function<void(std::string&)> respell;
    std::string last_type = "result"; ///< Where the record ends.
};

/// Plays a small election into a record, and after its deviation goes on as honestly as it can: every later entry is
/// chained, signed and proved on top of it. Voters 0 to 2 vote, voter 0 twice, and voter 3 stays at home.
///
/// With changes, voter 4 is added before voting opens. That code is replaced by voter 5's, which casts the last ballot.
/// This leaves one code and a weight of 4 in the reserve, and voter 6 is never listed.
class Forger {
public:
    explicit Forger(Deviation deviation);

    void append(const Entry& entry) { append(entry, deviation_.version); }
    void append(const Entry& entry, FormatVersion spelling);
    /// Passes over the entry being edited.
    void drop() { dropped_ = true; }

    [[nodiscard]] SigningKey key_of(std::size_t voter) const;
    [[nodiscard]] ListedVoter listing_of(std::size_t voter) const;
    [[nodiscard]] BallotHeader header_of(std::size_t voter, std::uint64_t sequence = 1) const;
    /// Encrypts and proves any bits.
    [[nodiscard]] Bytes ballot(const BallotHeader& header, std::vector<Integer> bits, const SigningKey& signer) const;
    [[nodiscard]] Bytes honest_ballot(const BallotHeader& header, const SigningKey& signer) const;
    [[nodiscard]] Bytes sum_of(const std::vector<std::pair<Ballot, std::uint64_t>>& weighted) const;
    /// The last ballot of each listed voter, with its weight.
    [[nodiscard]] std::vector<std::pair<Ballot, std::uint64_t>> counted() const;
    [[nodiscard]] KeyEntry new_key(const Scheme& scheme, const KeyRequest& request);
    [[nodiscard]] TrusteeEntry signed_entry(TrusteeAct act, std::size_t trustee, ByteView data) const;
    [[nodiscard]] TrusteeEntry join_of(std::size_t trustee) const;
    [[nodiscard]] TrusteeEntry dealing_of(std::size_t trustee) const;
    [[nodiscard]] TrusteeEntry share_of(std::size_t trustee, const Integer& error = 0) const;
    [[nodiscard]] Receipt receipt_for(std::size_t entry) const;
    [[nodiscard]] static Receipt signed_by_box(Receipt receipt);

    std::vector<std::string> lines;
    ElectionState state;
    std::vector<Ballot> ballots;
    std::vector<JointKey::Dealing> dealings;

private:
    /// Returns whether to go on.
    bool put(Entry entry);
    bool set_up();
    bool hold_ceremony();
    bool make_changes();
    bool vote();
    bool count();

    Deviation deviation_;
    std::vector<VoterCode> codes_;
    std::map<VerifyingKey, ListedVoter> listed_;
    SecretKeyPointer secret_;
    std::size_t seen_ = 0;
    bool dropped_ = false;
    bool respelling_ = false;
    bool following_ = true;
};

[[nodiscard]] std::string joined(const std::vector<std::string>& lines);

} // namespace ciphertally::testing
