#pragma once

#include "app/text/message.hpp"

// Where an entry stops making sense to someone who browses a record.

namespace ciphertally::reason {

inline constexpr Reason<0> only_decoded = "browsing verifies nothing: only an audit says whether the record holds";
inline constexpr Reason<2> no_such_entry = "there is no entry {}: the last is entry {}";
inline constexpr Reason<0> changed_while_browsing = "the file has changed since it was opened; open it again";
inline constexpr Reason<0> nothing_to_find =
    "type the start of a tracking code, or at least the first 8 digits of a credential";

inline constexpr Reason<1> line_stops_at = "the line stops making sense at byte {}";
inline constexpr Reason<0> value_not_json = "this is no JSON value";
inline constexpr Reason<0> value_unended = "the line ends within this value";
inline constexpr Reason<1> base64_stops_at = "this stops being base64 at its character {}";
inline constexpr Reason<3> data_ends_within = "the data ends here, after {:byte}, with {} of this part's {:byte}";
inline constexpr Reason<2> data_left_over = "the data should end after {:byte}, but goes on for {:byte}";
inline constexpr Reason<1> style_unknown = "the election has no style {}";
inline constexpr Reason<0> totals_of_other_shape = "the election has another number of totals or of blanks";

inline constexpr Reason<1> lacks_earlier_entry = "it cannot be taken apart without a readable {} entry before it";

} // namespace ciphertally::reason
