#pragma once

#include "app/import/cast_votes/cast_votes.hpp"
#include "app/import/cast_votes/irregularity.hpp"

#include <map>
#include <optional>
#include <span>
#include <unordered_map>

namespace ciphertally::input {

/// What a file says of a contest. A bound that it leaves open is set from its ballots.
struct StatedRules {
    std::uint64_t min = 0; ///< Lowered where a ballot falls short of it.
    std::optional<std::uint64_t> max;
    std::optional<std::uint64_t> mark;
    std::uint64_t seats = 1;
    bool is_ranked = false; ///< Its marks are ranks. It comes out as a Schulze contest, of however many options.
};

/// For a file of rankings: whole ones for a method that can use them, and otherwise first choices.
[[nodiscard]] StatedRules rules_for_rankings(Method method);

/// Names in use, each with the last number that was put after it.
using TakenNames = std::map<std::string, std::size_t>;

/// The name, with a number after it if it is taken.
[[nodiscard]] std::string distinct_name(TakenNames& taken, std::string_view text);

/// Gathers the ballots of any kind of file, merging equal ones, and derives a definition that all of them obey.
/// A ballot is told mark by mark, and ended with cast().
class BallotPile {
public:
    /// Contests, and the options of a contest, that share a name are told apart by a number after it.
    std::uint32_t add_contest(std::string_view name, const StatedRules& rules);
    std::uint32_t add_option(std::uint32_t contest, std::string_view name);

    /// Puts a contest on a ballot that cast_card() will end.
    void offer(std::uint32_t contest);

    /// Marks for one option add up.
    void mark(std::uint32_t contest, std::uint32_t option, std::uint64_t value = 1);

    /// In place of an option, for a rank that was overvoted. The ranking ends before it.
    static constexpr std::uint32_t overvoted = UINT32_MAX;

    /// Only the order of the ranks matters. If the contest is not ranked, only its first choice counts.
    void rank(std::uint32_t contest, std::uint32_t option, std::uint64_t rank);

    /// Makes a contest of the ballot count for nobody, as marks beyond its stated rules do.
    void overvote(std::uint32_t contest) { overvoted_.push_back(contest); }

    /// Ends a ballot that has every contest, and which `count` voters cast.
    void cast(std::uint64_t count = 1) { store(0, count); }

    /// Ends a ballot that has only the contests offered on it. One without any is left out.
    void cast_card(std::uint64_t count = 1);

    /// Adds to the warning `what: count.`, where `what` is from the namespace `irregular`.
    void count(std::string_view what, std::uint64_t count = 1);

    /// Takes a sentence without its full stop.
    void warn(std::string warning) { warnings_.push_back(std::move(warning)); }

    /// Warns `what: "A", "B".` if there are any names.
    void warn_of(std::string_view what, std::span<const std::string> names);

    void leave_out_rankings(std::span<const std::string> contests) {
        warn_of("Ranked contests left out, since no method is chosen", contests);
    }

    /// Warns if the file has another number of ballots than it says.
    void expect_ballots(std::uint64_t stated);

    /// Refuses a file without ballots.
    [[nodiscard]] CastVotes finish(std::string_view format, std::string_view title) &&;

private:
    struct ContestState {
        StatedRules rules;
        TakenNames option_names;
        std::uint64_t ballots_marked = 0;
        std::uint64_t least_sum = UINT64_MAX; ///< Of the ballots that mark anything.
        std::uint64_t largest_sum = 1;
        std::uint32_t largest_mark = 1;
    };

    void mark_ranking(std::span<const CastMark> ranking, std::uint64_t count);
    void mark_rankings(std::uint64_t count);
    void merge_marks();
    void apply_rules(std::uint64_t count);
    void store(std::uint32_t style, std::uint64_t count);
    std::uint32_t style_of(std::vector<std::size_t> contests);
    void settle_bounds();
    void settle_styles();

    CastVotes votes_;
    std::vector<ContestState> contests_;
    TakenNames contest_names_;
    std::map<std::vector<std::size_t>, std::uint32_t> styles_;
    std::unordered_multimap<std::size_t, std::size_t> ballots_by_hash_;
    std::map<std::string_view, std::uint64_t> counts_;
    std::vector<std::string> warnings_;
    std::uint64_t ballots_ = 0;
    std::size_t options_ = 0;
    std::size_t marks_held_ = 0;

    std::vector<CastMark> marks_;
    std::vector<CastMark> ranks_;
    std::vector<std::size_t> offered_;
    std::vector<std::uint32_t> overvoted_;
};

} // namespace ciphertally::input
