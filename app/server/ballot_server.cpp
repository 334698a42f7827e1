#include "app/server/ballot_server.hpp"

#include "app/server/http/daemon.hpp"
#include "app/server/routes.hpp"
#include "app/text/reasons/server.hpp"
#include "app/web/embedded/web_files.hpp"
#include "storage/presence.hpp"

namespace ciphertally {
namespace {

std::optional<http::TlsIdentity> identity_from(const ServerSettings& settings) {
    require(settings.certificate.empty() == settings.private_key.empty(), ErrorCode::invalid_input,
            reason::half_an_identity);
    if (settings.certificate.empty()) {
        return std::nullopt;
    }
    return http::TlsIdentity(settings.certificate, settings.private_key);
}

BoothUrl url_of(http::Endpoint endpoint, bool is_encrypted) {
    if (endpoint.is_wildcard()) {
        const std::vector<http::Network> networks = http::local_networks();
        endpoint.host = networks.empty() ? "127.0.0.1" : networks.front().address;
    }
    return BoothUrl((is_encrypted ? "https://" : "http://") + endpoint.text());
}

Messages cautions_for(const Plan& plan, const BoothUrl& url, const std::optional<http::TlsIdentity>& identity) {
    Messages cautions;
    if (const auto obstacle = obstacle_to_phones(plan.choice(), plan.version())) {
        cautions.push_back(*obstacle);
    }
    if (identity && !identity->is_for(url.host())) {
        cautions.push_back(reason::certificate_of_other_host(url.host()));
    }
    if (url.is_loopback()) {
        cautions.push_back(reason::only_this_machine());
    }
    cautions.push_back(reason::trust_in_the_page());
    if (!url.is_encrypted() && !url.is_loopback()) {
        cautions.push_back(reason::trust_in_the_network());
    }
    return cautions;
}

server::TroubleListener without_repeats(server::TroubleListener listener) {
    struct Told {
        std::mutex mutex;
        std::map<std::string, std::chrono::steady_clock::time_point> when;
    };
    return [listener = std::move(listener), told = std::make_shared<Told>()](const Message& trouble) {
        const std::scoped_lock lock(told->mutex);
        const auto now = std::chrono::steady_clock::now();
        std::erase_if(told->when, [&](const auto& earlier) { return now - earlier.second > std::chrono::minutes(1); });
        if (told->when.emplace(trouble.text(), now).second) {
            listener(trouble);
        }
    };
}

} // namespace

struct BallotServer::Parts {
    Parts(const ElectionFile& election, const ServerSettings& settings, server::TroubleListener on_trouble)
        : identity(identity_from(settings)), listener(http::listen_on(settings.listen)),
          url(settings.public_url ? *settings.public_url : url_of(listener.bound, identity.has_value())),
          cautions(cautions_for(*election.state().plan, url, identity)), booth(election.path()),
          routes(election, without_repeats(std::move(on_trouble))),
          daemon(std::move(listener.socket), identity, routes.site()) {}

    std::optional<http::TlsIdentity> identity;
    http::Listener listener;
    BoothUrl url;
    Messages cautions;
    Presence booth; ///< Whoever closes voting by hand is warned, as of any booth.
    server::Routes routes;
    http::Daemon daemon;
};

BallotServer::BallotServer(const ElectionFile& election, const ServerSettings& settings,
                           std::function<void(const Message&)> on_trouble)
    : parts_(std::make_unique<Parts>(election, settings, std::move(on_trouble))) {}

BallotServer::~BallotServer() {
    parts_->routes.close();
}

const BoothUrl& BallotServer::url() const {
    return parts_->url;
}

const http::Endpoint& BallotServer::endpoint() const {
    return parts_->listener.bound;
}

const Messages& BallotServer::cautions() const {
    return parts_->cautions;
}

std::optional<Message> obstacle_to_phones(const Choice& choice, FormatVersion version) {
    if (web_files().empty()) {
        return reason::built_without_booth();
    }
    if (!web_booth_makes(choice.name)) {
        return reason::phones_lack_scheme(choice.name);
    }
    return version == oldest_format ? std::optional(reason::phones_lack_format()) : std::nullopt;
}

} // namespace ciphertally
