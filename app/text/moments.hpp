#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>

namespace ciphertally {

using Moment = std::chrono::sys_seconds;

/// The start of the year 10000. Every moment lies from 1970 to before this.
inline constexpr Moment end_of_time{std::chrono::seconds(253'402'300'800)};

/// By this machine's clock.
[[nodiscard]] Moment present_moment();

/// "1 March 2027, 20:00 (UTC+01:00)", in this machine's time zone.
[[nodiscard]] std::string moment_text(Moment moment);
/// "2027-03-01T20:00:00+01:00", likewise.
[[nodiscard]] std::string moment_stamp(Moment moment);
/// Reads such a stamp. A space will do for the T, and the seconds may be left out. Without an offset, the time is that
/// of this machine's zone.
[[nodiscard]] std::optional<Moment> parse_moment(std::string_view text);

} // namespace ciphertally
