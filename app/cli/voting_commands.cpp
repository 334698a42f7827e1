#include "app/cli/terminal.hpp"
#include "app/cli/views.hpp"
#include "app/election/ballot_box.hpp"
#include "app/text/names.hpp"
#include "app/text/words.hpp"

// While voting is open.

namespace ciphertally::cli {
namespace {

using Count = Argument::Count;

void require_fingerprint(const Invocation& in, const ElectionState& state) {
    if (const auto expected = in.digest("--fingerprint"); expected && *expected != state.fingerprint) {
        throw FileError(ErrorCode::refused, in.path("BOARD"),
                        "is another election: its fingerprint is " + to_hex(state.fingerprint));
    }
}

VoterCode voter_code(const Invocation& in) {
    return in.has("--code") ? VoterCode(in.text("--code"))
                            : VoterCode(text_of(ask_secret("Your voter's code: ", "--code")));
}

/// A dishonest booth could show two like-minded voters one ballot, and vote as it likes for the second.
void require_own(const Invocation& in, const ElectionState& state, const VerifyingKey& credential) {
    require(!in.has("--code") || voter_code(in).signing_key(state.id).verifying_key() == credential, ErrorCode::refused,
            "that ballot is another voter's, so the booth that showed it to you cheated");
}

/// Asked only once the tracking code has been shown, so that the booth is already bound to its ballot.
bool voter_challenges(const PreparedBallot& prepared) {
    note("This ballot's tracking code is " + tracking_text(prepared.ballot.tracking_code()) + ". Write it down.");
    return !folded_name(ask("Type \"cast\" to keep this ballot, or press Enter to challenge it and get a fresh one: "))
                .starts_with("cast");
}

Exit vote(const Invocation& in) {
    require(in.has("--out") || in.has("--challenge"), ErrorCode::invalid_input,
            "give --out, the file to write the ballot to");
    const std::optional<Path> out = in.has("--out") ? std::optional(in.output("--out")) : std::nullopt;
    const std::optional<Path> challenge =
        in.has("--challenge") ? std::optional(in.output("--challenge")) : std::nullopt;
    const Booth booth(in.path("BOARD"), voter_code(in));
    require_fingerprint(in, booth.state());
    const Definition& definition = booth.state().plan->definition();
    const Marks marks = marks_from(definition, in.texts("--choose"));

    PreparedBallot prepared = booth.prepare(marks);
    if (challenge && (!out || voter_challenges(prepared))) {
        write_file(*challenge, challenge_of(prepared), in.overwrite(), Readers::owner);
        note("The challenged ballot, " + tracking_text(prepared.ballot.tracking_code()) +
             ", can never be cast. On another machine, run: ciphertally check-challenge RECORD " + challenge->string());
        if (!out) {
            return Exit::done;
        }
        prepared = booth.prepare(marks);
    }
    write_file(*out, booth.sign(prepared), in.overwrite());
    print_line(tracking_text(prepared.ballot.tracking_code()));
    if (booth.has_voted()) {
        warn(definition.revote ? "This voter has voted already; once cast, this ballot replaces the earlier one."
                               : "This voter has voted already, so the ballot box will refuse this ballot.");
    }
    note("That is the ballot's tracking code. You have not voted until " + out->string() + " is cast.");
    return Exit::done;
}

Exit check_challenge(const Invocation& in) {
    const ElectionState state = read_state(BoardLines(in.path("BOARD")));
    require_fingerprint(in, state);
    const OpenedChallenge opened = open_challenge(state, in.path("CHALLENGE"));
    require_own(in, state, opened.credential);
    require(look_up(BoardLines(in.path("BOARD")), opened.code, in.progress()).position == 0, ErrorCode::refused,
            "the challenged ballot is on the board, where an honest booth never puts one");
    const Definition& definition = state.plan->definition();
    std::vector<Row> rows = {{"Election:", definition.title},
                             {"Fingerprint:", to_hex(state.fingerprint)},
                             {"Tracking code:", tracking_text(opened.code)}};
    for (const std::size_t i : contests_of(definition, opened.style)) {
        const Contest& contest = definition.contests[i];
        std::vector<std::string> chosen;
        for (std::size_t option = 0; option < contest.options.size(); ++option) {
            if (const std::uint32_t mark = opened.marks[i][option]; mark > 0) {
                chosen.push_back(contest.options[option] + (contest.mark == 1 ? "" : " (" + with_commas(mark) + ")"));
            }
        }
        rows.push_back({contest.name + ":", chosen.empty() ? "(blank)" : listed(chosen)});
    }
    print_table(rows, "ll");
    note("The booth was honest if this is the tracking code that it showed, and these are the marks that you made.");
    return Exit::done;
}

Exit cast(const Invocation& in) {
    ElectionFile election(in.path("DB"), ElectionFile::Access::write);
    const std::vector<Path> files = ballot_files(in.paths("BALLOT"));
    std::size_t refused = 0;
    std::size_t unreadable = 0;
    cast_files(
        election, files,
        [&](const Path& file, const Receipt& receipt) {
            if (receipt.accepted()) {
                print_line(tracking_text(receipt.code) + (files.size() == 1 ? "" : "  " + file.string()));
                flush_output();
            } else {
                std::error_code unknown;
                ++refused;
                unreadable += std::filesystem::exists(file, unknown) ? 0 : 1;
                note(file.string() + ": refused: " + receipt.refusal + ".");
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
        look_up(BoardLines(in.path("BOARD")), parse_tracking_code(in.text("CODE")), in.progress());
    if (found.position > 0 && in.has("--code")) {
        require_own(in, read_state(BoardLines(in.path("BOARD"))), found.credential);
    }
    print_line(found.sentence());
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
          {"--choose", "CONTEST=OPTION[=MARK]", "One choice; a contest without any is left blank", Count::any},
          {"--out", "FILE", "Where to write the ballot"},
          {"--challenge", "FILE", "Where to write a challenged ballot; with --out, asks whether to challenge"},
          fingerprint},
         vote},
        {"check-challenge",
         "Show what a challenged ballot really encrypts",
         "check-challenge board.jsonl my.challenge",
         {board_argument(), {"CHALLENGE", "FILE", "The challenge file", Count::required}, own, fingerprint},
         check_challenge},
        {"cast",
         "Verify ballots, store the good ones and print their tracking codes",
         "cast board.db ballots/",
         {election_argument(), {"BALLOT", "FILE", "Ballot files, or folders of them", Count::some}},
         cast},
        {"find",
         "Look up a tracking code: was its ballot counted or replaced?",
         "find board.jsonl TRACKING-CODE",
         {board_argument(), {"CODE", "CODE", "The tracking code", Count::required}, own},
         find},
    };
}

} // namespace ciphertally::cli
