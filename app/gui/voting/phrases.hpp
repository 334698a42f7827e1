#pragma once

#include "app/gui/voting/phrase.hpp"

// Every text of its own that the window shows a voter, on the screen or on a slip.

namespace ciphertally::gui::phrase {

// The booth
inline constexpr Phrase<0> booth = "Voting booth";
inline constexpr Phrase<0> step_code = "Your code";
inline constexpr Phrase<0> step_mark = "Mark";
inline constexpr Phrase<0> step_review = "Review";
inline constexpr Phrase<0> step_cast = "Cast";
inline constexpr Phrase<0> opening = "Opening the booth";
inline constexpr Phrase<0> not_cast_on_closing = "The ballot in the voting booth has NOT been cast.";
inline constexpr Phrase<0> cancel = "Cancel";

// The code
inline constexpr Phrase<0> your_code = "Your voter's code";
inline constexpr Phrase<0> enter_code = "Enter your voter's code";
inline constexpr Phrase<0> code_hint =
    "It is on the slip or message that you were given. Capitals and hyphens do not matter.";
inline constexpr Phrase<0> begin = "Begin";
inline constexpr Phrase<0> checking_code = "Checking the code";
inline constexpr Phrase<1> closes = "Voting closes on {time}.";
inline constexpr Phrase<1> contact = "Contact: {contact}";
inline constexpr Phrase<1> fingerprint_is = "Fingerprint of this election: {hash}";
inline constexpr Phrase<1> ceremony_is = "Its trustees' ceremony: {hash}";
inline constexpr Phrase<0> full_screen = "Full screen";
inline constexpr Phrase<0> leave_full_screen = "Leave full screen";
inline constexpr Phrase<0> ask_leave_full_screen = "Leave full screen?";
inline constexpr Phrase<0> for_officials = "This is for officials. It shows the election's other pages.";
inline constexpr Phrase<0> already_voted =
    "A ballot has already been cast with this code. If it was not yours, tell an official.";
inline constexpr Phrase<0> voted_before =
    "You have voted before. If you cast this ballot, it replaces the earlier one.";
inline constexpr Phrase<0> abandoned = "The last ballot was NOT cast. To vote, enter the code again.";
inline constexpr Phrase<0> closed = "Voting has closed";
inline constexpr Phrase<0> closed_text = "The ballot box takes no more ballots.";
inline constexpr Phrase<0> closed_on_voter = "Your ballot was NOT cast: voting closed before you had finished.";

// Marking
inline constexpr Phrase<2> question = "Question {number} of {count}";
inline constexpr Phrase<0> previous_question = "Back";
inline constexpr Phrase<0> next_question = "Next question";
inline constexpr Phrase<0> review = "Review my ballot";
inline constexpr Phrase<0> leave = "Leave without voting";
inline constexpr Phrase<0> ask_leave = "Leave without voting?";
inline constexpr Phrase<0> leave_text = "This ballot will NOT be counted. Your code stays valid.";
inline constexpr Phrase<2> chosen = "{given} of {most} chosen";
inline constexpr Phrase<2> points_given = "{given} of {most} points given";
inline constexpr Phrase<2> too_many_choices =
    "“{contest}” allows at most {count} choices. Untick one to choose another.";
inline constexpr Phrase<2> too_many_points = "“{contest}” allows at most {count} points. Take some back to give more.";
inline constexpr Phrase<1> cost = "Cost: {cost}";
inline constexpr Phrase<2> cost_of_choices = "They cost {cost}, and the budget is {budget}.";
inline constexpr Phrase<3> score_for = "{option}: {score} of {most}";

// Ranking
inline constexpr Phrase<0> your_ranking = "Your ranking";
inline constexpr Phrase<0> nothing_ranked = "Drag your favourite here, or press its +.";
inline constexpr Phrase<0> not_ranked = "Not ranked";
inline constexpr Phrase<2> option_ranked = "{option}: rank {rank}";
inline constexpr Phrase<1> option_unranked = "{option}: not ranked";
inline constexpr Phrase<0> rank_keys =
    "Drag to change the order. By keyboard, Space ranks an option or takes it out, and ↑ and ↓ move it.";
inline constexpr Phrase<0> tie_keys = "For the same rank, drop one option on another, or press =.";
inline constexpr Phrase<0> move_up = "Move up";
inline constexpr Phrase<0> move_down = "Move down";
inline constexpr Phrase<0> tie = "Same rank as the one above, or not";
inline constexpr Phrase<0> unrank = "Take out of the ranking";

// The review
inline constexpr Phrase<0> encrypting = "Encrypting your ballot";
inline constexpr Phrase<0> not_yet_voted = "You have not voted yet. Check your choices below.";
inline constexpr Phrase<1> unanswered =
    "You have not answered {questions}. You can go back and answer, or cast your ballot as it is.";
inline constexpr Phrase<1> quoted = "“{name}”";
inline constexpr Phrase<0> left_blank = "Left blank";
inline constexpr Phrase<2> points_for = "{points} × {option}";
inline constexpr Phrase<0> change_one = "Change";
inline constexpr Phrase<1> change_answer = "Change your answer to “{contest}”";
inline constexpr Phrase<0> change = "Change my choices";
inline constexpr Phrase<0> code_to_come = "Once it is cast, this will be its tracking code:";
inline constexpr Phrase<0> cast = "Cast my ballot";
inline constexpr Phrase<0> save_to_send = "Save my ballot to send…";

// Testing the booth
inline constexpr Phrase<0> test_booth = "Test this booth first (optional)";
inline constexpr Phrase<0> test_text =
    "A challenge spoils this encrypted ballot and saves it to a file, from which another computer shows what it really "
    "holds. The file shows your choices to whoever gets it, officials too, so test with other choices than you mean to "
    "cast. You then still have to vote.";
inline constexpr Phrase<0> challenge = "Challenge…";
inline constexpr Phrase<0> save_challenge = "Save the challenged ballot";
inline constexpr Phrase<0> challenged = "You have not voted yet. A challenged ballot is never counted.";
inline constexpr Phrase<1> challenged_text =
    "On another computer, open {file} with “Check a challenged ballot” in the Tools menu. It must show the choices "
    "that you made, and this tracking code:";
inline constexpr Phrase<0> resume = "Go back and vote";
inline constexpr Phrase<0> challenge_tab = "Challenged ballot";
inline constexpr Phrase<0> check_challenge = "Check a challenged ballot";
inline constexpr Phrase<0> check_challenge_text =
    "See whether a booth encrypted what you chose. Use another computer than the booth's.";
inline constexpr Phrase<0> election_or_record = "Election or record";
inline constexpr Phrase<0> challenge_file = "Challenge file";
inline constexpr Phrase<0> code_optional = "Optional: checks that the ballot is yours";
inline constexpr Phrase<0> show_contents = "Show what it holds";
inline constexpr Phrase<0> encrypting_again = "Encrypting the ballot again";
inline constexpr Phrase<0> challenge_holds =
    "The ballot holds the choices below. If they or the tracking code are not what the booth showed you, do not vote "
    "there, and tell an official. It is not on this copy of the board.";
inline constexpr Phrase<0> made_for_you = "It was made for your code.";
inline constexpr Phrase<0> give_code_too = "Give your code too, to check that it was made for you.";
inline constexpr Phrase<0> election = "Election";
inline constexpr Phrase<0> fingerprint = "Fingerprint";
inline constexpr Phrase<0> tracking_code = "Tracking code";

// Casting, and the receipt
inline constexpr Phrase<0> casting = "Casting your ballot";
inline constexpr Phrase<1> refused = "Your ballot was NOT cast: {reason}. Try again, or ask an official.";
inline constexpr Phrase<0> is_cast = "Your ballot is cast. Thank you.";
inline constexpr Phrase<0> is_cast_again = "Your ballot is cast. It replaces your earlier one.";
inline constexpr Phrase<0> keep_code =
    "Keep this tracking code. With it you can find your ballot on the public board. It does not show how you voted.";
inline constexpr Phrase<0> receipt_good = "The ballot box has signed a receipt for your ballot, and this booth has "
                                          "checked it. Save it: it is your proof if the ballot goes missing.";
inline constexpr Phrase<0> receipt_bad = "The ballot box gave no valid receipt, so nothing proves that it has your "
                                         "ballot. Tell an official, and look your tracking code up later.";
inline constexpr Phrase<0> save_ballot = "Save your ballot";
inline constexpr Phrase<0> not_voted_until = "You have NOT voted until the authority has your ballot.";
inline constexpr Phrase<1> send_file = "Send the file {file} to the election's authority before voting closes.";
inline constexpr Phrase<2> send_file_to = "Send the file {file}, before voting closes, to:\n{contact}";
inline constexpr Phrase<0> look_up_later = "Then look this tracking code up in the public record.";
inline constexpr Phrase<0> save_receipt = "Save the receipt…";
inline constexpr Phrase<0> save_code = "Save the tracking code…";
inline constexpr Phrase<3> code_note = "{title}\nFingerprint: {fingerprint}\nTracking code: {code}\n";
inline constexpr Phrase<1> saved_as = "Saved as {file}";
inline constexpr Phrase<0> finish = "Finish";
inline constexpr Phrase<0> clears_itself = "This screen clears itself after two minutes.";

// A voter's files
inline constexpr Phrase<0> plug_in_stick = "Plug in a memory stick before this step to take the file with you.";
inline constexpr Phrase<1> to_stick = "On the memory stick “{name}”";
inline constexpr Phrase<0> to_officials = "Leave it with the officials, to hand to me";
inline constexpr Phrase<1> file_exists = "{file} is there already.";

// Slips
inline constexpr Phrase<1> slip_voter = "Voter: {name}";
inline constexpr Phrase<0> slip_advice =
    "Enter this code in the voting booth. Keep it secret: whoever has it can vote in your name.";

} // namespace ciphertally::gui::phrase
