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

/// A table has a reading even where it cannot be counted with the roles that it has.
enum class Extent { reading, ballots };
[[nodiscard]] CastVotes read_table(const WatchedFile& file, const ReadingChoices& choices, std::optional<Method> method,
                                   Extent extent);

/// The contest of that name alone, with the ballots that have it. Refuses a name that the file lacks.
[[nodiscard]] CastVotes only_contest(CastVotes votes, std::string_view name);

/// Gives the method to the contests that hold what it needs, and warns of each liberty taken. The others are counted as
/// before. Refuses a file without such a contest, with the methods that would work.
[[nodiscard]] CastVotes under_method(CastVotes votes, Method method);

} // namespace ciphertally::input
