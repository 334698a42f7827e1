#pragma once

#include "app/model/method.hpp"
#include "app/model/turnout.hpp"

namespace ciphertally {

/// What a tally decrypts to: every contest's digits, in order.
struct Totals {
    std::vector<std::uint64_t> votes;  ///< All but the next. For plain contests, a total for each option.
    std::vector<std::uint64_t> blanks; ///< Those that count blank votes.

    bool operator==(const Totals&) const = default;
};

/// A budget is rejected if no project that got a vote fits it.
enum class Decision { elected, passed, rejected, tied, no_votes, without_quorum };

/// "elected", "without quorum".
[[nodiscard]] std::string_view name_of(Decision decision);

struct OptionResult {
    std::string name;
    std::uint64_t total = 0;
    Placing placing = Placing::none;
    std::optional<std::uint64_t> whole; ///< What its total is a percentage of. An abstention has none.
};

struct ContestResult {
    Contest contest;
    Decision decision = Decision::no_votes; ///< It is tied if any seat is.
    std::vector<OptionResult> options;      ///< In the order of the ballot.
    std::optional<std::uint64_t> blanks;    ///< As in ContestOutcome.
    Turnout turnout;
    Workings workings;

    /// The options from first to last: by their places if the method gives any, and otherwise by total.
    [[nodiscard]] std::vector<std::size_t> order() const;
    /// The options with this placing, in that order.
    [[nodiscard]] std::vector<std::string> names_of(Placing placing) const;
    /// The decision, with its names or figures.
    [[nodiscard]] Message outcome() const;
};

struct Results {
    std::string title;
    Digest fingerprint{};
    Turnout turnout;
    std::vector<ContestResult> contests;
};

/// Both electorates are by style. The fingerprint is left for the caller.
[[nodiscard]] Results results_of(const Definition& definition, const Totals& totals,
                                 std::span<const Electorate> eligible, std::span<const Electorate> voted);

/// How a contest is decided, in a sentence.
[[nodiscard]] Message decision_rule(const Contest& contest);

} // namespace ciphertally
