#include "app/server/http/connection.hpp"

#include <charconv>

namespace ciphertally::http {
namespace {

constexpr std::size_t most_discarded_bytes = 64U << 20;
constexpr std::size_t stream_block_bytes = 32U << 10;

} // namespace

Connection::Connection(MHD_Connection* handle, const Site& site, WaitingRoom& room, Drain& drain)
    : handle_(handle), site_(site), room_(room), drain_(drain),
      socket_(MHD_get_connection_info(handle, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd),
      ticket_(room.enter(socket_)) {}

Connection::~Connection() {
    room_.leave(ticket_);
    if (left_body_unread_) {
        drain_.linger(socket_);
    }
}

MHD_Result Connection::advance(const char* method, const char* path, ByteView piece) {
    if (!exchange_) {
        return begin(method, path);
    }
    if (!piece.empty()) {
        return receive(piece);
    }
    if (exchange_->response) {
        room_.await(ticket_);
        return send(*exchange_->response);
    }
    suspend();
    site_.handle(std::move(exchange_->request), [this](Response response) {
        exchange_->response = std::move(response);
        MHD_resume_connection(handle_);
    });
    return MHD_YES;
}

void Connection::finish() {
    exchange_.reset();
    room_.await(ticket_);
}

MHD_Result Connection::begin(const char* method, const char* path) {
    exchange_.emplace(
        Exchange{{method, path, {}, header(MHD_HTTP_HEADER_ACCEPT_ENCODING).find("gzip") != std::string_view::npos}});
    const std::string_view length = header(MHD_HTTP_HEADER_CONTENT_LENGTH);
    std::uint64_t announced = 0;
    std::from_chars(length.data(), length.data() + length.size(), announced);
    left_body_unread_ = announced > site_.longest_body();
    return left_body_unread_ ? send(site_.too_large) : MHD_YES;
}

// The library cannot answer in the middle of a body, so one that is refused there is read to its end, within reason.
MHD_Result Connection::receive(ByteView piece) {
    Exchange& exchange = *exchange_;
    exchange.received += piece.size();
    if (exchange.received > site_.longest_body()) {
        exchange.response = site_.too_large;
    } else if (!exchange.response && !room_.hold(ticket_, piece.size())) {
        exchange.response = site_.busy;
    }
    if (!exchange.response) {
        exchange.request.body.insert(exchange.request.body.end(), piece.begin(), piece.end());
    }
    return exchange.received <= most_discarded_bytes ? MHD_YES : MHD_NO;
}

MHD_Result Connection::send(const Response& response) {
    const auto read = [](void* self, std::uint64_t /*position*/, char* buffer, std::size_t size) {
        return static_cast<Connection*>(self)->read_stream({buffer, size});
    };
    // The bytes stay where they are until finish().
    const std::unique_ptr<MHD_Response, decltype(&MHD_destroy_response)> made(
        response.next_piece
            ? MHD_create_response_from_callback(MHD_SIZE_UNKNOWN, stream_block_bytes, read, this, nullptr)
            : MHD_create_response_from_buffer(response.body->size(), const_cast<char*>(response.body->data()),
                                              MHD_RESPMEM_PERSISTENT),
        MHD_destroy_response);
    if (!made) {
        return MHD_NO;
    }
    for (const auto& [name, value] : site_.headers) {
        MHD_add_response_header(made.get(), name, value);
    }
    for (const auto& [name, value] : response.headers) {
        MHD_add_response_header(made.get(), name, value.c_str());
    }
    return MHD_queue_response(handle_, response.status, made.get());
}

ssize_t Connection::read_stream(std::span<char> buffer) {
    Exchange& exchange = *exchange_;
    if (!exchange.has_piece) {
        suspend();
        exchange.response->next_piece([this](std::optional<std::string> piece) {
            exchange_->piece = std::move(piece);
            exchange_->sent_of_piece = 0;
            exchange_->has_piece = true;
            MHD_resume_connection(handle_);
        });
        return 0;
    }
    room_.await(ticket_);
    if (!exchange.piece || exchange.piece->empty()) {
        return exchange.piece ? MHD_CONTENT_READER_END_OF_STREAM : MHD_CONTENT_READER_END_WITH_ERROR;
    }
    const std::size_t count = exchange.piece->copy(buffer.data(), buffer.size(), exchange.sent_of_piece);
    exchange.sent_of_piece += count;
    exchange.has_piece = exchange.sent_of_piece < exchange.piece->size();
    return static_cast<ssize_t>(count);
}

void Connection::suspend() {
    room_.serve(ticket_);
    MHD_suspend_connection(handle_);
}

std::string_view Connection::header(const char* name) const {
    const char* const value = MHD_lookup_connection_value(handle_, MHD_HEADER_KIND, name);
    return value == nullptr ? "" : value;
}

} // namespace ciphertally::http
