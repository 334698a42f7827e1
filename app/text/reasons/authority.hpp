#pragma once

#include "app/text/message.hpp"

// What the authority is told.

namespace ciphertally::reason {

inline constexpr Reason<3> backup_contents = "{:quoted} with {:ballot}, in the phase {:quoted}";
inline constexpr Reason<1> loses_other_election = "another election, with {:ballot}";
inline constexpr Reason<2> loses_entries = "the board from entry {:bare} on, with {:ballot}";
inline constexpr Reason<0> restore_onto_itself = "the backup and the election are the same file";
inline constexpr Reason<0> loses_unknown = "whatever that file holds, which cannot be read as an election";

inline constexpr Reason<2> waiting_for = "{}. Waiting for {}";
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
inline constexpr Reason<2> shares_missing = "decryption needs {:more share}, from any of {}";
inline constexpr Reason<0> destroy_keys = "the tally is decrypted. The trustees should now destroy their key files";

inline constexpr Reason<0> to_open_voting = "open voting";
inline constexpr Reason<2> rehearsal_needed =
    "cannot open voting: {:trustee} must first show in the rehearsal that their keys work; it waits for {}";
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

inline constexpr Reason<0> styles_need_new_roll =
    "the voters have no ballot styles; to give them some, make a new election from a roll that has them";
inline constexpr Reason<1> style_dropped = "voters have the style {:quoted}, which the new definition lacks";
inline constexpr Reason<0> an_edit = "an edit that keeps the codes";

inline constexpr Reason<0> a_new_code = "a new code";
inline constexpr Reason<0> too_early_for_a_code = "new codes can be issued once the key is made";
inline constexpr Reason<0> too_late_for_a_code = "no new code can be issued, since voting has closed";
inline constexpr Reason<0> no_styles = "this election has no ballot styles";
inline constexpr Reason<1> style_needed = "the voter needs one of the ballot styles {:quoted}";
inline constexpr Reason<1> unknown_voter = "no voter is named {:quoted}";
inline constexpr Reason<4> ambiguous_voter =
    "{:quoted} could be any of {:voter}, such as {:quoted} or {:quoted}; give the whole name";
inline constexpr Reason<2> no_new_code = "no new code for {:quoted}: {}";
inline constexpr Reason<1> voter_exists = "{:quoted} is on the roll already. Replace that voter's code, or if this is "
                                          "someone else, give a name that tells them apart";
inline constexpr Reason<1> code_was_replaced = "the code of {} was replaced";
inline constexpr Reason<1> voter_was_added = "{} was added";

inline constexpr Reason<0> key_file_shared = "each trustee needs a key file of their own";
inline constexpr Reason<0> one_machine_sees_all =
    "this computer sees each trustee's passphrase and share. If it has been tampered with, it could keep the whole key "
    "and read every ballot. Trustees who answer from their own computers do not have to trust it";
inline constexpr Reason<0> to_hold_the_ceremony = "hold the ceremony";
inline constexpr Reason<2> key_for_each_trustee = "the ceremony needs a key file for each of its {:trustee}, not {}";
inline constexpr Reason<2> too_few_seated = "decrypting takes the keys of {:more trustee}, and these are those of {}";

inline constexpr Reason<1> closing_in_the_past = "the planned closing, {}, is in the past; choose a later one";
inline constexpr Reason<0> booth_is_open = "a voting booth is still open. A voter who is in it will lose their vote";
inline constexpr Reason<1> closing_early = "voters were told that they have until {}";

inline constexpr Reason<0> naming_trustees = "naming the trustees";

} // namespace ciphertally::reason
