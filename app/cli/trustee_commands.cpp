#include "app/cli/audit/audit_command.hpp"
#include "app/cli/terminal.hpp"
#include "app/cli/views.hpp"
#include "app/election/authority/one_room.hpp"
#include "app/election/authority/trustee_desk.hpp"
#include "app/election/authority/trustee_status.hpp"
#include "app/election/trustees/trustee.hpp"
#include "app/text/names.hpp"
#include "app/text/reasons/trustees.hpp"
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
    print_paragraph(status.situation().sentence());
    if (const auto ceremony = election.state().ceremony_hash()) {
        print_line("Ceremony: " + to_hex(*ceremony));
    }
    note_next_step(election);
    return status.stage == TrusteeStage::stopped ? Exit::refused : Exit::done;
}

Exit start(const Invocation& in) {
    const Quorum quorum = parse_quorum(in.text("--trustees"));
    ElectionFile election = open_election(in, ElectionFile::Access::write);
    std::vector<std::string> names = in.texts("--name");
    std::ranges::transform(names, names.begin(), clean_name);
    start_ceremony(election, quorum, names, in.has("--start-over"), in.progress());
    note(
        "Tell the trustees that each will have these turns. In one room, \"trustee meet\" takes them in two sittings.");
    for (const Message& turn : turns_ahead(trustee_status(election).is_split)) {
        note("  " + turn.sentence());
    }
    return show_status(election);
}

Exit show_trustees(const Invocation& in) {
    return show_status(open_election(in, ElectionFile::Access::read));
}

Exit packet(const Invocation& in) {
    const ElectionFile election = open_election(in, ElectionFile::Access::read);
    write_packet(election, in.output("--out"), in.overwrite());
    print_paragraph(trustee_status(election).situation().sentence());
    note("Send " + in.text("--out") + " to the trustees. Each runs: ciphertally trustee step PACKET --key KEYFILE" +
         (trustee_status(election).stage == TrusteeStage::joining ? " --number J" : "") + " --out REPLY");
    return Exit::done;
}

Exit collect(const Invocation& in) {
    ElectionFile election = open_election(in, ElectionFile::Access::write);
    Exit worst = Exit::done;
    collect_replies(
        election, in.paths("REPLY"), [](const Path& /*file*/, const Message& taken) { print_line(taken.sentence()); },
        [&](const Path& /*file*/, const Error& error) {
            note(reason::reply_refused(cause_of(error)).sentence());
            worst = std::max(worst, error.code() == ErrorCode::invalid_input ? Exit::unusable : Exit::refused);
        },
        in.progress());
    split_key(election, in.progress());
    return std::max(worst, show_status(election));
}

Exit rehearse(const Invocation& in) {
    ElectionFile election = open_election(in, ElectionFile::Access::write);
    start_rehearsal(election);
    print_paragraph(trustee_status(election).situation().sentence());
    note("Next: ciphertally trustee packet " + in.text("DB") + " --out PACKET");
    return Exit::done;
}

Exit meet(const Invocation& in) {
    ElectionFile election = open_election(in, ElectionFile::Access::write);
    (void)election.state().trustees();
    warn(one_room_caution().sentence());
    const std::vector<SecretBytes> passphrases = in.passphrases();
    std::vector<TrusteeKey> keys;
    for (const Path& file : in.paths("KEY")) {
        keys.push_back({file, passphrases[keys.size()]});
    }
    if (election.state().phase < Phase::tallied) {
        hold_ceremony(election, keys, in.progress());
        for (const TrusteeKey& key : keys) {
            warn_of(privacy_warnings(key.file));
        }
        note("Each trustee now takes their key file away, leaves no copy here, and writes down the ceremony's hash.");
        return show_status(election);
    }
    const auto pending = prepare_joint_decryption(election, keys, in.evidence(), in.progress());
    warn_of(pending.board.warnings());
    note(pending.board.summary().sentence());
    in.require_consent("decrypt", "decrypt this tally and publish the result");
    pending.go_ahead(election, in.progress());
    print_results(in, election.state().results());
    note_next_step(election);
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
    for (const Message& message : outcome.notes) {
        print_line(message.sentence());
    }
    return outcome.reply && outcome.reply->message.act == TrusteeAct::complaint ? Exit::refused : Exit::done;
}

