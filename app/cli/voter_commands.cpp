#include "app/cli/terminal.hpp"
#include "app/cli/views.hpp"
#include "app/election/authority/new_codes.hpp"
#include "app/election/authority/voter_links.hpp"
#include "app/qr/qr_code.hpp"
#include "app/text/words.hpp"

namespace ciphertally::cli {
namespace {

using Count = Argument::Count;

/// Everything that could stand in the way of the link is settled first, since a code cannot be shown again.
Exit hand_over(const Invocation& in, const std::function<IssuedCode(ElectionFile&)>& issue) {
    ElectionFile election = open_election(in, ElectionFile::Access::write);
    const std::optional<VoterLinks> links =
        in.has("--public-url") ? VoterLinks(election.state(), BoothUrl(in.text("--public-url"))) : kept_links(election);
    std::optional<NewFile> picture;
    if (in.has("--qr-code")) {
        require(links.has_value(), ErrorCode::invalid_input,
                "a QR code needs --public-url, the address that voters use");
        picture.emplace(in.output("--qr-code", ".png"), in.overwrite(), Readers::owner);
    }
    const IssuedCode issued = issue(election);
    print_line(issued.code.text());
    flush_output();
    note("That is the code for " + issued.voter + ", and it cannot be shown again. The reserve has " +
         counted(election.state().amendments.left().codes, "code") + " left.");
    if (links) {
        note("Its link is " + links->of(issued.code));
        warn_of(links->cautions());
    }
    if (links && picture) {
        picture->write(text_of(QrCode(links->of(issued.code)).png()));
        picture->commit();
    }
    return Exit::done;
}

Exit add(const Invocation& in) {
    return hand_over(in, [&](ElectionFile& election) {
        return add_voter(election, in.text("--name"), in.number("--weight", 1), in.text("--style"));
    });
}

Exit reissue(const Invocation& in) {
    return hand_over(
        in, [&](ElectionFile& election) { return reissue_code(election, in.text("--name"), in.text("--reason")); });
}

} // namespace

std::vector<Command> voter_commands() {
    const Argument url{"--public-url", "URL", "Also show the code's link to this address (default: that of `links`)"};
    const Argument qr_code{"--qr-code", "FILE", "Write that link as a QR code, in a PNG file"};
    return {
        {"voter", "Issue new codes from the election's reserve", "voter add board.db --name Ada"},
        {"voter add",
         "Add a late voter, and print the new code",
         "voter add board.db --name Ada --weight 2",
         {election_argument(),
          {"--name", "NAME", "The voter's name, which stays in the election file", Count::required},
          {"--weight", "W", "The voter's weight (default: 1)"},
          {"--style", "S", "The voter's ballot style, if there are several"},
          url,
          qr_code},
         add},
        {"voter reissue",
         "Withdraw a voter's code, and print a new one for them or their proxy",
         "voter reissue board.db --name Ada --reason lost",
         {election_argument(),
          {"--name", "NAME", "The voter, as in the table of codes", Count::required},
          {"--reason", "TEXT", "Why; it stays in the election file"},
          url,
          qr_code},
         reissue},
    };
}

} // namespace ciphertally::cli
