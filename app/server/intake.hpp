#pragma once

#include "app/election/voting/ballot_box.hpp"
#include "app/server/http/exchange.hpp"

#include <deque>

namespace ciphertally::server {

/// The clerk who casts. The ballots that arrive during one group's work make the next group, so one voter waits for
/// nobody, and a crowd shares the fixed costs of a batch check and a commit.
class Intake {
public:
    struct Job {
        Bytes ballot;
        http::Reply reply;

        void fail() const;
    };

    Intake(ElectionFile& election, Progress& progress);

    void work(std::deque<Job>& jobs);

private:
    [[nodiscard]] http::Response answer(const Admission& admission, const Bytes& ballot) const;

    ElectionFile& election_;
    Progress& progress_;
    BallotBox box_;
};

} // namespace ciphertally::server