Exit step(const Invocation& in) {
    return as_trustee(in, [&](const TrusteeKey& key) {
        return trustee_step(in.path("PACKET"), key, in.number("--number"), in.progress());
    });
}

Exit confirm(const Invocation& in) {
    const SecretBytes passphrase = in.passphrase(false);
    const Confirmation confirmation = trustee_confirm(in.path("RECORD"), {in.path("--key"), passphrase}, in.progress());
    print_facts(election_facts(confirmation.state));
    print_line();
    print_paragraph(confirmation.assurance.sentence());
    return Exit::done;
}

Exit prepare(const Invocation& in) {
    const SecretBytes passphrase = in.passphrase(false);
    const AuditReport report = trustee_prepare(in.path("RECORD"), {in.path("--key"), passphrase}, in.progress());
    if (!report.circumstances.saved_checkpoint) {
        print_audit(in, report);
        return Exit::refused;
    }
    print_paragraph(reason::audited_ahead(report.entries, checkpoint_beside(in.path("--key")).string()).sentence());
    return Exit::done;
}

TrusteeOutcome after_showing(const PendingReply& pending, Progress& progress) {
    for (const Message& warning : pending.board.warnings()) {
        print_line("Warning: " + warning.sentence());
    }
    print_line(pending.board.summary().sentence());
    flush_output();
    return pending.go_ahead(progress);
}

Exit decrypt(const Invocation& in) {
    return as_trustee(in, [&](const TrusteeKey& key) {
        return after_showing(trustee_decrypt(in.path("BOARD"), key, in.number("--for"), in.evidence(), in.progress()),
                             in.progress());
    });
}

Exit combine(const Invocation& in) {
    return as_trustee(in, [&](const TrusteeKey& key) {
        return after_showing(trustee_combine(in.path("BOARD"), key, in.paths("REPLY"), in.evidence(), in.progress()),
                             in.progress());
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
          {"--name", "NAME", "Each trustee's name in turn, for the public record", Count::any},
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
        {"trustee meet",
         "Trustees in one room: hold the whole ceremony, or decrypt, on this machine",
         "trustee meet board.db ada.key bo.key chen.key",
         {election_argument(),
          {"KEY", "FILE", "The key files: every trustee's in turn for the ceremony, or a quorum's to decrypt",
           Count::some},
          head_argument(),
          receipt_argument(),
          checkpoint_argument(),
          format_argument()},
         meet},
        {"trustee step",
         "Trustee: answer a packet, in the ceremony or a rehearsal",
         "trustee step round.packet --key ada.key --number 1 --out ada.reply",
         {{"PACKET", "FILE", "The authority's latest packet", Count::required},
          key_argument(),
          {"--number", "J", "Your number among the trustees; needed only to join"},
          reply},
         step},
        {"trustee confirm",
         "Trustee: check that a published record has the ceremony that you accepted",
         "trustee confirm board.jsonl --key ada.key",
         {{"RECORD", "FILE", "The record as it was published", Count::required}, key_argument()},
         confirm},
        {"trustee prepare",
         "Trustee: audit the record so far, so that decrypting has only newer ballots to verify",
         "trustee prepare board.jsonl --key ada.key",
         {{"RECORD", "FILE", "The record as it stands", Count::required}, key_argument()},
         prepare},
        {"trustee decrypt",
         "Trustee: audit the closed board and give your share",
         "trustee decrypt board.jsonl --key ada.key --out ada.reply",
         {board_argument(),
          key_argument(),
          reply,
          head_argument(),
          receipt_argument(),
          {"--for", "J", "With a split key: the trustee who will combine the shares"}},
         decrypt},
        {"trustee combine",
         "Trustee: put a split key together and decrypt",
         "trustee combine board.jsonl bo.reply chen.reply --key ada.key --out final.reply",
         {board_argument(),
          {"REPLY", "FILE", "The other trustees' replies", Count::some},
          key_argument(),
          reply,
          head_argument(),
          receipt_argument()},
         combine},
    };
}

} // namespace ciphertally::cli
