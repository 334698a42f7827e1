#pragma once

#include "app/election/state.hpp"

namespace ciphertally {

enum class Placing {
    none,
    leads, ///< It takes one of the contest's seats.
    tied,  ///< It ties with others for fewer seats than there are of them.
};

struct OptionResult {
    std::string name;
    std::uint64_t total = 0;
    Placing placing = Placing::none;
};

struct ContestResult {
    std::string name;
    std::uint32_t seats = 1;
    std::vector<OptionResult> options; ///< In the order of the ballot.
    /// The weight of the ballots that marked nothing. Unknown where several marks are allowed, none is too, and the
    /// contest does not ask for blanks to be counted.
    std::optional<std::uint64_t> blanks;
    Electorate eligible;
    Electorate voted;

    /// Who leads and who ties, as a sentence.
    [[nodiscard]] std::string outcome() const;
};

struct Results {
    std::string title;
    Digest fingerprint{};
    Electorate eligible;
    Electorate voted;
    std::vector<ContestResult> contests;
};

/// Throws ErrorCode::invalid_input unless the election is finished. An option with no votes never leads.
[[nodiscard]] Results results_of(const ElectionState& state);

/// "7 of 10 voters (70.0%)", with the weights where they differ from that.
[[nodiscard]] std::string turnout_text(const Electorate& voted, const Electorate& eligible);

/// `contest,option,total`, with a row for each option.
[[nodiscard]] std::string results_csv(const Results& results);

} // namespace ciphertally
