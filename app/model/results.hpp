#pragma once

#include "app/counting/seats.hpp"
#include "app/model/electorate.hpp"
#include "app/text/message.hpp"

#include <optional>

namespace ciphertally {

/// What a tally decrypts to.
struct Totals {
    std::vector<std::uint64_t> options; ///< Every option of every contest, in order.
    std::vector<std::uint64_t> blanks;  ///< Each contest's further digits, such as its blank votes, in order.

    bool operator==(const Totals&) const = default;
};

struct OptionResult {
    std::string name;
    std::uint64_t total = 0;
    Placing placing = Placing::none;
};

struct ContestResult {
    std::string name;
    std::uint32_t seats = 1;
    std::vector<OptionResult> options;   ///< In the order of the ballot.
    std::optional<std::uint64_t> blanks; ///< As in ContestOutcome.
    Electorate eligible;
    Electorate voted;

    /// Who leads and who ties. It may start with a name, whose case must stay, so its text() is the whole sentence.
    [[nodiscard]] Message outcome() const;
};

struct Results {
    std::string title;
    Digest fingerprint{};
    Electorate eligible;
    Electorate voted;
    std::vector<ContestResult> contests;
};

/// Both electorates are by style. The fingerprint is left for the caller.
[[nodiscard]] Results results_of(const Definition& definition, const Totals& totals,
                                 std::span<const Electorate> eligible, std::span<const Electorate> voted);

/// "7 of 10 voters (70.0%)", with the weights where they differ from that.
[[nodiscard]] std::string turnout_text(const Electorate& voted, const Electorate& eligible);

} // namespace ciphertally
