#pragma once

#include <cstddef>
#include <list>

namespace ciphertally::http {

/// Shares out room for connections and their bodies. When it runs short, the connection that has kept the server
/// waiting longest is cut, so slow and idle ones cannot keep a voter out. No limit goes by address, which a whole class
/// may share. For one thread.
class WaitingRoom {
    struct Place {
        int socket;
        std::size_t bytes = 0;
        std::list<Place>* list;
    };

public:
    using Ticket = std::list<Place>::iterator;

    WaitingRoom(std::size_t connections, std::size_t bytes) : most_connections_(connections), most_bytes_(bytes) {}

    [[nodiscard]] Ticket enter(int socket);
    void leave(Ticket ticket);

    /// Whether there is room for so much more of its body.
    [[nodiscard]] bool hold(Ticket ticket, std::size_t bytes);
    /// The connection now waits for the server, and will not be cut.
    void serve(Ticket ticket);
    /// The server now waits for the connection, which goes to the back of the line and holds no body any more.
    void await(Ticket ticket);

private:
    void move(Ticket ticket, std::list<Place>& list);
    void cut(Ticket ticket);
    void make_room(Ticket spared);

    std::size_t most_connections_;
    std::size_t most_bytes_;
    std::size_t bytes_ = 0;
    std::list<Place> awaited_; ///< Longest first.
    std::list<Place> served_;
    std::list<Place> cut_;
};

} // namespace ciphertally::http
