#pragma once

#include "tests/support/process.hpp"

#include <cstdint>

namespace ciphertally::testing {

struct Answer {
    int status = 0; ///< 0 if the connection ended without a whole answer.
    std::string headers;
    std::string body;

    /// A member of the JSON body: a string's text, and the JSON of anything else.
    std::string operator[](const std::string& member) const;
    /// "409 closed", or "201".
    std::string verdict() const;
};

/// One connection to a port on loopback, which can misbehave as a library's would not.
class Client {
public:
    explicit Client(std::uint16_t port);
    Client(const Client&) = delete;
    Client& operator=(const Client&) = delete;
    ~Client();

    /// Returns whether all of it was taken.
    bool send(std::string_view bytes) const;
    /// Of an answer in chunks, only the headers.
    Answer receive();
    /// All that comes until the connection ends.
    std::string rest();
    /// Without waiting.
    bool was_cut() const;

    Answer get(const std::string& path, const std::string& more_headers = "");
    Answer cast(std::string_view ballot);

    /// The start of a request to cast so many bytes.
    static std::string announcement(std::size_t bytes);

private:
    bool read_more();

    int socket_;
    std::string unread_;
};

/// Waits for `ciphertally serve` to say where it listens. Throws if it ends instead.
std::uint16_t port_of(Process& server);

} // namespace ciphertally::testing
