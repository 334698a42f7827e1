#pragma once

#include <cstdint>
#include <string>
#include <utility>
#include <vector>

namespace ciphertally::http {

/// Owns a descriptor.
class Socket {
public:
    explicit Socket(int descriptor) : descriptor_(descriptor) {}
    Socket(Socket&& other) noexcept : descriptor_(other.release()) {}
    Socket& operator=(Socket&& other) noexcept;
    ~Socket();

    [[nodiscard]] int descriptor() const { return descriptor_; }
    int release() { return std::exchange(descriptor_, -1); }

private:
    int descriptor_;
};

struct Endpoint {
    std::string host;
    std::uint16_t port = 0; ///< 0 for any that is free.

    /// Reads HOST:PORT. Throws ErrorCode::invalid_input.
    [[nodiscard]] static Endpoint parse(std::string_view text);
    [[nodiscard]] std::string text() const;
    [[nodiscard]] bool is_wildcard() const { return host == "0.0.0.0" || host == "::"; }
};

struct Listener {
    Socket socket;
    Endpoint bound; ///< In numbers.
};

/// Throws ErrorCode::invalid_input with the cause, such as a port that is taken.
[[nodiscard]] Listener listen_on(const Endpoint& endpoint);

struct Network {
    std::string interface;
    std::string address;
};

/// This machine's IPv4 address on each network that is up, but for loopback.
[[nodiscard]] std::vector<Network> local_networks();

} // namespace ciphertally::http
