#pragma once

#include "app/text/message.hpp"

// What the laboratory says.

namespace ciphertally::reason {

inline constexpr Reason<1> lab_entry_damaged = "entry {:bare} is no whole ballot; an audit shows what is wrong with it";
inline constexpr Reason<1> lab_no_such_part = "the tally has only {:ciphertext}";

inline constexpr Reason<2> lab_not_a_number = "{} must be a whole number in plain digits, not {:quoted}";
inline constexpr Reason<1> lab_negative = "{} cannot be negative";
inline constexpr Reason<2> lab_number_too_long = "{} has more than {:digit}, which is the limit";
inline constexpr Reason<2> lab_long_number = "{} ({:digit})";
inline constexpr Reason<0> lab_the_message = "the message";
inline constexpr Reason<0> lab_the_factor = "the factor";
inline constexpr Reason<0> lab_the_randomness = "the randomness";
inline constexpr Reason<0> lab_an_element = "each number of an element";
inline constexpr Reason<1> lab_field = "{:quoted}";

inline constexpr Reason<1> lab_message_bits = "a laboratory key is made for messages of 1 to {:bit}";
inline constexpr Reason<1> lab_toy_bits = "a toy key is made for messages of 1 to {:bit}";
inline constexpr Reason<0> lab_toy =
    "this is a toy key: its numbers are small enough to check by hand, and it hides nothing";
inline constexpr Reason<1> lab_unfit = "this scheme is for comparison only. {:clause}";
inline constexpr Reason<0> lab_plain_secret = "the file holds its secret unencrypted. No election takes this key";
inline constexpr Reason<0> lab_elections_key =
    "this is an election's key, and the laboratory never opens one. Make a key of its own";
inline constexpr Reason<0> lab_not_a_key = "this is no laboratory key: it has neither its format nor Paillier's n";
inline constexpr Reason<1> lab_field_missing = "{:quoted} is missing, or is of the wrong kind";
inline constexpr Reason<1> lab_value_differs =
    "{:quoted} is not the value that the rest of the key gives; the file was edited or damaged";
inline constexpr Reason<0> lab_one_prime = "a key needs both p and q, or neither";
inline constexpr Reason<0> lab_no_secret = "this key has no secret part, so it cannot decrypt";

inline constexpr Reason<1> lab_json_too_long = "the JSON has more than {:byte}, which is the limit";
inline constexpr Reason<2> lab_on_line = "line {:bare}: {}";
inline constexpr Reason<0> lab_not_a_ciphertext = "this is no ciphertext: it needs a list named \"elements\"";
inline constexpr Reason<1> lab_foreign_ciphertext = "this is no ciphertext of this key: {}";
inline constexpr Reason<0> lab_undecryptable =
    "the ciphertext holds no message under this key. It belongs to another key, or a sum outgrew the capacity";
inline constexpr Reason<1> lab_message_too_large = "the message does not fit: this key holds the numbers from 0 to {}";
inline constexpr Reason<1> lab_randomness_count = "this scheme takes {:random value} for an encryption";
inline constexpr Reason<1> lab_randomness_range = "the randomness must be below {}";
inline constexpr Reason<1> lab_randomness_unit = "the randomness must share no factor with {}";

inline constexpr Reason<2> lab_wraps =
    "the true result is {}, and this key holds only the numbers up to {}. The new ciphertext will not decrypt to it";
inline constexpr Reason<1> lab_may_wrap =
    "this key holds only the numbers up to {}, so that multiple of any message but 0 will not decrypt to itself";
inline constexpr Reason<0> lab_multiplies =
    "this scheme's messages do not add: the new ciphertext holds their product, or their power, in the scheme's group";
inline constexpr Reason<0> lab_looks_random =
    "this number fills nearly all of the key's capacity. Unless you expect that, the ciphertext may belong to another "
    "key, which this scheme cannot always tell";

} // namespace ciphertally::reason
