#include "app/cli/command.hpp"
#include "app/cli/terminal.hpp"
#include "app/cli/views.hpp"
#include "app/server/ballot_server.hpp"

#include <thread>

// Voting from phones.

namespace ciphertally::cli {
namespace {

ServerSettings server_settings(const Invocation& in) {
    ServerSettings settings{.certificate = in.path("--certificate"), .private_key = in.path("--private-key")};
    if (in.has("--listen")) {
        settings.listen = http::Endpoint::parse(in.text("--listen"));
    }
    if (in.has("--public-url")) {
        settings.public_url = BoothUrl(in.text("--public-url"));
    }
    return settings;
}

Exit serve(const Invocation& in) {
    const ServerSettings settings = server_settings(in);
    const ElectionFile election = open_election(in, ElectionFile::Access::write);
    const BallotServer server(election, settings, [](const Message& trouble) { warn(trouble.text() + "."); });
    print_line(server.url().text());
    flush_output();
    note("Listening on " + server.endpoint().text() + ". Press Ctrl+C to stop.");
    if (const ElectionState& state = election.state(); state.phase >= Phase::open) {
        note("The link for everyone is " + server.url().link(state.fingerprint));
    } else {
        note("Voting is not open yet. The server will take ballots as soon as it is.");
    }
    warn_of(server.cautions());
    while (!in.progress().cancelled()) {
        std::this_thread::sleep_for(std::chrono::milliseconds(50));
    }
    return Exit::done;
}

} // namespace

std::vector<Command> network_commands() {
    return {
        {"serve",
         "Take votes from phones and browsers, until interrupted",
         "serve board.db --listen 0.0.0.0:8420",
         {election_argument(),
          {"--listen", "HOST:PORT", "Where to listen (default: 127.0.0.1:8420); port 0 takes any that is free"},
          {"--certificate", "FILE", "Serve HTTPS with this certificate and its chain, in PEM form"},
          {"--private-key", "FILE", "The certificate's private key"},
          {"--public-url", "URL", "The address that voters use, if it is a name or a proxy's"}},
         serve},
    };
}

} // namespace ciphertally::cli
