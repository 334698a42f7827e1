#pragma once

#include "app/text/message.hpp"

// What the key's holders are told.

namespace ciphertally::reason {

inline constexpr Reason<1> board_passed =
    "the board passed its audit, and the tally is the sum of its {:counted ballot}";
inline constexpr Reason<2> with_replaced = "{}. Ballots that were replaced: {}";
inline constexpr Reason<2> board_fails_audit =
    "nothing was decrypted, because the board does not pass check {:bare} of its audit. {:start}";
inline constexpr Reason<0> record_changed = "the record changed while it was being read";

inline constexpr Reason<0> holders_key = "is the key of an election's one key holder, not a trustee's";
inline constexpr Reason<0> nothing_accepted =
    "has accepted no ceremony: it is a copy from before the last round, or that round is still to come";
inline constexpr Reason<1> not_your_ceremony =
    "it does NOT have the ceremony that you accepted. If it is published as your election, tell the other trustees and "
    "the voters. Your ceremony: {}";
inline constexpr Reason<0> ceremony_unfinished =
    "its ceremony is not complete, and could still be started over; confirm a later record";
inline constexpr Reason<1> confirmed =
    "this record has the ceremony that you accepted as trustee {:bare}. Check that its wording is what you agreed to, "
    "and its fingerprint the one that voters were given";

inline constexpr Reason<0> to_make_a_key = "make a key";
inline constexpr Reason<0> to_decrypt = "decrypt";
inline constexpr Reason<0> trustees_decrypt =
    "this election has trustees, so a quorum of them decrypts it, each with their own key";

inline constexpr Reason<0> key_of_other_election = "this key belongs to another election";
inline constexpr Reason<0> not_a_trustees_key = "this is not a trustee's key, and the election has trustees";
inline constexpr Reason<0> key_of_other_roll = "the roll is not the one that this key was made for";
inline constexpr Reason<0> key_of_other_ceremony =
    "this key belongs to another ceremony; if it was started over, join with a new key file";
inline constexpr Reason<0> ceremony_not_accepted =
    "the ceremony on this board is not the one that this trustee accepted";
inline constexpr Reason<0> second_tally = "this key has already decrypted a different tally of this election, and the "
                                          "difference between two would reveal votes";

inline constexpr Reason<0> number_needed = "does not exist; to join and make it, give the trustee's number";
inline constexpr Reason<0> key_file_needed =
    "does not exist, and all trustees have joined; give the key file that you joined with";
inline constexpr Reason<1> already_joined = "trustee {:bare} has already joined, with another key file";
inline constexpr Reason<2> joined =
    "you have joined as {} of {:bare}. Keep the key file and its passphrase to yourself";
inline constexpr Reason<0> send_reply = "send the reply file to the authority";
inline constexpr Reason<0> other_company =
    "you have already dealt to different trustees in this ceremony, so one of the packets was false; tell the other "
    "trustees, and have the ceremony started over";
inline constexpr Reason<0> dealt = "you have dealt a sealed share to each trustee";
inline constexpr Reason<0> envelopes_spoilt =
    "the packet's sealed shares are missing or were altered; ask the authority for it again";
inline constexpr Reason<1> complained = "the share from {} is bad. Your reply is a complaint, which stops the ceremony";
inline constexpr Reason<0> accepted_another = "you have already accepted a different ceremony";
inline constexpr Reason<0> share_stored =
    "your share of the key is now in your key file. Back that file up again: older copies are useless";
inline constexpr Reason<1> compare_ceremony =
    "compare this with the other trustees, in person or by voice. Ceremony: {}";
inline constexpr Reason<0> confirm_later =
    "once voting has opened, confirm that the published record has this ceremony";
inline constexpr Reason<0> share_not_dealt = "the share in this key file is not the one that was dealt";
inline constexpr Reason<0> rehearsed = "your key file and passphrase work, and your reply proves it";
inline constexpr Reason<1> ceremony_stopped = "the ceremony has stopped and must be started over: {}";
inline constexpr Reason<1> not_your_turn = "it is not your turn: the ceremony waits for {}. You will get a new packet";
inline constexpr Reason<0> earlier_packet = "is from an earlier round: you have already accepted this ceremony";
inline constexpr Reason<2> key_of_other_trustee = "is the key of trustee {:bare}, not of trustee {:bare}";

inline constexpr Reason<1> other_tally_head = "its tally head is {}, not the one that you gave";
inline constexpr Reason<1> compare_tally_head =
    "before you send anything, compare this with the other trustees; an audit calls it the tally head. Head: {}";
inline constexpr Reason<1> send_to_combiner = "send the reply file to trustee {:bare}, who will hold the whole key";
inline constexpr Reason<0> reply_of_other_ceremony = "it is from another election or ceremony";
inline constexpr Reason<0> not_a_handover = "it is from another round";
inline constexpr Reason<0> other_board_audited = "its trustee audited a different board";
inline constexpr Reason<0> sealed_to_another = "it is sealed to another trustee";
inline constexpr Reason<1> bad_share = "trustee {:bare} sent a bad share";
inline constexpr Reason<0> combiner_needed = "this key is split, so name the other trustee who will combine the shares";
inline constexpr Reason<0> key_never_combined =
    "this key is never put together: each trustee sends a share of the decryption to the authority";
inline constexpr Reason<2> too_few_shares = "the key needs {:good share}, and with yours there are {}";
inline constexpr Reason<2> and_also = "{}; {}";
inline constexpr Reason<1> reply_refused = "refused: {}";
inline constexpr Reason<0> send_and_delete =
    "send the reply file to the authority, and delete the other trustees' files";

inline constexpr Reason<0> packet_damaged = "the packet is damaged; ask the authority for it again";
inline constexpr Reason<0> not_a_reply = "is not a trustee's reply";
inline constexpr Reason<0> reply_damaged = "the reply is damaged";
inline constexpr Reason<0> not_a_packet =
    "is a record, or a packet that was cut short; ask the authority for the trustees' packet";

inline constexpr Reason<1> seat_taken = "another key has joined as trustee {:bare}; if that was not you, tell the "
                                        "other trustees and have the ceremony started over";
inline constexpr Reason<0> key_without_share =
    "holds no share: it is a copy from before the ceremony ended, so find the later one";

inline constexpr Reason<1> confirmed_before_opening =
    "this record has the ceremony that you accepted as trustee {:bare}, but voting has not opened in it. Confirm again "
    "with the record that voters are given, which has their fingerprint";

inline constexpr Reason<0> turn_to_join = "join, and make your key file";
inline constexpr Reason<0> turn_to_deal = "deal shares to the other trustees";
inline constexpr Reason<0> turn_to_accept = "check your share, and sign the ceremony";
inline constexpr Reason<0> turn_to_rehearse = "rehearse, to show that your key file works";
inline constexpr Reason<0> turn_to_decrypt = "after voting has closed, audit the board and decrypt";
inline constexpr Reason<3> numbered_turn = "turn {} of {}: {}";

inline constexpr Reason<0> to_audit_ahead = "audit ahead";
inline constexpr Reason<2> with_checkpoint =
    "{}. Your checkpoint stood in for verifying the ballots of the first {} entries again";
inline constexpr Reason<2> audited_ahead = "nothing is wrong in the {} entries so far. Keep {} beside your key file: "
                                           "when you decrypt, only newer ballots will need verifying";

} // namespace ciphertally::reason
