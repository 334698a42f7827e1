#pragma once

#include "app/text/message.hpp"

// What the rules of the board say.

namespace ciphertally::reason {

inline constexpr Reason<0> proof_altered = "its proof was altered, or made for another ballot or voter";
inline constexpr Reason<0> proof_breaks_rules = "its proof does not show that the marks obey the rules";
inline constexpr Reason<0> proof_of_other_marks = "it does not encrypt the marks that its proof is about";
inline constexpr Reason<0> bad_signature = "its signature is not its voter's: it was forged or damaged";
inline constexpr Reason<1> invalid_value = "it holds an invalid value: {}";

inline constexpr Reason<0> ballot_absent = "no ballot on the board has this tracking code";
inline constexpr Reason<2> ballot_replaced =
    "the ballot is entry {:bare} of the board, and was replaced by the same voter's later ballot, entry {:bare}";
inline constexpr Reason<1> ballot_counted = "the ballot is entry {:bare} of the board, and was counted";
inline constexpr Reason<1> ballot_waiting = "the ballot is entry {:bare} of the board, and waits to be counted";

inline constexpr Reason<1> field_missing = "the field {:quoted} is missing";
inline constexpr Reason<2> field_of_wrong_kind = "the field {:quoted} does not hold {}";

inline constexpr Reason<0> unknown_entry_type = "the line's type is not one that a record can hold";

inline constexpr Reason<2> newer_record =
    "the record has format version {:bare}, and this CipherTally reads version {:bare}; use a newer one";
inline constexpr Reason<0> line_too_deep = "the line is nested too deeply";
inline constexpr Reason<0> line_too_crowded = "the line holds too many values";
inline constexpr Reason<0> line_too_long = "the line is longer than the limit of 32 MiB";
inline constexpr Reason<0> line_not_json = "the line is damaged: it is not a JSON object";

inline constexpr Reason<0> record_cut_off =
    "the file breaks off in the middle of this entry, as a download that was cut off does; get the record again";
inline constexpr Reason<0> chain_altered = "it, or the entry before it, was altered";
inline constexpr Reason<0> no_election = "holds no election";
inline constexpr Reason<2> ballots_miscounted = "the closing entry announces {:ballot}, but the board has {}";

inline constexpr Reason<0> not_a_ballot = "it is not a CipherTally ballot";
inline constexpr Reason<0> ballot_cut_short = "it is damaged: it is cut short";
inline constexpr Reason<0> ballot_of_other_format = "it is damaged, or has a newer format than this election";

inline constexpr Reason<0> ballot_of_other_election = "it was made for another election";
inline constexpr Reason<0> ballot_of_unknown_style = "it has a ballot style that this election does not";
inline constexpr Reason<2> ballot_of_wrong_length = "it is damaged: it has {:byte} instead of {}";
inline constexpr Reason<0> voter_not_on_roll = "its voter is not on the roll";
inline constexpr Reason<0> ballot_of_wrong_style =
    "it has a different ballot style from the one on the roll for its voter";
inline constexpr Reason<0> already_voted = "its voter has already voted, and this election allows no re-voting";
inline constexpr Reason<0> sequence_out_of_range = "its sequence number is not one that this election allows";
inline constexpr Reason<0> outranked = "it is a replay: its voter already has this ballot or a later one on the board";

inline constexpr Reason<2> foreign_symbol =
    "symbol {:bare} cannot be part of a {}, which has only digits and letters other than U";
inline constexpr Reason<3> code_of_wrong_length = "a {} has {:symbol}, and this has {}";
inline constexpr Reason<0> voters_code = "voter's code";
inline constexpr Reason<0> code_mistyped =
    "the voter's code has a typing slip; compare it with the one that was issued";
inline constexpr Reason<0> tracking_code = "tracking code";

inline constexpr Reason<0> stored_ballot_damaged = "a stored ballot is damaged";

inline constexpr Reason<0> restored_meanwhile =
    "it was restored from a backup while this step was running; repeat the step";
inline constexpr Reason<0> index_altered = "its index of entries was altered";
inline constexpr Reason<0> entry_too_long = "an entry would pass the limit of 32 MiB";

inline constexpr Reason<1> so_many_more = "{} more";
inline constexpr Reason<2> contest_with_voters = "{:quoted} ({:voter})";
inline constexpr Reason<1> weight = "{:bare}";
inline constexpr Reason<1> name = "{:quoted}";
inline constexpr Reason<1> unused_style = "no voter has the ballot style {}. Only a roll gives voters different styles";
inline constexpr Reason<1> unused_styles =
    "no voter has the ballot styles {}. Only a roll gives voters different styles";
inline constexpr Reason<1> few_can_vote = "so few can vote on {} that the totals may expose their votes";
inline constexpr Reason<1> lone_weight =
    "only one voter has the weight {}. A distinctive weight can show in the totals and expose that voter's vote";
inline constexpr Reason<1> lone_weights =
    "only one voter each has the weights {}. A distinctive weight can show in the totals and expose that voter's vote";
inline constexpr Reason<1> few_voted = "so few voted on {} that decrypting the totals may expose their votes";
inline constexpr Reason<1> lone_counted_weight =
    "among the counted ballots, only one has the weight {}. The totals may show how that voter voted";
inline constexpr Reason<1> lone_counted_weights =
    "among the counted ballots, only one each has the weights {}. The totals may show how those voters voted";
inline constexpr Reason<4> ballots_replaced =
    "{:ballot} on the board {} replaced by a later one, for {} of the {:voter} who voted. Whoever kept the voters' "
    "codes could have cast the later ones, and would then learn from the totals how the others voted. If that is more "
    "than you expect, ask voters whether they voted again";
inline constexpr Reason<1> not_private = "others can read the file {}: its disk cannot keep a file to its owner, as is "
                                         "usual for a FAT memory stick. Keep that disk to yourself, or move the file";

inline constexpr Reason<2> complaint =
    "trustee {:bare} says that the share from {} is bad; either of the two may be at fault";
inline constexpr Reason<0> the_authority = "the authority";
inline constexpr Reason<1> trustee = "trustee {:bare}";
inline constexpr Reason<2> trustees_act = "trustee {:bare}'s {}";
inline constexpr Reason<1> trustees_out_of_range = "an election has from 2 to {:trustee}, or else one key holder";
inline constexpr Reason<0> quorum_too_large = "the quorum cannot be larger than the number of trustees";
inline constexpr Reason<1> quorum_not_majority =
    "a quorum must be more than half of the trustees, here at least {}: otherwise two separate groups could each "
    "decrypt a different tally, and the difference would reveal votes";
inline constexpr Reason<0> quorum_misspelled = "give the trustees as quorum/number, such as 3/5";
inline constexpr Reason<2> no_such_trustee = "there is no trustee {:bare}; they are numbered from 1 to {:bare}";
inline constexpr Reason<0> not_signed_by_trustee = "it is not signed by that trustee";
inline constexpr Reason<0> second_turn = "that trustee has already had its turn in this round";
inline constexpr Reason<0> other_ceremony_accepted = "it accepts a different ceremony";
inline constexpr Reason<0> shared_trustee_key = "another trustee has the same key";
inline constexpr Reason<0> unannounced_dealing = "it is not the dealing that this trustee announced on joining";
inline constexpr Reason<0> nobody_accused = "it accuses no dealer";
inline constexpr Reason<0> split_miscounted = "the key is not split into one share for each trustee";
inline constexpr Reason<0> the_key = "the election's key";
inline constexpr Reason<0> key_not_the_trustees = "it is not the product of the trustees' dealings";

inline constexpr Reason<0> claim_entries = "Every line is a whole entry, in its one spelling";
inline constexpr Reason<0> claim_chain = "Every entry names the hash of the one before it";
inline constexpr Reason<0> claim_order = "The entries come in the order of the protocol";
inline constexpr Reason<0> claim_election =
    "The definition is possible, its scheme is fit for elections, and its totals cannot overflow";
inline constexpr Reason<0> claim_roll =
    "The roll lists each credential once, and adds up to the announced voters and weights";
inline constexpr Reason<0> claim_parameters = "The key and its parameters have the right size, derivation and form";
inline constexpr Reason<0> claim_key_holders =
    "The key is that of one holder, or the one that all trustees made and signed for a majority quorum";
inline constexpr Reason<0> claim_key_proofs = "Everyone who made a part of the key proved that they know its secret";
inline constexpr Reason<0> claim_ballot_format = "Every ballot has the format and length of its style";
inline constexpr Reason<0> claim_ballot_election = "Every ballot was made for this election";
inline constexpr Reason<0> claim_eligibility =
    "Every ballot comes from a credential on the roll, in that voter's style";
inline constexpr Reason<0> claim_one_vote = "No voter is counted twice, and no ballot is replayed";
inline constexpr Reason<0> claim_signatures = "Every ballot is signed by its voter";
inline constexpr Reason<0> claim_ballot_elements =
    "Every value in a ballot is in its group or range, in its one encoding";
inline constexpr Reason<0> claim_ballot_proofs = "Every ballot proves that it encrypts a valid vote";
inline constexpr Reason<0> claim_turnout = "The announced turnout is that of the ballots";
inline constexpr Reason<0> claim_tally = "The encrypted tally is the weighted sum of the counted ballots";
inline constexpr Reason<0> claim_decryption = "The tally's decryption is proved right";
inline constexpr Reason<0> claim_result = "The published totals are those that were decrypted";
inline constexpr Reason<0> claim_fingerprint = "The election has the fingerprint that you gave";
inline constexpr Reason<0> claim_extends =
    "The record continues the older one that you gave, and changes nothing in it";
inline constexpr Reason<0> claim_find = "The ballot with your tracking code is on the board";
inline constexpr Reason<0> claim_head = "The record has the head that you gave";
inline constexpr Reason<2> at_entry = "entry {:bare}: {}";

inline constexpr Reason<3> total_too_wide =
    "a total of {:quoted} can reach {}, but this scheme holds only {:bit}; choose another scheme";
inline constexpr Reason<0> marks_for_other_contests = "the marks do not cover this election's contests";
inline constexpr Reason<1> not_on_ballot = "{:quoted} is not on this voter's ballot";

inline constexpr Reason<2> scheme_for_comparison = "{} is for comparison only, not for elections. {:clause}";
inline constexpr Reason<3> ballot_too_large =
    "a ballot would take {:byte} with {}, and the limit is {}; choose another scheme";
inline constexpr Reason<1> voters = "{:voter}";
inline constexpr Reason<2> weighted_voters = "{:voter} of total weight {}";
inline constexpr Reason<4> room_for_totals =
    "with {}, a total can reach {}. Keeping room for that in each of {:total} takes {:bit}, so nothing can overflow "
    "even if everyone picks the same option";
inline constexpr Reason<0> one_ciphertext = "all the totals fit in one ciphertext";
inline constexpr Reason<3> several_ciphertexts =
    "this scheme packs at most {:bit} into a ciphertext, so the totals are spread over {} ciphertexts of up to {:bit}";
inline constexpr Reason<1> several_rounds =
    "the plaintext modulus has a small prime factor, so each proof runs {:round} to keep a cheat's chance below 2^-128";

inline constexpr Reason<0> phase_empty = "the board is empty";
inline constexpr Reason<0> phase_created = "the election has no key yet";
inline constexpr Reason<0> phase_ceremony = "the trustees have not finished making the key";
inline constexpr Reason<0> phase_ready = "the election has its key, and voting has not been opened";
inline constexpr Reason<0> phase_open = "voting is open";
inline constexpr Reason<0> phase_closed = "voting is closed, and closing must be run again to finish the tally";
inline constexpr Reason<0> phase_tallied = "voting is closed, and the tally waits to be decrypted";
inline constexpr Reason<0> phase_decrypted = "the tally is decrypted";
inline constexpr Reason<0> phase_finished = "the election is finished";
inline constexpr Reason<1> decryption_unproved = "{}; it is false, or was made for another copy of the board";
inline constexpr Reason<0> scheme_misspelled = "the scheme's name is not in its one spelling";
inline constexpr Reason<0> too_many_ceremonies = "the ceremony has been started 20 times, which is the limit";
inline constexpr Reason<0> the_parameters = "the trustees' parameters";
inline constexpr Reason<0> split_key_with_parameters = "a split key has none";
inline constexpr Reason<0> key_misencoded = "it is not in its one encoding";
inline constexpr Reason<0> the_key_proof = "the proof that the key's maker knows its secret";
inline constexpr Reason<0> opened_on_other_definition =
    "voting was opened on a different definition from the one on this board";
inline constexpr Reason<0> turnout_not_by_style = "the turnout is not given for each ballot style";
inline constexpr Reason<0> the_tally = "the tally";
inline constexpr Reason<0> the_decryption = "the decryption";
inline constexpr Reason<0> second_share = "that trustee has already given one";
inline constexpr Reason<0> the_shares = "the trustees' shares";
inline constexpr Reason<0> total_too_large = "the decrypted value is larger than any sum of valid ballots";
inline constexpr Reason<4> false_total = "the result gives {:quoted} in {:quoted} {}, but the tally decrypts to {}";
inline constexpr Reason<0> false_other_totals =
    "the result's blank votes, or the number of its totals, are not those that the tally decrypts to";
inline constexpr Reason<0> no_trustees = "this election has no trustees";
inline constexpr Reason<0> to_show_the_result = "show the result";
inline constexpr Reason<0> no_decryption = "the tally's decryption does not hold";
inline constexpr Reason<2> out_of_order = "an entry of type {:quoted} cannot stand here: {}";
inline constexpr Reason<2> wrong_phase = "cannot {}: {}";
inline constexpr Reason<1> other_fingerprint = "is another election: its fingerprint is {}";

inline constexpr Reason<1> if_tally_is_true = "{} if the tally is the sum of the ballots, which only an audit checks";

inline constexpr Reason<0> voting_not_open = "voting has not been opened";
inline constexpr Reason<0> too_late = "it came too late: voting is closed";

inline constexpr Reason<0> not_a_receipt = "is not a receipt, or is damaged";

inline constexpr Reason<0> a_receipt = "a receipt";
inline constexpr Reason<0> box_key_lost = "its key for receipts is missing or damaged; restore it from a backup";

inline constexpr Reason<2> voters_added = "added after the roll was fixed: {}. Of those, {} voted";
inline constexpr Reason<2> codes_replaced = "withdrawn and replaced: {}. Of the new codes, {} voted";
inline constexpr Reason<1> codes = "{:code}";
inline constexpr Reason<2> of_weight = "{} of weight {}";
inline constexpr Reason<1> with_the_added = "with the added voters, {}";
inline constexpr Reason<1> without_the_added = "without them, {}";
inline constexpr Reason<0> no_reserve = "this election has no reserve of new codes";
inline constexpr Reason<1> reserve_used_up = "the reserve of {:new code} is used up";
inline constexpr Reason<2> reserve_too_light =
    "the reserve has a weight of {} left for late voters, and this one has {}";
inline constexpr Reason<0> credential_not_new = "the new credential has been on the board before";
inline constexpr Reason<0> withdrawn_not_on_roll = "the credential to withdraw is not on the roll";
inline constexpr Reason<0> withdrawn_has_voted = "that voter has voted, and a code with a ballot cannot be withdrawn";
inline constexpr Reason<0> replacement_differs =
    "the new credential has another weight or style than the one that it replaces";

inline constexpr Reason<1> past_closing = "it came too late: voting closed on {}";
inline constexpr Reason<0> ballot_of_withdrawn_code = "it was made with a code that has been withdrawn and replaced";

inline constexpr Reason<0> to_edit = "edit the election";

inline constexpr Reason<2> trustees_misnamed = "there are {:trustee}, but {:name}";
inline constexpr Reason<1> numbered_trustees = "{:trustee}";
inline constexpr Reason<2> named_trustee = "{} (trustee {:bare})";

inline constexpr Reason<0> claim_results = "The published results that you gave are the audited totals";
inline constexpr Reason<0> claim_receipts = "The record holds the ballot of each receipt that you gave";

inline constexpr Reason<1> definitions_key = "the definition's {:quoted}";
inline constexpr Reason<0> a_reserve = "a reserve of new codes";
inline constexpr Reason<1> needs_format_2 = "{} needs record format 2, and this election has format 1";
inline constexpr Reason<2> room_for_reserve =
    "up to {:new code} may be issued later, and every total has room for the weight of {} that late voters may add";

inline constexpr Reason<0> the_revision = "the revision";
inline constexpr Reason<0> revision_changes_ballots = "it changes more than wording and decision rules";
inline constexpr Reason<0> opened_on_other_key = "voting was opened on another key than the board's";

} // namespace ciphertally::reason
