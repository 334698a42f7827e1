#pragma once

#include "app/text/message.hpp"

// Why a report is not written.

namespace ciphertally::reason {

inline constexpr Reason<0> to_write_minutes = "write the minutes";
inline constexpr Reason<0> no_minutes =
    "no minutes were written, since the board does not pass its audit; an audit shows why";
inline constexpr Reason<0> to_list_codes = "list the tracking codes";

} // namespace ciphertally::reason
