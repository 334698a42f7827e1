#include "app/server/http/drain.hpp"

#include <fcntl.h>
#include <sys/socket.h>

namespace ciphertally::http {
namespace {

constexpr std::chrono::seconds lingering_time(5);
constexpr std::chrono::milliseconds draining_pause(2);

} // namespace

Drain::Drain() : thread_([this](const std::stop_token& stop) { work(stop); }) {}

void Drain::linger(int socket) {
    const std::scoped_lock lock(mutex_);
    if (sockets_.size() < most_sockets) {
        sockets_.push_back(
            {Socket(fcntl(socket, F_DUPFD_CLOEXEC, 0)), std::chrono::steady_clock::now() + lingering_time});
        arrival_.notify_one();
    }
}

void Drain::work(const std::stop_token& stop) {
    std::vector<char> discarded(1U << 20);
    const auto is_done = [&](const Lingering& one) {
        const ssize_t count = recv(one.socket.descriptor(), discarded.data(), discarded.size(), MSG_DONTWAIT);
        return count == 0 || (count < 0 && errno != EAGAIN) || std::chrono::steady_clock::now() > one.until;
    };
    std::unique_lock lock(mutex_);
    while (arrival_.wait(lock, stop, [&] { return !sockets_.empty(); }) && !stop.stop_requested()) {
        std::erase_if(sockets_, is_done);
        arrival_.wait_for(lock, stop, draining_pause, [] { return false; });
    }
}

} // namespace ciphertally::http
