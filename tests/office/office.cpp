#include "tests/elections/office.hpp"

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
    arguments.insert(arguments.begin(), PROGRAM);
    return arguments;
}

Outcome Office::run(std::string_view line, const Arguments& more, const Confinement& confinement) const {
    return Process(command(line, more), path(), confinement).wait();
}

std::string Office::ok(std::string_view line, const Arguments& more) const {
    const Outcome outcome = run(line, more);
    CAPTURE(line, outcome.out, outcome.err);
    REQUIRE(outcome.status == 0);
    return outcome.out;
}

void Office::refuses(std::string_view line, int status, const std::string& words,
                     const Confinement& confinement) const {
    const auto before = all_files();
    const Outcome outcome = run(line, {}, confinement);
    CAPTURE(line, outcome.out, outcome.err);
    CHECK(outcome.status == status);
    CHECK_THAT(outcome.err, says(words));
    CHECK((all_files() == before));
}

void Office::open_election(const std::string& options) const {
    ok("new e.db --definition board.json --codes codes.csv --security 112 " + options);
    ok("keygen e.db --key e.key");
    ok("open e.db");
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
