#include "tests/server/client/client.hpp"

#include <netinet/in.h>
#include <nlohmann/json.hpp>
#include <sys/socket.h>
#include <thread>
#include <unistd.h>
#include <utility>

namespace ciphertally::testing {

std::string Answer::operator[](const std::string& member) const {
    const auto json = nlohmann::ordered_json::parse(body, nullptr, false);
    if (!json.contains(member)) {
        return {};
    }
    return json[member].is_string() ? json[member].get<std::string>() : json[member].dump();
}

std::string Answer::verdict() const {
    return std::to_string(status) + (status >= 400 ? " " + (*this)["reason"] : "");
}

Client::Client(std::uint16_t port) : socket_(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0)) {
    const sockaddr_in address{.sin_family = AF_INET, .sin_port = htons(port), .sin_addr = {htonl(INADDR_LOOPBACK)}};
    const timeval patience{.tv_sec = 300};
    setsockopt(socket_, SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);
    if (connect(socket_, reinterpret_cast<const sockaddr*>(&address), sizeof address) != 0) {
        close(std::exchange(socket_, -1));
    }
}

Client::~Client() {
    close(socket_);
}

bool Client::send(std::string_view bytes) const {
    return std::cmp_equal(::send(socket_, bytes.data(), bytes.size(), MSG_NOSIGNAL), bytes.size());
}

Answer Client::receive() {
    while (unread_.find("\r\n\r\n") == std::string::npos) {
        if (!read_more()) {
            return {};
        }
    }
    const std::string headers = unread_.substr(0, unread_.find("\r\n\r\n") + 4);
    const std::string_view label = "Content-Length: ";
    const std::size_t at = headers.find(label);
    const std::size_t length = at == std::string::npos ? 0 : std::stoul(headers.substr(at + label.size()));
    while (unread_.size() < headers.size() + length) {
        if (!read_more()) {
            return {};
        }
    }
    Answer answer{std::stoi(headers.substr(headers.find(' '))), headers, unread_.substr(headers.size(), length)};
    unread_.erase(0, headers.size() + length);
    return answer;
}

std::string Client::rest() {
    while (read_more()) {
    }
    return std::exchange(unread_, {});
}

bool Client::was_cut() const {
    char byte = 0;
    const ssize_t count = recv(socket_, &byte, 1, MSG_DONTWAIT | MSG_PEEK);
    return count == 0 || (count < 0 && errno != EAGAIN);
}

Answer Client::get(const std::string& path, const std::string& more_headers) {
    send("GET " + path + " HTTP/1.1\r\nHost: box\r\n" + more_headers + "\r\n");
    return receive();
}

Answer Client::cast(std::string_view ballot) {
    return send(announcement(ballot.size()).append(ballot)) ? receive() : Answer();
}

std::string Client::announcement(std::size_t bytes) {
    return "POST /api/v1/ballots HTTP/1.1\r\nHost: box\r\nContent-Length: " + std::to_string(bytes) + "\r\n\r\n";
}

bool Client::read_more() {
    std::array<char, 16384> buffer{};
    const ssize_t count = recv(socket_, buffer.data(), buffer.size(), 0);
    unread_.append(buffer.data(), std::max<ssize_t>(count, 0));
    return count > 0;
}

std::uint16_t port_of(Process& server) {
    const std::string_view label = "Listening on 127.0.0.1:";
    for (bool was_running = true; was_running; std::this_thread::sleep_for(std::chrono::milliseconds(5))) {
        was_running = server.is_running();
        const std::string said = server.errors();
        if (const std::size_t at = said.find(label); at != std::string::npos) {
            return static_cast<std::uint16_t>(std::stoi(said.substr(at + label.size())));
        }
    }
    throw std::runtime_error("the server ended: " + server.errors());
}

} // namespace ciphertally::testing
