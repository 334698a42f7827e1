#pragma once

#include "app/election/authority/authority.hpp"
#include "app/election/trustees/trustee_seat.hpp"
#include "tests/office/office.hpp"

namespace ciphertally::testing {

/// An authority and its trustees, each in a folder of their own with their own passphrase.
struct Committee {
    /// Creates e.db, and starts its ceremony.
    Committee(std::size_t threshold, std::size_t count, const std::string& scheme);

    const Office& trustee(std::size_t number) const { return trustees.at(number - 1); }

    /// Has the authority write a file with this command, and carries it to every trustee.
    void send(const std::string& command, const std::string& file) const;

    /// Has a trustee run a command, and carries the reply to the authority, as <number>.reply.
    std::string answer(std::size_t number, const std::string& command) const;

    /// Sends a packet, and collects these trustees' replies.
    std::string round(const std::vector<std::size_t>& numbers) const;

    /// All rounds with all trustees, and the opening.
    void open_voting() const;

    /// What a trustee who rewrote the program would have in hand.
    TrusteeSeat seat(std::size_t number) const;

    Office authority;
    std::vector<Office> trustees;
    std::string started;
};

} // namespace ciphertally::testing
