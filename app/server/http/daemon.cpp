#include "app/server/http/daemon.hpp"

#include "app/server/http/connection.hpp"
#include "app/text/reasons/server.hpp"

#include <algorithm>
#include <atomic>
#include <sys/resource.h>

namespace ciphertally::http {
namespace {

constexpr std::size_t connections_being_cut = 32;

Connection& connection_of(MHD_Connection* handle) {
    return *static_cast<Connection*>(
        MHD_get_connection_info(handle, MHD_CONNECTION_INFO_SOCKET_CONTEXT)->socket_context);
}

} // namespace

// Connections must never take the descriptors that a commit needs.
std::size_t connections_allowed() {
    constexpr rlim_t others = 64 + connections_being_cut + Drain::most_sockets;
    rlimit files{};
    getrlimit(RLIMIT_NOFILE, &files);
    return std::clamp<rlim_t>(files.rlim_cur, others + 8, others + most_connections) - others;
}

struct Daemon::Running {
    Site site;
    WaitingRoom room;
    Drain drain;
    std::atomic<std::size_t> unanswered = 0;
    MHD_Daemon* daemon = nullptr;

    static void on_connection(void* running, MHD_Connection* handle, void** slot,
                              MHD_ConnectionNotificationCode event) {
        auto& self = *static_cast<Running*>(running);
        if (event == MHD_CONNECTION_NOTIFY_STARTED) {
            *slot = new Connection(handle, self.site, self.room, self.drain);
        } else {
            delete static_cast<Connection*>(*slot);
        }
    }

    static MHD_Result on_request(void* running, MHD_Connection* handle, const char* path, const char* method,
                                 const char* /*version*/, const char* data, std::size_t* size, void** slot) {
        if (std::exchange(*slot, handle) == nullptr) {
            ++static_cast<Running*>(running)->unanswered;
        }
        return connection_of(handle).advance(method, path, bytes_of({data, std::exchange(*size, 0)}));
    }

    static void on_completion(void* running, MHD_Connection* handle, void** slot, MHD_RequestTerminationCode /*how*/) {
        if (std::exchange(*slot, nullptr) != nullptr) {
            --static_cast<Running*>(running)->unanswered;
            connection_of(handle).finish();
        }
    }
};

Daemon::Daemon(Socket listener, const std::optional<TlsIdentity>& identity, Site site) {
    const std::size_t connections = connections_allowed();
    running_.reset(new Running{std::move(site), {connections, most_held_bytes}});
    std::vector<MHD_OptionItem> tls;
    if (identity) {
        tls = {{MHD_OPTION_HTTPS_MEM_CERT, 0, const_cast<char*>(identity->certificate())},
               {MHD_OPTION_HTTPS_MEM_KEY, 0, const_cast<char*>(identity->private_key())},
               {MHD_OPTION_HTTPS_PRIORITIES, 0, const_cast<char*>("NORMAL:-VERS-TLS1.0:-VERS-TLS1.1")}};
    }
    tls.push_back({MHD_OPTION_END, 0, nullptr});
    // clang-format off
    running_->daemon = MHD_start_daemon(
        MHD_USE_AUTO_INTERNAL_THREAD | MHD_ALLOW_SUSPEND_RESUME | (identity ? MHD_USE_TLS : MHD_NO_FLAG), 0,
        nullptr, nullptr, Running::on_request, running_.get(),
        MHD_OPTION_LISTEN_SOCKET, listener.release(),
        MHD_OPTION_CONNECTION_LIMIT, static_cast<unsigned>(connections + connections_being_cut),
        MHD_OPTION_CONNECTION_TIMEOUT, idle_seconds,
        MHD_OPTION_NOTIFY_CONNECTION, Running::on_connection, running_.get(),
        MHD_OPTION_NOTIFY_COMPLETED, Running::on_completion, running_.get(),
        MHD_OPTION_ARRAY, tls.data(),
        MHD_OPTION_END);
    // clang-format on
    require(running_->daemon != nullptr, ErrorCode::invalid_input, reason::server_did_not_start);
}

Daemon::~Daemon() {
    for (int pauses = 0; running_->unanswered > 0 && pauses < 100; ++pauses) {
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
    MHD_stop_daemon(running_->daemon);
}

} // namespace ciphertally::http
