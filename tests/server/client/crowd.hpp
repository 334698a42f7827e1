#pragma once

#include "tests/server/client/client.hpp"

#include <atomic>
#include <span>
#include <thread>

namespace ciphertally::testing {

/// A ballot for each row of a table of codes, with the first option of each contest. The election has one style.
std::vector<std::string> ballots_for(const std::filesystem::path& election, const std::filesystem::path& codes);

/// Voters who cast at once, each connection sending a ballot as soon as its last is answered. One that gets no answer
/// gives up.
class Crowd {
public:
    struct Attempt {
        Answer answer;
        double seconds = 0;
    };

    /// The ballots must outlive this object.
    Crowd(std::uint16_t port, std::span<const std::string> ballots, std::size_t connections);

    std::size_t answered() const { return answered_; }
    /// One for each ballot.
    std::vector<Attempt> wait();

private:
    std::vector<Attempt> attempts_;
    std::atomic<std::size_t> next_ = 0;
    std::atomic<std::size_t> answered_ = 0;
    std::vector<std::jthread> threads_;
};

} // namespace ciphertally::testing
