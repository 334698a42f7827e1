#pragma once

#include "app/import/cast_votes/cast_votes.hpp"
#include "app/import/cast_votes/table/cells.hpp"
#include "app/import/tables/clues.hpp"

#include <functional>
#include <map>
#include <span>

// One way to read every table of ballots: find the header, profile each column, propose its role, and build the
// contests from the roles.

namespace ciphertally::input {

/// What one pass over a table tells of a column.
struct ColumnProfile {
    std::uint64_t filled = 0;
    std::map<std::string, std::uint64_t, std::less<>> values; ///< The first few hundred, and how often each comes.
    std::uint64_t kept = 0;                                   ///< The cells that have those values.
    bool counts_up = true;
    bool has_semicolon = false;
    std::uint64_t filled_with_left = 0; ///< The rows in which the column to its left is filled too.
    std::uint64_t same_as_left = 0;

    /// The cells, of those whose values are kept, that pass the test.
    [[nodiscard]] std::uint64_t count(const std::function<bool(std::string_view)>& test) const;
    [[nodiscard]] bool all(const std::function<bool(std::string_view)>& test) const { return count(test) == kept; }
    [[nodiscard]] bool all_differ() const { return 20 * values.size() > 19 * kept; }
    [[nodiscard]] bool identifies_rows() const { return filled >= 30 && all_differ(); }
};

struct VoteColumn {
    std::size_t index = 0;
    std::string heading;
    std::string contest; ///< As far as the heading names one. In the end, every column of votes has it.
    std::string option;
    std::optional<Place> place;
    bool opens_contest = false;     ///< Although an earlier contest may have the same name.
    bool continues_contest = false; ///< That of the column to its left.
    bool is_oval = false;           ///< A mark in it gives its option its place.
    std::optional<std::uint64_t> votes_allowed;
    std::uint64_t seats = 1;
    char separator = ';'; ///< Of a list.

    std::optional<Role> role;
    std::string why;
    const ColumnChoice* choice = nullptr;
    ColumnProfile profile;

    /// Gives it a role, unless it has one.
    void propose(Role proposed, std::string_view reason = {});
    [[nodiscard]] bool holds_votes() const { return role >= Role::choice; }
    [[nodiscard]] bool is_option() const { return role == Role::mark || role == Role::rank; }
    [[nodiscard]] bool is_ranked() const {
        return holds_votes() && (role == Role::mark ? is_oval : role >= Role::ranking);
    }
};

using VoteColumns = std::vector<VoteColumn*>;

/// What wrote a table, as far as that decides how its cells are read.
enum class Maker {
    anyone,
    survey_tool, ///< Its headings name the question wherever a column is an option.
    tabulator,   ///< A row is a card, and a contest whose cells are empty is not on it.
};

struct VoteTable {
    std::string format = "plain CSV";
    Maker maker = Maker::anyone;
    std::string title;
    std::size_t title_rows = 0;
    std::vector<Row> header;
    std::vector<VoteColumn> columns;
    std::uint64_t rows = 0;
    std::vector<Row> sample; ///< Up to a thousand rows, evenly spread.
    Row last_row;
    std::vector<Doubt> doubts;

    /// Adds a column for each cell of the widest row.
    void set_header(std::span<const Row> rows);

    /// The columns that have no role yet.
    [[nodiscard]] VoteColumns open_columns();

    /// Whether the row holds sums, a rule or the header again, and so is no ballot.
    [[nodiscard]] bool is_summary(const Row& row) const;

    /// Says that the columns could also have another role, in that contest.
    void doubt(const Reason<1>& reason, const VoteColumns& about, std::optional<Role> other,
               std::string_view contest = {});
};

/// Their headings in quotes, or their numbers, for a sentence. Of many, only the first few.
[[nodiscard]] std::vector<std::string> headings_of(std::span<const VoteColumn* const> columns);

/// Whether two neighbours draw on the same names, and a row seldom has one in both.
[[nodiscard]] bool share_names(const VoteColumn& left, const VoteColumn& right);

/// The N of "(Vote For=N)" and the like, given the key of the words before it.
[[nodiscard]] std::optional<std::uint64_t> number_after(std::string_view key, std::string_view text);

// The steps, in their order. Each gives roles only to columns that have none, and the user's choices come first.

/// The header of an export by Dominion, Clear Ballot or ES&S, which says what every column is.
[[nodiscard]] std::optional<VoteTable> tabulator_table(std::span<const Row> first_rows);

/// Finds the header of any other table, and what its headings tell.
[[nodiscard]] VoteTable headed_table(std::span<const Row> first_rows);

/// Sets the contest and the option of headings that start alike, as "Chair - Ada" and "Chair - Bo" do.
void split_alike_headings(VoteColumns columns);

/// Reads the file once through.
void profile_columns(VoteTable& table, TableReader rows);

void propose_from_headings(VoteTable& table);
void propose_bookkeeping(VoteTable& table);
void propose_places(VoteTable& table);

void propose_options(VoteTable& table, std::optional<Method> method);
void propose_choices(VoteTable& table, std::optional<Method> method);
void settle_cards(VoteTable& table, std::optional<Method> method);

/// The columns of each contest, whose name they then bear.
[[nodiscard]] std::vector<VoteColumns> gather_contests(VoteTable& table);

/// Refuses a table that cannot be counted with the roles that it has.
void check_countable(const VoteTable& table);

[[nodiscard]] CastVotes count_table(const VoteTable& table, std::span<const VoteColumns> contests, TableReader rows,
                                    Method method);

} // namespace ciphertally::input
