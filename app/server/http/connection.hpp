#pragma once

#include "app/server/http/drain.hpp"
#include "app/server/http/exchange.hpp"
#include "app/server/http/waiting_room.hpp"

#include <microhttpd.h>

namespace ciphertally::http {

/// One client's requests, one after another, as libmicrohttpd hands them over. It is suspended while the site works.
class Connection {
public:
    Connection(MHD_Connection* handle, const Site& site, WaitingRoom& room, Drain& drain);
    Connection(const Connection&) = delete;
    Connection& operator=(const Connection&) = delete;
    ~Connection();

    /// Called for the headers, for each piece of the body, at its end, and once more after each resumption.
    MHD_Result advance(const char* method, const char* path, ByteView piece);
    /// The response has gone, or never will.
    void finish();

private:
    struct Exchange {
        Request request;
        std::optional<Response> response;
        std::size_t received = 0;
        std::optional<std::string> piece; ///< Of a long response.
        std::size_t sent_of_piece = 0;
        bool has_piece = false;
    };

    MHD_Result begin(const char* method, const char* path);
    MHD_Result receive(ByteView piece);
    MHD_Result send(const Response& response);
    ssize_t read_stream(std::span<char> buffer);
    void suspend();
    [[nodiscard]] std::string_view header(const char* name) const;

    MHD_Connection* handle_;
    const Site& site_;
    WaitingRoom& room_;
    Drain& drain_;
    int socket_;
    WaitingRoom::Ticket ticket_;
    std::optional<Exchange> exchange_;
    bool left_body_unread_ = false;
};

} // namespace ciphertally::http
