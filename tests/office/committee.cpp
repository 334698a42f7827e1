#include "tests/office/committee.hpp"

#include <numeric>

namespace ciphertally::testing {
namespace {

std::string reply_of(std::size_t number) {
    return std::to_string(number) + ".reply";
}

} // namespace

Committee::Committee(std::size_t threshold, std::size_t count, const std::string& scheme) : trustees(count) {
    authority.ok("new e.db --definition board.json --roll roll.csv --codes codes.csv --security 112 --scheme " +
                 scheme);
    started = authority.ok("trustee start e.db --trustees " + std::to_string(threshold) + "/" + std::to_string(count));
}

void Committee::send(const std::string& command, const std::string& file) const {
    authority.ok(command + " " + file + " --force");
    std::ranges::for_each(trustees, [&](const Office& office) { office.receive(authority, file); });
}

std::string Committee::answer(std::size_t number, const std::string& command) const {
    std::string out = trustee(number).ok("trustee " + command + " --key t.key --force --out " + reply_of(number));
    authority.receive(trustee(number), reply_of(number));
    return out;
}

std::string Committee::round(const std::vector<std::size_t>& numbers) const {
    send("trustee packet e.db --out", "packet");
    std::string replies;
    for (const std::size_t number : numbers) {
        answer(number, "step packet --number " + std::to_string(number));
        replies += " " + reply_of(number);
    }
    return authority.ok("trustee collect e.db" + replies);
}

void Committee::open_voting() const {
    std::vector<std::size_t> everyone(trustees.size());
    std::iota(everyone.begin(), everyone.end(), 1);
    for (int rounds = 0; authority.run("open e.db").status != 0; ++rounds) {
        REQUIRE(rounds < 4);
        round(everyone);
    }
}

TrusteeSeat Committee::seat(std::size_t number) const {
    const std::string passphrase = split(trustee(number).read("pass"), '\n').front();
    return TrusteeSeat::unlock({trustee(number) / "t.key", bytes_of(passphrase)},
                               read_state(BoardLines(authority / "e.db", no_progress())));
}

} // namespace ciphertally::testing
