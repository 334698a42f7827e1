#include "tests/elections/auditing/desk.hpp"

namespace ciphertally::testing {

Desk::Desk(const std::string& scheme) {
    open_election("--roll roll.csv --reserve 2 --scheme " + scheme);
}

std::string Desk::cast(const std::string& voter, const std::string& choices) const {
    std::string code = vote(voter, choices, "next.ballot");
    ok("cast e.db next.ballot --receipts receipts");
    std::filesystem::remove(path() / "next.ballot");
    return code;
}

void Desk::count() const {
    ok("close e.db");
    ok("decrypt e.db --key e.key");
}

std::vector<std::string> Desk::publish() const {
    ok("export e.db e.jsonl --force");
    return split(read("e.jsonl"), '\n');
}

void Desk::write_lines(const std::string& name, const std::vector<std::string>& lines) const {
    std::string text;
    for (const std::string& line : lines) {
        text += line + "\n";
    }
    write(name, text);
}

nlohmann::json Desk::audit(const std::string& line, int status) const {
    const Outcome outcome = run("audit " + line + " --json");
    CAPTURE(line, outcome.out, outcome.err);
    REQUIRE(outcome.status == status);
    return nlohmann::json::parse(outcome.out);
}

nlohmann::json check_in(const nlohmann::json& report, int number) {
    for (const nlohmann::json& check : report["checks"]) {
        if (check["number"] == number) {
            return check;
        }
    }
    return {};
}

void spoil_signature(std::string& line) {
    char& symbol = line.at(line.size() - 60);
    symbol = symbol == 'A' ? 'B' : 'A';
}

} // namespace ciphertally::testing
