#include "app/cli/terminal.hpp"
#include "app/cli/views.hpp"
#include "app/election/board/box_key.hpp"
#include "app/election/voting/ballot_files.hpp"
#include "app/election/voting/booth.hpp"
#include "app/election/voting/challenge.hpp"
#include "app/election/voting/choices.hpp"
#include "app/election/voting/look_up.hpp"
#include "app/text/names.hpp"
#include "app/text/reasons/voting.hpp"
#include "app/text/words.hpp"

// While voting is open.

namespace ciphertally::cli {
namespace {

using Count = Argument::Count;

VoterCode voter_code(const Invocation& in) {
    return in.has("--code") ? VoterCode(in.text("--code"))
                            : VoterCode(text_of(ask_secret("Your voter's code: ", "--code")));
}

std::optional<VoterCode> given_code(const Invocation& in) {
    return in.has("--code") ? std::optional(voter_code(in)) : std::nullopt;
}

/// Asked only once the tracking code has been shown, so that the booth is already bound to its ballot.
bool voter_challenges(const PreparedBallot& prepared) {
    note("This ballot's tracking code is " + tracking_text(prepared.ballot.tracking_code()) + ". Write it down.");
    const auto answer = ask("Type \"cast\" to keep this ballot, or press Enter to challenge it and get a fresh one: ");
    require(answer || !is_attended(), ErrorCode::cancelled, "the voter left");
    return !folded_name(answer.value_or("")).starts_with("cast");
}

/// The first goes to the file that was named, and the others to the first free of "name-2.ending" and so on.
void write_challenge(const Invocation& in, const PreparedBallot& prepared, bool is_first) {
    const Path named = in.path("--challenge");
    Path file = named;
    std::error_code unknown;
    for (int number = 2; !is_first && (std::filesystem::exists(file, unknown) || file == in.path("--out")); ++number) {
        file.replace_filename(named.stem().string() + "-" + std::to_string(number) + named.extension().string());
    }
    write_file(file, challenge_of(prepared), is_first ? in.overwrite() : Overwrite::refuse, Readers::owner);
    warn_of(privacy_warnings(file));
    note("The challenged ballot, " + tracking_text(prepared.ballot.tracking_code()) +
         ", can never be cast. On another machine, run: ciphertally check-challenge RECORD " + file.string());
}

/// A booth could cheat at no risk on a ballot that it knows will be signed, so a person is asked until they keep one.
PreparedBallot ballot_kept(const Invocation& in, const Booth& booth, const Marks& marks) {
    PreparedBallot prepared = booth.prepare(marks, in.progress());
    for (bool is_first = true; in.has("--challenge") && voter_challenges(prepared); is_first = false) {
        write_challenge(in, prepared, is_first);
        prepared = booth.prepare(marks, in.progress());
        if (!is_attended()) {
            warn("There is no terminal to ask on, so the next ballot is signed with no chance to challenge it.");
            break;
        }
    }
    return prepared;
}

Exit vote(const Invocation& in) {
    require(in.has("--out") || in.has("--challenge"), ErrorCode::invalid_input,
            "give --out, the file to write the ballot to");
    const std::optional<Path> out = in.has("--out") ? std::optional(in.output("--out")) : std::nullopt;
    if (in.has("--challenge")) {
        (void)in.output("--challenge");
    }
    const std::optional<Digest> fingerprint = in.digest("--fingerprint");
    const Booth booth(in.path("BOARD"), voter_code(in), in.progress());
    naming_file(in.path("BOARD"), [&] { booth.state().require_fingerprint(fingerprint); });
    const Marks marks = marks_from(booth.state().plan->definition(), in.texts("--choose"));
    if (!out) {
        write_challenge(in, booth.prepare(marks, in.progress()), true);
        return Exit::done;
    }

    const PreparedBallot prepared = ballot_kept(in, booth, marks);
    write_file(*out, booth.sign(prepared), in.overwrite());
    print_line(tracking_text(prepared.ballot.tracking_code()));
    note("That is the ballot's tracking code. You have not voted until " + out->string() + " is cast.");
    if (const std::string& contact = booth.state().plan->definition().contact; !contact.empty()) {
        note("Send it to: " + contact);
    }
    if (const auto closed = booth.closure(in.progress())) {
        warn("By this machine's clock, the ballot box will refuse it: " + closed->text() + ".");
    }
    if (const auto ceremony = booth.state().ceremony_hash()) {
        note("It is encrypted to the trustees of the ceremony " + to_hex(*ceremony));
    }
    if (booth.prospect() != Booth::Prospect::first_vote) {
        warn(booth.prospect() == Booth::Prospect::replaces_earlier
                 ? "This voter has voted already; once cast, this ballot replaces the earlier one."
                 : "This voter has voted already, so the ballot box will refuse this ballot.");
    }
    return Exit::done;
}

Exit show_challenge(const Invocation& in) {
    const OpenedChallenge opened = check_challenge(in.path("BOARD"), in.path("CHALLENGE"),
                                                   {given_code(in), in.digest("--fingerprint")}, in.progress());
    const ElectionState& state = opened.state;
    const Definition& definition = state.plan->definition();
    std::vector<Row> rows = {{"Election:", definition.title},
                             {"Fingerprint:", to_hex(state.fingerprint)},
                             {"Tracking code:", tracking_text(opened.code)}};
    for (const std::size_t i : contests_of(definition, opened.style)) {
        const Contest& contest = definition.contests[i];
        rows.push_back({contest.name + ":", method_of(contest)->in_words(opened.marks[i]).text()});
    }
    print_table(rows, "ll");
    note("The booth was honest if this is the tracking code that it showed, and these are the marks that you made.");
    return Exit::done;
}

Exit cast(const Invocation& in) {
    ElectionFile election = open_election(in, ElectionFile::Access::write);
    const std::vector<Path> files = ballot_files(in.paths("BALLOT"));
    if (in.has("--receipts")) {
        require_format_2(election.state().version(), reason::a_receipt());
        make_folder(in.path("--receipts"));
    }
    std::size_t refused = 0;
    std::size_t unreadable = 0;
    cast_files(
        election, files,
        [&](const Path& file, const Admission& admission) {
            if (admission.accepted()) {
                print_line(tracking_text(admission.code) + (files.size() == 1 ? "" : "  " + file.string()));
                flush_output();
            } else {
                ++refused;
                unreadable += admission.refusal->is(reason::ballot_file_missing) ? 1 : 0;
                note(file.string() + ": refused: " + admission.refusal->text() + ".");
            }
            if (in.has("--receipts") && admission.entry > 0) {
                const Receipt receipt = sign_receipt(election, admission.entry, admission.code);
                write_file(in.path("--receipts") / receipt.file_name(), bytes_of(receipt.encode()), Overwrite::allow);
            }
        },
        in.progress());
    note(counted(files.size() - refused, "ballot") + " taken, " + with_commas(refused) + " refused.");
    if (refused == 0) {
        return Exit::done;
    }
    return unreadable == files.size() ? Exit::unusable : Exit::refused;
}

Exit find(const Invocation& in) {
    const Whereabouts found =
        look_up(in.path("BOARD"), parse_tracking_code(in.text("CODE")), given_code(in), in.progress());
    print_line(found.claim().sentence());
    return found.position == 0 ? Exit::refused : Exit::done;
}

} // namespace

std::vector<Command> voting_commands() {
    const Argument fingerprint{"--fingerprint", "F", "Go on only if the election has this fingerprint"};
    const Argument own{"--code", "CODE", "Also check that the ballot is that of the voter with this secret code"};
    return {
        {"vote",
         "Encrypt a ballot, and print its tracking code",
         "vote board.db --code CODE --choose Chair=Ada --choose Budget=Park=4 --out my.ballot",
         {board_argument(),
          {"--code", "CODE", "The voter's secret code (default: ask for it)"},
          {"--choose", "CONTEST=OPTION[=MARK]",
           "One choice, with its points, score or rank (1 is first); a contest without any is left blank", Count::any},
          {"--out", "FILE", "Where to write the ballot"},
          {"--challenge", "FILE", "Where to write a challenged ballot; with --out, asks whether to challenge"},
          fingerprint},
         vote},
        {"check-challenge",
         "Show what a challenged ballot really encrypts",
         "check-challenge board.jsonl my.challenge",
         {board_argument(), {"CHALLENGE", "FILE", "The challenge file", Count::required}, own, fingerprint},
         show_challenge},
        {"cast",
         "Verify ballots, store the good ones and print their tracking codes",
         "cast board.db ballots/",
         {election_argument(),
          {"BALLOT", "FILE", "Ballot files, or folders of them", Count::some},
          {"--receipts", "FOLDER", "Write the box's signed receipt for each stored ballot there"}},
         cast},
        {"find",
         "Look up a tracking code: was its ballot counted or replaced?",
         "find board.jsonl TRACKING-CODE",
         {board_argument(), {"CODE", "CODE", "The tracking code", Count::required}, own},
         find},
    };
}

} // namespace ciphertally::cli
