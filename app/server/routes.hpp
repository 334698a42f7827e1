#pragma once

#include "app/server/desk.hpp"
#include "app/server/enquiries.hpp"
#include "app/server/intake.hpp"

namespace ciphertally::server {

/// Sends each request of docs/server-api.md to the desk that answers it. There are three, so that a flood at one keeps
/// nobody waiting at another: for ballots, for what a booth asks first, and for the longer reads.
class Routes {
public:
    /// The desks open the file again for themselves.
    Routes(const ElectionFile& election, const TroubleListener& on_trouble);

    /// It must not outlive this object.
    [[nodiscard]] http::Site site();
    /// From then on, whatever needs the election file is told that it is unavailable.
    void close();

private:
    using Question = std::function<http::Response(Enquiries&)>;

    void handle(http::Request request, const http::Reply& reply);
    void get(const http::Request& request, const http::Reply& reply);
    void ask(Desk<Enquiries>& desk, const http::Reply& reply, Question question);
    [[nodiscard]] http::Response record(std::uint64_t entries);
    void learn_longest_ballot(const ElectionState& state);

    std::map<std::pair<std::string, bool>, http::Response> pages_; ///< By path, and by whether they are compressed.
    std::atomic<std::size_t> longest_ballot_ = most_ballot_bytes;
    std::shared_ptr<int> downloads_ = std::make_shared<int>(); ///< Each download of the record holds a copy.
    Desk<Intake> intake_;
    Desk<Enquiries> reception_;
    Desk<Enquiries> archive_;
};

} // namespace ciphertally::server
