#pragma once

#include "app/import/cast_votes/cast_votes.hpp"
#include "app/input/text_source.hpp"

// A reader for each kind of cast-vote file. Their refusals name the place and the cause, but not the file.
// One that takes a method reads what that method needs, and `under_method` does the rest.

namespace ciphertally::input {

[[nodiscard]] CastVotes read_pabulib(const WatchedFile& file, char separator, Method method);
[[nodiscard]] CastVotes read_preflib(const WatchedFile& file, Method method);

/// Whether the line is the first of a BLT file: the numbers of candidates and seats.
[[nodiscard]] bool is_blt_header(std::string_view line);
[[nodiscard]] CastVotes read_blt(const WatchedFile& file, Method method);
[[nodiscard]] CastVotes read_nist(const WatchedFile& file, std::optional<Method> method);

[[nodiscard]] CastVotes read_table(const WatchedFile& file, const ReadingChoices& choices,
                                   std::optional<Method> method);

/// The reading alone, also of a table that cannot be counted with the roles that it has.
[[nodiscard]] Reading preview_table(const WatchedFile& file, const ReadingChoices& choices,
                                    std::optional<Method> method);

} // namespace ciphertally::input
