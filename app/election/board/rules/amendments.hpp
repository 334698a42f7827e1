#pragma once

#include "app/election/board/entries/entries.hpp"
#include "app/model/turnout.hpp"

#include <functional>
#include <set>

namespace ciphertally {

/// What the roll says of a credential, at one place on the board.
struct CredentialStanding {
    std::uint64_t weight = 1;
    std::uint32_t style = 0;
    bool has_ballot = false;
};

/// Nothing for a credential that is not on the roll.
using RollLookUp = std::function<std::optional<CredentialStanding>(const VerifyingKey&)>;

/// What new codes have done to an election. A keeper could vote with them, so they must be seen.
struct NewCodes {
    Electorate added;
    Electorate added_counted;
    Electorate replaced; ///< A voter counts once for each replacement.
    Electorate replaced_counted;

    [[nodiscard]] std::uint64_t issued() const { return added.voters + replaced.voters; }
    /// With the quorum as it would stand without the added voters. Empty if no code was issued.
    [[nodiscard]] Messages account(const Turnout& turnout) const;
};

/// The new credentials since the roll was fixed, and their rules.
class Amendments {
public:
    Amendments() = default;
    Amendments(const Reserve& reserve, std::vector<Electorate> by_style)
        : left_(reserve), eligible_(std::move(by_style)) {}

    [[nodiscard]] const std::vector<AmendmentEntry>& entries() const { return entries_; }
    [[nodiscard]] const Reserve& left() const { return left_; }
    /// By style, with those added.
    [[nodiscard]] const std::vector<Electorate>& eligible() const { return eligible_; }
    [[nodiscard]] bool has_withdrawn(const VerifyingKey& credential) const { return withdrawn_.contains(credential); }

    /// The rules that need no roll.
    [[nodiscard]] std::optional<Message> objection_to(const AmendmentEntry& entry) const;
    /// All of them.
    [[nodiscard]] std::optional<Message> objection_to(const AmendmentEntry& entry, const RollLookUp& roll) const;
    /// For an entry without an objection.
    void take(const AmendmentEntry& entry);

    [[nodiscard]] NewCodes summed(const RollLookUp& roll) const;

private:
    Reserve left_;
    std::vector<Electorate> eligible_;
    std::vector<AmendmentEntry> entries_;
    std::set<VerifyingKey> withdrawn_;
};

} // namespace ciphertally
