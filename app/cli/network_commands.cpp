#include "app/cli/command.hpp"
#include "app/cli/terminal.hpp"
#include "app/cli/views.hpp"
#include "app/election/authority/voter_links.hpp"
#include "app/election/board/exposure.hpp"
#include "app/server/ballot_server.hpp"
#include "app/text/words.hpp"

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

Exit links(const Invocation& in) {
    const BoothUrl url(in.text("--public-url"));
    const Path letters = in.output("--letters");
    ElectionFile election = open_election(in, ElectionFile::Access::write);
    const VoterLinks made(election.state(), url);
    const CodeHolders holders = read_code_holders(election, in.path("--codes"), in.progress());
    write_link_letters(letters, in.has("--qr-codes") ? std::optional(in.path("--qr-codes")) : std::nullopt,
                       in.overwrite(), holders, made, in.progress());
    for (const Messages& warnings :
         {keep_booth_url(election, url), holders.omissions, made.cautions(), privacy_warnings(letters)}) {
        warn_of(warnings);
    }
    warn_if_no_phones(*election.state().plan);
    print_line("Wrote " + counted(holders.codes.size(), "link") + " to " + letters.string() + ".");
    note("Send each voter their own, and then delete the files: whoever has a link can vote with it.");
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
        {"links",
         "Give each voter's code its link and QR code, for a mail merge",
         "links board.db --codes codes.csv --public-url https://vote.example.org --letters letters.csv",
         {election_argument(),
          {"--codes", "FILE", "The table of codes or letters that `new` wrote", Argument::Count::required},
          {"--public-url", "URL", "The address at which voters reach `serve`", Argument::Count::required},
          {"--letters", "FILE", "Where to write the roll's columns with each link and code", Argument::Count::required},
          {"--qr-codes", "FOLDER", "Also write each link there as a QR code, in a PNG file"}},
         links},
    };
}

} // namespace ciphertally::cli
