#pragma once

#include "app/server/http/socket.hpp"

#include <condition_variable>
#include <mutex>
#include <thread>

namespace ciphertally::http {

/// Closing a socket with unread data resets it, and a client that is still sending then never sees its refusal. This
/// keeps a few such sockets open for a few seconds, and discards what arrives (RFC 9112, section 9.6).
class Drain {
public:
    static constexpr std::size_t most_sockets = 16;

    Drain();

    /// For a socket that its owner is about to close.
    void linger(int socket);

private:
    struct Lingering {
        Socket socket;
        std::chrono::steady_clock::time_point until;
    };

    void work(const std::stop_token& stop);

    std::mutex mutex_;
    std::condition_variable_any arrival_;
    std::vector<Lingering> sockets_;
    std::jthread thread_;
};

} // namespace ciphertally::http
