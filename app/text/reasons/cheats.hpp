#pragma once

#include "app/text/message.hpp"

// The cheats that can be tried on a copy of an election.

namespace ciphertally::reason {

inline constexpr Reason<1> fails_untouched = "this board fails its audit without any tampering: {}";
inline constexpr Reason<0> cheat_needs_key = "this cheat needs an election that has its key";
inline constexpr Reason<0> cheat_needs_ballot = "this cheat needs a ballot on the board";
inline constexpr Reason<0> cheat_needs_tally = "this cheat needs a tally, and voting is not closed yet";
inline constexpr Reason<0> cheat_needs_result = "this cheat needs a result, and there is none yet";

inline constexpr Reason<0> cheat_alter = "Change a vote";
inline constexpr Reason<0> story_alter =
    "the keeper of the board multiplies one ballot's ciphertext by an encryption of 1, which adds a mark to it without "
    "opening it. Everything else is left as it is";

inline constexpr Reason<0> cheat_alter_mended = "Change a vote, and mend the chain";
inline constexpr Reason<0> story_alter_mended =
    "the same change, but every later entry is given the new hash of the one before. Anyone can do that, since hashing "
    "takes no secret. Nobody but the voter can sign the ballot again";

inline constexpr Reason<0> cheat_repeat = "Count a ballot twice";
inline constexpr Reason<0> story_repeat = "a true ballot is put on the board a second time, with its voter's signature "
                                          "and its proof, and the chain is mended";

inline constexpr Reason<0> cheat_stuff = "Add a ballot for nobody";
inline constexpr Reason<0> story_stuff = "the keeper invents a voter, makes and signs a flawless ballot for them, and "
                                         "mends the chain. The roll was fixed before voting opened";

inline constexpr Reason<0> cheat_drop = "Lose a voter's ballot";
inline constexpr Reason<0> story_drop =
    "one voter's ballot is taken off the board, and the chain is mended. The voter looks for their tracking code, and "
    "while voting is open nobody else would know";

inline constexpr Reason<0> cheat_recount = "Lose a ballot, and count again";
inline constexpr Reason<0> story_recount =
    "the keeper also divides that ballot out of the tally, and lowers the turnout to match. But the keeper cannot "
    "prove a new decryption without the key, and the voter still has a tracking code";

inline constexpr Reason<0> cheat_weight = "Give a voter more weight";
inline constexpr Reason<0> story_weight =
    "one voter's weight on the roll is raised by 1, and the chain is mended. The first entry announced the total "
    "weight, and ballots name the hash of all that came before them";

inline constexpr Reason<0> cheat_wording = "Swap the names of two options";
inline constexpr Reason<0> story_wording =
    "two options change names in the first entry, so that each gets the other's votes, and the chain is mended. A lone "
    "option gets another name. The entry that opens voting names the hash of the first, and most schemes derive their "
    "key from it";

inline constexpr Reason<0> cheat_tally = "Add a vote to the encrypted tally";
inline constexpr Reason<0> story_tally = "the ballots are left alone. The tally is multiplied by an encryption of 1, "
                                         "and the chain is mended. Anyone can multiply the ballots again";

inline constexpr Reason<0> cheat_result = "Announce a false total";
inline constexpr Reason<0> story_result = "all is honest up to the decryption. Then the first total is published with "
                                          "one vote more. It is the last entry, so there is no chain to mend";

} // namespace ciphertally::reason
