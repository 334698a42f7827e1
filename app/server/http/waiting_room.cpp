#include "app/server/http/waiting_room.hpp"

#include <sys/socket.h>
#include <utility>

namespace ciphertally::http {

WaitingRoom::Ticket WaitingRoom::enter(int socket) {
    const auto ticket = awaited_.insert(awaited_.end(), {socket, 0, &awaited_});
    make_room(ticket);
    return ticket;
}

void WaitingRoom::leave(Ticket ticket) {
    bytes_ -= ticket->bytes;
    ticket->list->erase(ticket);
}

bool WaitingRoom::hold(Ticket ticket, std::size_t bytes) {
    for (auto next = awaited_.begin(); bytes_ + bytes > most_bytes_ && next != awaited_.end();) {
        if (const auto other = next++; other != ticket && other->bytes > 0) {
            cut(other);
        }
    }
    if (ticket->list == &cut_ || bytes_ + bytes > most_bytes_) {
        return false;
    }
    ticket->bytes += bytes;
    bytes_ += bytes;
    return true;
}

void WaitingRoom::serve(Ticket ticket) {
    move(ticket, served_);
}

void WaitingRoom::await(Ticket ticket) {
    bytes_ -= std::exchange(ticket->bytes, 0);
    move(ticket, awaited_);
    make_room(ticket);
}

void WaitingRoom::move(Ticket ticket, std::list<Place>& list) {
    if (ticket->list != &cut_) {
        list.splice(list.end(), *std::exchange(ticket->list, &list), ticket);
    }
}

// The socket's owner sees it end, and closes it.
void WaitingRoom::cut(Ticket ticket) {
    shutdown(ticket->socket, SHUT_RDWR);
    bytes_ -= std::exchange(ticket->bytes, 0);
    move(ticket, cut_);
}

void WaitingRoom::make_room(Ticket spared) {
    while (awaited_.size() + served_.size() > most_connections_ && !awaited_.empty() && awaited_.begin() != spared) {
        cut(awaited_.begin());
    }
}

} // namespace ciphertally::http
