#pragma once

#include "app/text/message.hpp"

// What an audit says.

namespace ciphertally::reason {

inline constexpr Reason<1> past_changed = "its first {} entries are not those of the older record";
inline constexpr Reason<1> another_election = "this is another election: its fingerprint is {}";
inline constexpr Reason<2> shorter_than_older = "it has {} entries, and the older record has {}";
inline constexpr Reason<1> earlier_head =
    "that is the hash of entry {:bare}, which this record continues, and neither its tally head nor its head; to "
    "compare with an earlier copy, give that copy instead";
inline constexpr Reason<2> another_tally_head = "this is another board: its tally head is {}, and its head is {}";
inline constexpr Reason<1> another_head =
    "this is another board, or another copy of it: it has no tally, and its head is {}";

inline constexpr Reason<0> not_run_yet = "not run yet";
inline constexpr Reason<0> kept_from_running = "an earlier failure kept this check from running in full";
inline constexpr Reason<0> left_to_merge = "this is one shard; merging all the parts settles this check";
inline constexpr Reason<0> not_come_this_far = "the election has not come this far";
inline constexpr Reason<0> board_changed_or_proof_false =
    "the decryption was not proved for this board. Either ballots or other entries were changed after the key's "
    "holders audited it, or the proof is false: compare the tally head with the one that they saw";
inline constexpr Reason<2> and_more_faults = "{}. This check found {:more fault}";
inline constexpr Reason<0> no_key_proof =
    "this scheme has no proof of its key, so there was none to check: the key's maker must be trusted";
inline constexpr Reason<0> tally_head_matches = "the record has the tally head that you gave";
inline constexpr Reason<0> head_matches = "the record's last entry has the head that you gave";
inline constexpr Reason<1> ballot_not_shown_counted =
    "the ballot is entry {:bare} of the board, but this audit has not shown that the tally includes it";

inline constexpr Reason<0> line_misspelled = "the line is not spelled in the one way that its entry must be";
inline constexpr Reason<0> chain_broken =
    "it does not name the hash of the entry before it, so an entry was altered, added or removed there";

inline constexpr Reason<1> part_of_other_record = "is a part of another record than {}";
inline constexpr Reason<0> false_tally = "the tally is not the sum of the counted ballots";
inline constexpr Reason<0> shard_and_merge = "an audit is either a shard or a merge";

inline constexpr Reason<0> roll_entry_size = "an entry of the roll lists no voters, or more than 1,000";
inline constexpr Reason<0> impossible_voter = "a voter has an impossible weight or ballot style";
inline constexpr Reason<0> roll_disordered = "a credential is repeated or out of order";
inline constexpr Reason<0> roll_too_long = "the roll lists more voters than the election announced";
inline constexpr Reason<0> roll_in_other_styles =
    "the roll's ballot styles do not have the announced voters and weights";
inline constexpr Reason<2> roll_not_as_announced = "the roll has {}, but the key was sized for {}";
inline constexpr Reason<0> invalid_ballot = "the ballot is not valid";
inline constexpr Reason<0> turnout_in_other_styles = "the turnout is announced for the wrong ballot styles";
inline constexpr Reason<4> false_turnout =
    "the closing entry announces {:ballot} from {}, but the board has {:ballot} from {}";
inline constexpr Reason<0> file_changed = "the file changed while it was being read";

inline constexpr Reason<1> verdict_valid = "valid: all {} checks passed";
inline constexpr Reason<1> verdict_partial =
    "partial: this shard found nothing wrong, and only merging all parts gives a verdict; {:check} could not run";
inline constexpr Reason<1> verdict_unfinished = "unfinished: nothing is wrong so far, but the election has not ended, "
                                                "or this copy of it stops early; {:check} could not run";
inline constexpr Reason<0> verdict_cut_off =
    "failed: this copy of the record is cut off. Get it again, and until then do not rely on this election's result";
inline constexpr Reason<1> verdict_invalid = "failed: {:check} found a fault. Do not rely on this election's result";
inline constexpr Reason<2> but_replaced =
    "{}. The ballot that you looked for does NOT count: it was replaced by entry {:bare}";
inline constexpr Reason<2> trust_quorum = "any {} of the {} trustees together could read every ballot";
inline constexpr Reason<0> trust_split_key =
    "the key was split: the machine that made it, and the trustee who put it together to decrypt, each held it whole";
inline constexpr Reason<0> trust_real_trustees =
    "the record cannot show who the trustees are: ask them whether this is their ceremony and their tally head";
inline constexpr Reason<0> trust_key_holder = "the one key holder could read every ballot";
inline constexpr Reason<1> trust_parts =
    "the ballots' signatures and proofs, and their sum, come from {:part file}, which this audit believes";
inline constexpr Reason<0> trust_roll =
    "the record cannot show that each credential went to one real voter, nor that this is the board that everyone else "
    "saw: compare the fingerprint and the heads with theirs";

inline constexpr Reason<0> shard_misspelled =
    "give a shard as I/N, such as 2/8, with I from 1 to N and N at most 100,000";
inline constexpr Reason<0> not_a_part = "is not a part of an audit";
inline constexpr Reason<0> part_damaged = "the part is damaged";
inline constexpr Reason<1> part_of_other_audit = "is from another record, or another number of shards, than {}";
inline constexpr Reason<3> part_repeated = "repeats part {:bare}/{:bare}, which is {}";
inline constexpr Reason<2> part_missing = "part {:bare}/{:bare} is missing";

inline constexpr Reason<2> receipt_not_signed =
    "{} was not signed by this election's ballot box, so it says nothing of this record. It is damaged, or belongs to "
    "the election with the fingerprint {}";
inline constexpr Reason<3> receipt_contradicted =
    "the box signed for ballot {} as entry {:bare}, but {}. Its keeper dropped a ballot or showed two boards";
inline constexpr Reason<0> receipts_entry_differs = "this record has another entry there";
inline constexpr Reason<0> receipts_fingerprint_differs = "under another fingerprint";
inline constexpr Reason<0> receipts_entry_missing = "this record is closed and ends before that";

inline constexpr Reason<2> roll_amended = "{}; {:new code} issued since, within the reserve";

inline constexpr Reason<1> trust_new_codes =
    "the record cannot show who got the {:new code}. With one, a keeper could vote for an absent voter or shut a voter "
    "out, so compare them with the officer's list";

inline constexpr Reason<0> not_a_checkpoint = "is not a checkpoint. Name a new file, and the audit will make one";
inline constexpr Reason<0> checkpoint_damaged =
    "the checkpoint is damaged. Delete it, and the next audit starts afresh";
inline constexpr Reason<0> checkpoint_of_other_version =
    "the checkpoint has a format that this CipherTally does not know. Name a new file, and the audit starts afresh";
inline constexpr Reason<0> checkpoint_not_yours = "the checkpoint was not made with your key, so it cannot stand in "
                                                  "for your audit. Delete it, and audit ahead yourself";
inline constexpr Reason<0> checkpoint_of_a_trustee =
    "is a trustee's checkpoint, which serves only with their key. Name another file";
inline constexpr Reason<0> checkpoint_not_exact =
    "the checkpoint's ballots were verified in batches, so an exact audit cannot go on from it. Name another file";
inline constexpr Reason<1> checkpoint_of_other_election =
    "is the checkpoint of another election than {}. If that is as you expect, delete it or name another file";
inline constexpr Reason<0> checkpoint_and_shards = "a checkpoint serves a whole audit, and neither a shard nor a merge";
inline constexpr Reason<1> changed_since_checkpoint =
    "the past has changed: the first {} entries are not those that your checkpoint was made from. Keep both files";
inline constexpr Reason<2> shorter_than_checkpoint =
    "it has {} entries, and your checkpoint was made from {}: this copy is an older one, or entries were removed";
inline constexpr Reason<1> continues_checkpoint = "the record starts with the {} entries of your checkpoint, unchanged";
inline constexpr Reason<1> trust_checkpoint =
    "for the first {} entries, the ballots' signatures and proofs, and their sum, come from the checkpoint of an "
    "earlier audit, which this one believes";

inline constexpr Reason<0> no_tracking_codes = "there is no tracking code in this file";
inline constexpr Reason<0> no_receipts_in_folder = "has no file that ends in .receipt";
inline constexpr Reason<1> code_absent = "no ballot on the board has the tracking code {}";
inline constexpr Reason<2> codes_found =
    "all {} ballots that you looked for are on the board, {} of them as their voter's last";
inline constexpr Reason<2> codes_counted =
    "all {} ballots that you looked for are on the board, and the tally includes {} of them";
inline constexpr Reason<2> but_some_replaced =
    "{}. Of those that you looked for, later ones have replaced {:ballot}, which the tally does NOT include";

inline constexpr Reason<1> results_lack_column =
    "there is no column {:quoted}; the first row must have the headings contest, option and total";
inline constexpr Reason<1> total_not_a_number = "the total {:quoted} is not a whole number";
inline constexpr Reason<2> published_unknown_contest =
    "row {:bare} names the contest {:quoted}, which this election does not have";
inline constexpr Reason<3> published_unknown_option = "row {:bare} names {:quoted}, which is no option of {:quoted}";
inline constexpr Reason<3> published_twice = "row {:bare} gives a second total for {:quoted} in {:quoted}";
inline constexpr Reason<5> published_other_total =
    "row {:bare} says that {:quoted} in {:quoted} has {}, but the record says {}";
inline constexpr Reason<2> published_without = "the published results have no total for {:quoted} in {:quoted}";
inline constexpr Reason<0> verdict_other_results =
    "failed: the published results are not those of the record, which passed every other check. Do not rely on them";

inline constexpr Reason<3> faults_unlisted = "check {} found {:more fault} beyond the first {}, which are listed";
inline constexpr Reason<1> checkpoint_saved = "the checkpoint now covers {} entries";

} // namespace ciphertally::reason
