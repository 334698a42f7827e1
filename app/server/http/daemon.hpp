#pragma once

#include "app/server/http/exchange.hpp"
#include "app/server/http/socket.hpp"
#include "app/server/http/tls_identity.hpp"

namespace ciphertally::http {

inline constexpr std::size_t most_connections = 2000;
/// Of all the bodies that are arriving or waiting.
inline constexpr std::size_t most_held_bytes = 48U << 20;
inline constexpr unsigned idle_seconds = 30;

/// So many, or fewer where the process may not open enough files.
[[nodiscard]] std::size_t connections_allowed();

/// Serves a site from a thread of its own, for as long as it lives. It logs nothing, and never asks for an address.
class Daemon {
public:
    Daemon(Socket listener, const std::optional<TlsIdentity>& identity, Site site);
    Daemon(const Daemon&) = delete;
    Daemon& operator=(const Daemon&) = delete;
    /// By now the site must have called every Reply and PieceTaker, and must call new ones before it returns. Answers
    /// that are on their way get a moment to leave.
    ~Daemon();

private:
    struct Running;
    std::unique_ptr<Running> running_;
};

} // namespace ciphertally::http
