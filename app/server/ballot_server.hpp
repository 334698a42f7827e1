#pragma once

#include "app/election/board/election_file.hpp"
#include "app/election/voting/links.hpp"
#include "app/server/http/socket.hpp"

namespace ciphertally {

/// The same on every start, so that printed links stay good.
inline constexpr std::uint16_t default_port = 8420;

struct ServerSettings {
    http::Endpoint listen{"127.0.0.1", default_port};
    Path certificate; ///< With the private key, or neither.
    Path private_key;
    std::optional<BoothUrl> public_url; ///< Where voters reach the server, if that is not where it listens.
};

/// Takes votes over the network, on threads of its own, for as long as it lives. It shares the election file with
/// booths, other servers and every command.
class BallotServer {
public:
    /// Throws ErrorCode::invalid_input for a bad certificate or an address that cannot be had. `on_trouble` is told, on
    /// any thread, why a request found the election file unusable; a cause is not repeated within a minute.
    BallotServer(const ElectionFile& election, const ServerSettings& settings,
                 std::function<void(const Message&)> on_trouble);
    BallotServer(const BallotServer&) = delete;
    BallotServer& operator=(const BallotServer&) = delete;
    /// A ballot that was not yet committed is not stored, and its sender is told to send it again.
    ~BallotServer();

    [[nodiscard]] const BoothUrl& url() const;
    [[nodiscard]] const http::Endpoint& endpoint() const;
    /// What the official should know before voters get the URL.
    [[nodiscard]] const Messages& cautions() const;

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

/// Why a browser cannot make the ballots of such an election, if it cannot.
[[nodiscard]] std::optional<Message> obstacle_to_phones(const Choice& choice, FormatVersion version);

} // namespace ciphertally
