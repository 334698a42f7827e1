#pragma once

#include "app/election/board/election_file.hpp"
#include "app/server/http/exchange.hpp"

#include <deque>
#include <map>

namespace ciphertally::server {

/// The clerk who reads. All that it gives out is on the public record.
class Enquiries {
public:
    struct Job {
        /// It answers as its last act, so that a job that throws has not answered.
        std::function<void(Enquiries&)> run;
        std::function<void()> fail;
    };

    Enquiries(ElectionFile& election, Progress& /*progress*/) : election_(election) {}

    void work(std::deque<Job>& jobs);

    [[nodiscard]] const ElectionFile& file() const { return election_; }
    [[nodiscard]] http::Response election();
    [[nodiscard]] http::Response standing(const VerifyingKey& credential) const;
    [[nodiscard]] http::Response whereabouts(const TrackingCode& code) const;
    [[nodiscard]] http::Response results();
    /// The lines from `next` on, but none past `last`, until they make a good piece to send. Moves `next` past them.
    [[nodiscard]] std::string record_piece(std::uint64_t& next, std::uint64_t last) const;

private:
    ElectionFile& election_;
    std::map<std::string, http::Response, std::less<>> election_by_phase_;
    std::optional<http::Response> results_;
};

} // namespace ciphertally::server
