#pragma once

#include "app/text/message.hpp"

// What the authority is told.

namespace ciphertally::reason {

inline constexpr Reason<3> backup_contents = "{:quoted} with {:ballot}, in the phase {:quoted}";
inline constexpr Reason<1> loses_other_election = "another election, with {:ballot}";
inline constexpr Reason<2> loses_entries = "the board from entry {:bare} on, with {:ballot}";
inline constexpr Reason<0> restore_onto_itself = "the backup and the election are the same file";
inline constexpr Reason<0> loses_unknown = "whatever that file holds, which cannot be read as an election";

inline constexpr Reason<2> waiting_for = "{}. Waiting for {:trustee}";
inline constexpr Reason<3> in_round = "round {} of {}: {}";
inline constexpr Reason<0> each_joins = "each trustee joins and makes a key file";
inline constexpr Reason<0> each_deals = "each trustee deals shares to the others";
inline constexpr Reason<0> authority_splits =
    "all trustees have joined. The authority's machine now makes the key and splits it";
inline constexpr Reason<0> each_accepts = "each trustee checks their share and signs";
inline constexpr Reason<3> rehearsal = "rehearsal: {} of {:trustee} have shown that their keys work, which is {}";
inline constexpr Reason<0> a_quorum = "a quorum";
inline constexpr Reason<1> not_a_quorum = "not yet a quorum of {}";
inline constexpr Reason<1> shares_to_combine =
    "decryption: any {} trustees bring their shares together with one of them, who decrypts";
inline constexpr Reason<2> shares_missing = "decryption needs {:more share}, from any of {:trustee}";
inline constexpr Reason<0> destroy_keys = "the tally is decrypted. The trustees should now destroy their key files";

inline constexpr Reason<0> to_open_voting = "open voting";
inline constexpr Reason<2> rehearsal_needed =
    "cannot open voting: {:trustee} must first show in the rehearsal that their keys work; it waits for {:trustee}";
inline constexpr Reason<0> to_close_voting = "close voting";

inline constexpr Reason<0> rehearsal_over = "it answers a rehearsal, and those are over; what is needed now is the "
                                            "trustee's answer to the closed board's record";
inline constexpr Reason<0> earlier_rehearsal = "it answers an earlier rehearsal; send the trustee a new packet";
inline constexpr Reason<0> envelopes_not_signed = "its sealed shares are not the ones that its trustee signed";
inline constexpr Reason<0> handover_to_authority = "it is for the trustee who combines the key, not for the authority";
inline constexpr Reason<0> reply_not_needed = "it is not needed: the election is finished";
inline constexpr Reason<0> reply_of_other_round = "it is from another round than the current one";
inline constexpr Reason<0> to_start_a_ceremony = "start a ceremony";
inline constexpr Reason<1> reply_taken = "{} was taken";
inline constexpr Reason<1> reply_taken_before = "{} had been taken already";
inline constexpr Reason<0> to_rehearse = "rehearse";

inline constexpr Reason<1> irreplaceable =
    "{} holds an election, a key or voters' codes, so it was not replaced. Choose another name";

inline constexpr Reason<0> ballots_misindexed = "its index of ballots is not that of its board";
inline constexpr Reason<1> backup_would_lose =
    "is no older backup of this election, and replacing it would lose {}; choose another name";

} // namespace ciphertally::reason
