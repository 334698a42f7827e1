#include "app/server/http/socket.hpp"

#include "app/text/reasons/server.hpp"

#include <charconv>
#include <ifaddrs.h>
#include <net/if.h>
#include <netdb.h>
#include <netinet/in.h>
#include <sys/socket.h>
#include <system_error>
#include <unistd.h>

namespace ciphertally::http {
namespace {

Endpoint in_numbers(const sockaddr* address, socklen_t size) {
    std::array<char, NI_MAXHOST> host{};
    std::array<char, NI_MAXSERV> port{};
    require(getnameinfo(address, size, host.data(), host.size(), port.data(), port.size(),
                        NI_NUMERICHOST | NI_NUMERICSERV) == 0,
            ErrorCode::invalid_input, reason::server_did_not_start);
    return {host.data(), static_cast<std::uint16_t>(std::stoul(port.data()))};
}

Message listening_fault(const Endpoint& endpoint, int error) {
    switch (error) {
    case EADDRINUSE:
        return reason::port_taken(endpoint.text());
    case EADDRNOTAVAIL:
        return reason::not_this_machine(endpoint.host);
    default:
        return reason::cannot_listen(endpoint.text(), std::generic_category().message(error));
    }
}

} // namespace

Socket& Socket::operator=(Socket&& other) noexcept {
    std::swap(descriptor_, other.descriptor_);
    return *this;
}

Socket::~Socket() {
    if (descriptor_ >= 0) {
        close(descriptor_);
    }
}

Endpoint Endpoint::parse(std::string_view text) {
    const std::size_t colon = text.rfind(':');
    std::string_view host = text.substr(0, colon);
    const bool is_bracketed = host.starts_with('[') && host.ends_with(']');
    host = is_bracketed ? host.substr(1, host.size() - 2) : host;
    std::uint16_t port = 0;
    const char* const end = text.data() + text.size();
    const auto read = std::from_chars(text.data() + (colon + 1), end, port);
    if (colon == std::string_view::npos || read.ec != std::errc() || read.ptr != end || host.empty() ||
        (!is_bracketed && host.find(':') != std::string_view::npos)) {
        reject(reason::not_a_listening_address(text));
    }
    return {std::string(host), port};
}

std::string Endpoint::text() const {
    return (host.find(':') == std::string::npos ? host : "[" + host + "]") + ":" + std::to_string(port);
}

Listener listen_on(const Endpoint& endpoint) {
    const addrinfo wanted{.ai_flags = AI_NUMERICSERV, .ai_socktype = SOCK_STREAM};
    addrinfo* found = nullptr;
    if (const int fault = getaddrinfo(endpoint.host.c_str(), std::to_string(endpoint.port).c_str(), &wanted, &found)) {
        reject(reason::unknown_host(endpoint.host, gai_strerror(fault)));
    }
    const std::unique_ptr<addrinfo, decltype(&freeaddrinfo)> address(found, freeaddrinfo);
    Socket listener(socket(address->ai_family, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0));
    const int descriptor = listener.descriptor();
    const int yes = 1; // A server that is started again must get the port on its voters' slips at once.
    if (descriptor < 0 || setsockopt(descriptor, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes) != 0 ||
        bind(descriptor, address->ai_addr, address->ai_addrlen) != 0 || listen(descriptor, SOMAXCONN) != 0 ||
        getsockname(descriptor, address->ai_addr, &address->ai_addrlen) != 0) {
        reject(listening_fault(endpoint, errno));
    }
    return {std::move(listener), in_numbers(address->ai_addr, address->ai_addrlen)};
}

std::vector<Network> local_networks() {
    ifaddrs* first = nullptr;
    if (getifaddrs(&first) != 0) {
        return {};
    }
    const std::unique_ptr<ifaddrs, decltype(&freeifaddrs)> all(first, freeifaddrs);
    std::vector<Network> networks;
    for (const ifaddrs* one = first; one != nullptr; one = one->ifa_next) {
        if (one->ifa_addr != nullptr && one->ifa_addr->sa_family == AF_INET &&
            (one->ifa_flags & (IFF_RUNNING | IFF_LOOPBACK)) == IFF_RUNNING) {
            networks.push_back({one->ifa_name, in_numbers(one->ifa_addr, sizeof(sockaddr_in)).host});
        }
    }
    return networks;
}

} // namespace ciphertally::http
