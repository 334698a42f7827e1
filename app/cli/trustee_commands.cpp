#include "app/cli/terminal.hpp"
#include "app/cli/views.hpp"
#include "app/election/trustee.hpp"
#include "app/election/trustee_desk.hpp"
#include "app/text/words.hpp"

namespace ciphertally::cli {
namespace {

using Count = Argument::Count;

// The authority's side

Exit show_status(const ElectionFile& election) {
    const TrusteeStatus status = trustee_status(election);
    print_paragraph("Any " + with_commas(status.quorum.threshold) + " of " +
                    counted(status.quorum.trustees, "trustee") + " can decrypt. " +
                    (status.is_split
                         ? "This is a split key: one machine makes it, and one trustee puts it together to decrypt."
                         : "They make the key together, and nobody ever holds it whole."));
    print_paragraph(status.situation);
    if (election.state().ceremony->seal() != Digest{}) {
        print_line("Ceremony: " + to_hex(election.state().ceremony->seal()));
    }
    note(next_step(election));
    return status.stage == TrusteeStage::stopped ? Exit::refused : Exit::done;
}

Exit start(const Invocation& in) {
    const Quorum quorum = parse_quorum(in.text("--trustees"));
    ElectionFile election(in.path("DB"), ElectionFile::Access::write);
    start_ceremony(election, quorum, in.has("--start-over"), in.progress());
    return show_status(election);
}

Exit show_trustees(const Invocation& in) {
    return show_status(ElectionFile(in.path("DB"), ElectionFile::Access::read));
}

Exit packet(const Invocation& in) {
    const ElectionFile election(in.path("DB"), ElectionFile::Access::read);
    write_packet(election, in.output("--out"), in.overwrite());
    print_paragraph(trustee_status(election).situation);
    note("Send " + in.text("--out") + " to the trustees. Each runs: ciphertally trustee step PACKET --key KEYFILE" +
         (trustee_status(election).stage == TrusteeStage::joining ? " --number J" : "") + " --out REPLY");
    return Exit::done;
}

Exit collect(const Invocation& in) {
    ElectionFile election(in.path("DB"), ElectionFile::Access::write);
    (void)trustee_status(election);
    Exit worst = Exit::done;
    for (const Path& file : in.paths("REPLY")) {
        try {
            print_line(naming_file(file, [&] { return collect_reply(election, read_reply(file)); }));
        } catch (const Error& error) {
            if (error.code() == ErrorCode::storage) {
                throw;
            }
            note("Refused: " + std::string(error.what()) + ".");
            worst = std::max(worst, error.code() == ErrorCode::invalid_input ? Exit::unusable : Exit::refused);
        }
    }
    split_key(election, in.progress());
    return std::max(worst, show_status(election));
}

Exit rehearse(const Invocation& in) {
    ElectionFile election(in.path("DB"), ElectionFile::Access::write);
    start_rehearsal(election);
    print_paragraph(trustee_status(election).situation);
    note("Next: ciphertally trustee packet " + in.text("DB") + " --out PACKET");
    return Exit::done;
}

// A trustee's side

Exit as_trustee(const Invocation& in, const std::function<TrusteeOutcome(const TrusteeKey&)>& act) {
    const Path out = in.output("--out");
    std::error_code unknown;
    const SecretBytes passphrase =
        in.passphrase(in.has("--number") && !std::filesystem::exists(in.path("--key"), unknown));
    const TrusteeOutcome outcome = act({in.path("--key"), passphrase});
    if (outcome.reply) {
        write_file(out, outcome.reply->encode(), in.overwrite());
    }
    for (const std::string& sentence : outcome.notes) {
        print_line(sentence);
    }
    return outcome.reply && outcome.reply->message.act == TrusteeAct::complaint ? Exit::refused : Exit::done;
}

Exit step(const Invocation& in) {
    return as_trustee(
        in, [&](const TrusteeKey& key) { return trustee_step(in.path("PACKET"), key, in.number("--number")); });
}

Exit decrypt(const Invocation& in) {
    return as_trustee(in, [&](const TrusteeKey& key) {
        return trustee_decrypt(in.path("BOARD"), key, in.number("--for"), in.digest("--head"), in.progress());
    });
}

Exit combine(const Invocation& in) {
    return as_trustee(in, [&](const TrusteeKey& key) {
        return trustee_combine(in.path("BOARD"), key, in.paths("REPLY"), in.progress());
    });
}

} // namespace

std::vector<Command> trustee_commands() {
    const Argument reply{"--out", "FILE", "Where to write the reply", Count::required};
    return {
        {"trustee", "Share the key among trustees, who work on their own machines",
         "trustee start board.db --trustees 3/5"},
        {"trustee start",
         "Authority: start the key ceremony",
         "trustee start board.db --trustees 3/5",
         {election_argument(),
          {"--trustees", "T/N", "N trustees, of whom any T can decrypt", Count::required},
          {"--start-over", "", "Abandon an unfinished ceremony"}},
         start},
        {"trustee status",
         "Authority: show whose turn it is",
         "trustee status board.db",
         {election_argument()},
         show_trustees},
        {"trustee packet",
         "Authority: write the file that trustees need for their next step",
         "trustee packet board.db --out round.packet",
         {election_argument(), {"--out", "FILE", "Where to write the packet", Count::required}},
         packet},
        {"trustee collect",
         "Authority: check and take trustees' replies",
         "trustee collect board.db ada.reply chen.reply",
         {election_argument(), {"REPLY", "FILE", "The replies", Count::any}},
         collect},
        {"trustee rehearse",
         "Authority: start a new rehearsal, to see whether a quorum remains",
         "trustee rehearse board.db",
         {election_argument()},
         rehearse},
        {"trustee step",
         "Trustee: answer a packet, in the ceremony or a rehearsal",
         "trustee step round.packet --key ada.key --number 1 --out ada.reply",
         {{"PACKET", "FILE", "The authority's latest packet", Count::required},
          key_argument(),
          {"--number", "J", "Your number among the trustees; needed only to join"},
          reply},
         step},
        {"trustee decrypt",
         "Trustee: audit the closed board and give your share",
         "trustee decrypt board.jsonl --key ada.key --out ada.reply",
         {board_argument(),
          key_argument(),
          reply,
          {"--head", "H", "Go on only if the closed board has this head"},
          {"--for", "J", "With a split key: the trustee who will combine the shares"}},
         decrypt},
        {"trustee combine",
         "Trustee: put a split key together and decrypt",
         "trustee combine board.jsonl bo.reply chen.reply --key ada.key --out final.reply",
         {board_argument(), {"REPLY", "FILE", "The other trustees' replies", Count::some}, key_argument(), reply},
         combine},
    };
}

} // namespace ciphertally::cli
