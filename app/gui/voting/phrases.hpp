#pragma once

#include "app/gui/voting/phrase.hpp"

// Every text of its own that the window shows a voter, on the screen or on a slip. The words are in app/translations.

namespace ciphertally::gui::phrase {

// The booth
inline constexpr Phrase<0> booth = "window.booth";
inline constexpr Phrase<0> step_code = "window.step_code";
inline constexpr Phrase<0> step_mark = "window.step_mark";
inline constexpr Phrase<0> step_review = "window.step_review";
inline constexpr Phrase<0> step_cast = "window.step_cast";
inline constexpr Phrase<0> opening = "window.opening";
inline constexpr Phrase<0> not_cast_on_closing = "window.not_cast_on_closing";
inline constexpr Phrase<0> language = "page.language";
inline constexpr Phrase<0> cancel = "window.cancel";

// The code
inline constexpr Phrase<0> your_code = "window.your_code";
inline constexpr Phrase<0> enter_code = "window.enter_code";
inline constexpr Phrase<0> code_hint = "window.code_hint";
inline constexpr Phrase<0> begin = "window.begin";
inline constexpr Phrase<0> checking_code = "window.checking_code";
inline constexpr Phrase<1> closes = "window.closes {time}";
inline constexpr Phrase<1> contact = "window.contact {contact}";
inline constexpr Phrase<1> fingerprint_is = "window.fingerprint_is {hash}";
inline constexpr Phrase<1> ceremony_is = "window.ceremony_is {hash}";
inline constexpr Phrase<0> full_screen = "window.full_screen";
inline constexpr Phrase<0> leave_full_screen = "window.leave_full_screen";
inline constexpr Phrase<0> ask_leave_full_screen = "window.ask_leave_full_screen";
inline constexpr Phrase<0> for_officials = "window.for_officials";
inline constexpr Phrase<0> already_voted = "window.already_voted";
inline constexpr Phrase<0> voted_before = "window.voted_before";
inline constexpr Phrase<0> abandoned = "window.abandoned";
inline constexpr Phrase<0> closed = "start.closed";
inline constexpr Phrase<0> closed_text = "window.closed_text";
inline constexpr Phrase<0> closed_on_voter = "window.closed_on_voter";

// Marking
inline constexpr Phrase<2> question = "window.question {number} {count}";
inline constexpr Phrase<0> previous_question = "action.back";
inline constexpr Phrase<0> next_question = "window.next_question";
inline constexpr Phrase<0> review = "mark.review";
inline constexpr Phrase<0> leave = "action.leave";
inline constexpr Phrase<0> ask_leave = "window.ask_leave";
inline constexpr Phrase<0> leave_text = "window.leave_text";
inline constexpr Phrase<2> chosen = "window.chosen {given} {most}";
inline constexpr Phrase<2> points_given = "window.points_given {given} {most}";
inline constexpr Phrase<2> too_many_choices = "window.too_many_choices {contest} {count}";
inline constexpr Phrase<2> too_many_points = "window.too_many_points {contest} {count}";
inline constexpr Phrase<1> cost = "mark.cost {cost}";
inline constexpr Phrase<2> cost_of_choices = "window.cost_of_choices {cost} {budget}";
inline constexpr Phrase<3> score_for = "window.score_for {option} {score} {most}";

// Ranking
inline constexpr Phrase<0> your_ranking = "window.your_ranking";
inline constexpr Phrase<0> nothing_ranked = "window.nothing_ranked";
inline constexpr Phrase<0> not_ranked = "window.not_ranked";
inline constexpr Phrase<1> ranked_last = "window.ranked_last {option}";
inline constexpr Phrase<2> option_ranked = "window.option_ranked {option} {rank}";
inline constexpr Phrase<1> option_unranked = "window.option_unranked {option}";
inline constexpr Phrase<0> rank_keys = "window.rank_keys";
inline constexpr Phrase<0> tie_keys = "window.tie_keys";
inline constexpr Phrase<0> move_up = "window.move_up";
inline constexpr Phrase<0> move_down = "window.move_down";
inline constexpr Phrase<0> tie = "window.tie";
inline constexpr Phrase<0> unrank = "window.unrank";

// The review
inline constexpr Phrase<0> encrypting = "window.encrypting";
inline constexpr Phrase<0> not_yet_voted = "window.not_yet_voted";
inline constexpr Phrase<1> unanswered = "window.unanswered {questions}";
inline constexpr Phrase<1> quoted = "window.quoted {name}";
inline constexpr Phrase<0> left_blank = "window.left_blank";
inline constexpr Phrase<2> points_for = "window.points_for {points} {option}";
inline constexpr Phrase<0> change_one = "window.change_one";
inline constexpr Phrase<1> change_answer = "window.change_answer {contest}";
inline constexpr Phrase<0> change = "window.change";
inline constexpr Phrase<0> code_to_come = "window.code_to_come";
inline constexpr Phrase<0> cast = "review.cast";
inline constexpr Phrase<0> save_to_send = "window.save_to_send";

// Testing the booth
inline constexpr Phrase<0> test_booth = "window.test_booth";
inline constexpr Phrase<0> test_text = "window.test_text";
inline constexpr Phrase<0> challenge = "window.challenge";
inline constexpr Phrase<0> save_challenge = "window.save_challenge";
inline constexpr Phrase<0> challenged = "window.challenged";
inline constexpr Phrase<1> challenged_text = "window.challenged_text {file}";
inline constexpr Phrase<0> resume = "window.resume";
inline constexpr Phrase<0> challenge_tab = "window.challenge_tab";
inline constexpr Phrase<0> check_challenge = "window.check_challenge";
inline constexpr Phrase<0> check_challenge_text = "window.check_challenge_text";
inline constexpr Phrase<0> election_or_record = "window.election_or_record";
inline constexpr Phrase<0> challenge_file = "window.challenge_file";
inline constexpr Phrase<0> code_optional = "window.code_optional";
inline constexpr Phrase<0> show_contents = "window.show_contents";
inline constexpr Phrase<0> encrypting_again = "window.encrypting_again";
inline constexpr Phrase<0> challenge_holds = "window.challenge_holds";
inline constexpr Phrase<0> made_for_you = "window.made_for_you";
inline constexpr Phrase<0> give_code_too = "window.give_code_too";
inline constexpr Phrase<0> election = "window.election";
inline constexpr Phrase<0> fingerprint = "about.fingerprint";
inline constexpr Phrase<0> tracking_code = "tracking.label";

// Casting, and the receipt
inline constexpr Phrase<0> casting = "window.casting";
inline constexpr Phrase<1> refused = "window.refused {reason}";
inline constexpr Phrase<0> is_cast = "window.is_cast";
inline constexpr Phrase<0> is_cast_again = "window.is_cast_again";
inline constexpr Phrase<0> keep_code = "window.keep_code";
inline constexpr Phrase<0> receipt_good = "window.receipt_good";
inline constexpr Phrase<0> receipt_bad = "window.receipt_bad";
inline constexpr Phrase<0> save_ballot = "window.save_ballot";
inline constexpr Phrase<0> not_voted_until = "window.not_voted_until";
inline constexpr Phrase<1> send_file = "window.send_file {file}";
inline constexpr Phrase<2> send_file_to = "window.send_file_to {file} {contact}";
inline constexpr Phrase<0> look_up_later = "window.look_up_later";
inline constexpr Phrase<0> save_receipt = "window.save_receipt";
inline constexpr Phrase<0> save_code = "window.save_code";
inline constexpr Phrase<3> code_note = "window.code_note {title} {fingerprint} {code}";
inline constexpr Phrase<1> saved_as = "window.saved_as {file}";
inline constexpr Phrase<0> finish = "action.finish";
inline constexpr Phrase<0> clears_itself = "window.clears_itself";

// A voter's files
inline constexpr Phrase<0> plug_in_stick = "window.plug_in_stick";
inline constexpr Phrase<1> to_stick = "window.to_stick {name}";
inline constexpr Phrase<0> to_officials = "window.to_officials";
inline constexpr Phrase<1> file_exists = "window.file_exists {file}";

// Slips
inline constexpr Phrase<1> slip_voter = "slip.voter {name}";
inline constexpr Phrase<0> slip_advice = "slip.advice";
inline constexpr Phrase<0> slip_scan = "slip.scan";
inline constexpr Phrase<0> slip_secret = "slip.secret";

// The projector
inline constexpr Phrase<0> scan_to_vote = "window.scan_to_vote";
inline constexpr Phrase<2> turnout = "results.turnout {voted} {eligible}";
inline constexpr Phrase<0> quorum_met = "window.quorum_met";
inline constexpr Phrase<0> quorum_not_met = "window.quorum_not_met";

} // namespace ciphertally::gui::phrase
