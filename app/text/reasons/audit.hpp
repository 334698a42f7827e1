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

} // namespace ciphertally::reason
