#pragma once

#include "crypto/arithmetic/bytes.hpp"

#include <functional>
#include <memory>
#include <optional>

namespace ciphertally::http {

struct Request {
    std::string method;
    std::string path; ///< Decoded, and without its query.
    Bytes body;
    bool takes_gzip = false;
};

/// Takes the next piece of a long body: an empty one at its end, and nothing if it breaks off.
using PieceTaker = std::function<void(std::optional<std::string>)>;

struct Response {
    unsigned status = 200;
    std::vector<std::pair<const char*, std::string>> headers;
    std::shared_ptr<const std::string> body; ///< Shared, so that a thousand slow readers cost one copy.
    /// In place of a body. It must not block, and must call the taker once, from any thread.
    std::function<void(PieceTaker)> next_piece;
};

/// To be called once, from any thread. Until then the connection waits, and cannot time out.
using Reply = std::function<void(Response)>;

/// What is served. These run on the one thread that tends every connection, so they must not block.
struct Site {
    std::function<void(Request, Reply)> handle;
    std::function<std::size_t()> longest_body;
    Response too_large;
    Response busy;
    std::vector<std::pair<const char*, const char*>> headers; ///< Of every response.
};

} // namespace ciphertally::http
