#pragma once

#include "app/import/cast_votes/table/vote_table.hpp"

// What columns of numbers look like together.

namespace ciphertally::input {

[[nodiscard]] std::uint64_t largest_in(const VoteColumn& column);
[[nodiscard]] bool has_zeros(const VoteColumn* column);

/// Of the rows that mark anything.
struct RankShares {
    double loose = 0;  ///< Count up from 1 with ties, as 1, 2, 2, 4 does, or have the rest in last place.
    double strict = 0; ///< Are 1, 2, 3 and so on.
    double untied = 0; ///< Are so too, but for one skipped rank.
    bool sums_agree = false;
    double marked = 0; ///< Their own share of all rows.
};

[[nodiscard]] RankShares rank_shares(const VoteTable& table, const VoteColumns& columns);

/// A column of numbers beside the options may be a district or a serial number. Its heading or its size gives it away.
/// It is then left out and taken from the list, or only doubted.
void set_apart_strangers(VoteTable& table, VoteColumns& columns);

/// Doubts the options of a contest if they may be several contests, or be voters, or end in a row of sums.
void doubt_layout(VoteTable& table, const VoteColumns& columns);

} // namespace ciphertally::input
