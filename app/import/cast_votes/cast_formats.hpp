#pragma once

#include "app/import/cast_votes/cast_votes.hpp"
#include "app/import/tables/table.hpp"

#include <span>

// A reader for each kind of cast-vote file. Their refusals name the place and the cause, but not the file.
// One that takes a method reads what that method needs, and `under_method` does the rest.

namespace ciphertally::input {

[[nodiscard]] CastVotes read_pabulib(const WatchedFile& file, char separator, Method method);
[[nodiscard]] CastVotes read_preflib(const WatchedFile& file, Method method);

/// Whether the line is the first of a BLT file: the numbers of candidates and seats.
[[nodiscard]] bool is_blt_header(std::string_view line);
[[nodiscard]] CastVotes read_blt(const WatchedFile& file, Method method);
[[nodiscard]] CastVotes read_nist(const WatchedFile& file);

/// Which of a table's first rows ends the header of a Dominion export, if it is one.
[[nodiscard]] std::optional<std::size_t> find_dominion_header(std::span<const Row> rows);

/// `header` is the table's rows up to and with that one.
[[nodiscard]] CastVotes read_dominion(const WatchedFile& file, char separator, std::span<const Row> header);

[[nodiscard]] CastVotes read_plain_csv(const WatchedFile& file, char separator, std::span<const Row> first_rows);

} // namespace ciphertally::input
