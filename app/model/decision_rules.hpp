#pragma once

#include "app/counting/shares.hpp"
#include "app/text/message.hpp"

namespace ciphertally {

/// Makes a contest a decision between two of its options. Any others, and blank votes, are abstentions.
struct Motion {
    std::size_t in_favour = 0; ///< Indices of options.
    std::size_t against = 1;
    Share share;            ///< Of the votes for and against.
    bool inclusive = false; ///< Whether just that share is enough.

    /// The votes in favour that it takes to pass, of so many for and against.
    [[nodiscard]] std::uint64_t needed_of(std::uint64_t votes) const;
    /// "at least 2/3 of the votes for and against".
    [[nodiscard]] Message majority() const;

    bool operator==(const Motion&) const = default;
};

/// How many must take part for an election to decide anything. Abstaining is taking part.
struct TurnoutQuorum {
    Share share;
    bool by_weight = true; ///< Or else by head.

    /// "at least 1/3 of the voters".
    [[nodiscard]] Message rule(bool has_weights) const;

    bool operator==(const TurnoutQuorum&) const = default;
};

/// "2/3".
[[nodiscard]] std::string share_text(Share share);
/// Reads "2/3" or "60%". Throws ErrorCode::invalid_input for anything but a possible share.
[[nodiscard]] Share parse_share(std::string_view text);

// Each throws ErrorCode::invalid_input for what no election can have.
void validate(Share share);
void validate(const Motion& motion, std::size_t options);

} // namespace ciphertally
