#pragma once

#include "app/model/electorate.hpp"

namespace ciphertally {

/// Who took part, against who could and how many had to.
struct Turnout {
    Electorate voted;
    Electorate eligible;
    std::optional<TurnoutQuorum> quorum;

    /// Also true where none is required.
    [[nodiscard]] bool has_quorum() const;
    /// "7 of 10 voters (70.0%)", with the weights where they differ from that.
    [[nodiscard]] std::string text() const;
    /// Whether the quorum is met, with its figures; nothing where none is required.
    [[nodiscard]] std::optional<Message> quorum_standing() const;
};

} // namespace ciphertally
