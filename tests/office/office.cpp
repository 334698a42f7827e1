#include "tests/office/office.hpp"

#include "app/election/board/election_file.hpp"
#include "app/election/board/replay.hpp"
#include "app/election/voting/ballot_maker.hpp"
#include "tests/support/catch.hpp"

namespace ciphertally::testing {

std::vector<std::string> split(std::string_view text, char separator) {
    std::vector<std::string> parts;
    while (!text.empty()) {
        const std::size_t end = std::min(text.find(separator), text.size());
        if (end > 0) {
            parts.emplace_back(text.substr(0, end));
        }
        text.remove_prefix(std::min(end + 1, text.size()));
    }
    return parts;
}

Office::Office() {
    write("pass", "passphrase of " + path().filename().string() + "\n");
    write("board.json", R"({"title": "Board", "revote": true,
        "contests": [{"name": "Chair", "options": ["Ada", "Björn", "Chen"], "min": 1, "max": 1, "blank": true},
                     {"name": "Budget", "options": ["Library", "Park"], "max": 10, "mark": 10}],
        "styles": {"members": ["Chair", "Budget"], "guests": ["Budget"]}})");
    write("roll.csv", "name,weight,style\nAmara,1,members\nBenedikt,3,members\nCarmen,1,members\nDmitri,20,"
                      "guests\nEsther,1,guests\n");
}

Arguments Office::command(std::string_view line, const Arguments& more) const {
    Arguments arguments = split(line, ' ');
    arguments.insert(arguments.end(), more.begin(), more.end());
    if (line.find("--passphrase-file") == std::string_view::npos) {
        arguments.insert(arguments.end(), {"--passphrase-file", "pass"});
    }
    // Another build can stand in, to see which tests it fails.
    const char* other = std::getenv("CIPHERTALLY_PROGRAM");
    arguments.insert(arguments.begin(), other != nullptr ? other : PROGRAM);
    return arguments;
}

Outcome Office::run(std::string_view line, const Arguments& more, const Confinement& confinement) const {
    return Process(command(line, more), path(), confinement).wait();
}

Arguments Office::command_with(const std::string& mishap, std::string_view line) const {
    Arguments arguments = command(line);
    arguments.insert(arguments.begin(), {"/usr/bin/env", "LD_PRELOAD=" MISHAPS, "MISHAP=" + mishap});
    return arguments;
}

Outcome Office::run_with(const std::string& mishap, std::string_view line) const {
    return Process(command_with(mishap, line), path()).wait();
}

std::string Office::ok(std::string_view line, const Arguments& more) const {
    const Outcome outcome = run(line, more);
    CAPTURE(line, outcome.out, outcome.err);
    REQUIRE(outcome.status == 0);
    return outcome.out;
}

std::string Office::refusal_of(std::string_view line, int status, const Confinement& confinement) const {
    const auto before = all_files();
    const Outcome outcome = run(line, {}, confinement);
    CAPTURE(line, outcome.out, outcome.err);
    CHECK(outcome.status == status);
    CHECK((all_files() == before));
    return outcome.err;
}

void Office::refuses(std::string_view line, int status, const std::string& words,
                     const Confinement& confinement) const {
    CAPTURE(line);
    CHECK_THAT(refusal_of(line, status, confinement), says(words));
}

void Office::refuses(std::string_view line, int status, const Wording& reason, const Confinement& confinement) const {
    CAPTURE(line);
    CHECK_THAT(refusal_of(line, status, confinement), gives(reason));
}

void Office::open_election(const std::string& options) const {
    ok("new e.db --definition board.json --codes codes.csv --security 112 " + options);
    ok("keygen e.db --key e.key");
    ok("open e.db");
}

void Office::create_plain(std::size_t voters, const std::string& scheme) const {
    write("board.json", R"({"title": "t", "contests": [{"name": "c", "options": ["a", "b"]}]})");
    ok("new e.db --definition board.json --codes codes.csv --security 112 --scheme " + scheme + " --voters " +
       std::to_string(voters));
}

void Office::fill_box(std::size_t voters) const {
    ok("keygen e.db --key e.key");
    ok("open e.db");
    std::filesystem::create_directory(path() / "box");
    const ElectionState state = read_state(BoardLines(path() / "e.db", no_progress()));
    std::vector<SigningKey> keys;
    std::vector<BallotMaker::Vote> votes;
    for (std::size_t voter = 1; voter <= voters; ++voter) {
        keys.push_back(state.key_of(VoterCode(code_of(std::to_string(voter)))));
        votes.push_back({{state.fingerprint, keys.back().verifying_key(), 0, 1, state.version()}, {{1, 0}}});
    }
    const auto prepared = BallotMaker(state, voters, no_progress()).prepare(votes, system_random());
    for (std::size_t i = 0; i < voters; ++i) {
        write("box/" + std::to_string(i + 1), text_of(prepared[i].ballot.signed_by(keys[i])));
    }
}

std::vector<std::string> Office::codes_on_board() const {
    std::vector<std::string> codes;
    (void)follow_chain(BoardLines(path() / "e.db", no_progress()),
                       [&](std::uint64_t /*position*/, const Ballot& ballot) {
                           codes.push_back(tracking_text(ballot.tracking_code()));
                       });
    return codes;
}

std::string Office::code_of(const std::string& voter) const {
    const std::string codes = read("codes.csv");
    const std::size_t row = codes.find("\n" + voter + ",");
    REQUIRE(row != std::string::npos);
    return split(codes.substr(row + voter.size() + 2), '\n').front();
}

std::string Office::vote(const std::string& voter, const std::string& choices, const std::string& out,
                         const std::string& board) const {
    std::string line = "vote " + board + " --code " + code_of(voter) + " --out " + out;
    for (const std::string& choice : split(choices, ' ')) {
        line += " --choose " + choice;
    }
    return split(ok(line), '\n').front();
}

std::map<std::string, std::string> Office::all_files() const {
    std::map<std::string, std::string> files;
    for (const auto& item : std::filesystem::recursive_directory_iterator(path())) {
        if (item.is_regular_file()) {
            files[item.path().lexically_relative(path())] = contents_of(item.path());
        }
    }
    return files;
}

} // namespace ciphertally::testing
