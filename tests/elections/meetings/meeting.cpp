#include "tests/elections/meetings/meeting.hpp"

#include "crypto/proofs/decryption_proof.hpp"

#include <csignal>

namespace ciphertally::testing {

Meeting::Meeting(const std::string& options) {
    ok("new e.db --definition board.json --roll roll.csv --codes codes.csv --security 112 " + options);
}

void Meeting::get_a_key() const {
    const ElectionState now = state();
    const SecretKeyPointer secret = now.plan->scheme().generate_key(now.key_request(), system_random(), no_progress());
    append(KeyEntry{secret->public_key()->encode(), prove_key(*secret, now.key_context(), system_random())});
}

void Meeting::append(const Entry& entry) const {
    ElectionFile election(path() / "e.db", ElectionFile::Access::write, no_progress());
    election.amend([&] { election.append(entry); });
}

std::string Meeting::edit(const std::string& text, const std::string& by) const {
    std::string definition = read("board.json");
    write("board.json", definition.replace(definition.find(text), text.size(), by));
    return "edit e.db --definition board.json";
}

std::string Meeting::issue(const std::string& line) const {
    const std::string out = ok("voter " + line);
    const std::string code = VoterCode(out).text();
    CHECK(out == code + "\n");
    return out.substr(0, code.size());
}

ElectionState Meeting::state() const {
    return read_state(BoardLines(path() / "e.db", no_progress()));
}

std::optional<std::pair<std::uint64_t, std::uint32_t>> Meeting::listing_of(const std::string& code) const {
    const ElectionFile election(path() / "e.db", ElectionFile::Access::read, no_progress());
    const auto voter = election.roll()(election.state().key_of(VoterCode(code)).verifying_key());
    return voter ? std::optional(std::pair(voter->weight, voter->style)) : std::nullopt;
}

void kill_at_each_step(const Office& office, const std::string& line,
                       const std::function<void(const Outcome&)>& after) {
    const auto start = office.all_files();
    for (int step = 1;; ++step) {
        CAPTURE(line, step);
        const Outcome outcome = office.run_with("kill=" + std::to_string(step), line);
        after(outcome);
        if (outcome.status != -SIGKILL) {
            CAPTURE(outcome.err);
            REQUIRE((outcome.status == 0 && step > 2));
            return;
        }
        for (const auto& file : office.all_files()) {
            std::filesystem::remove(office / file.first);
        }
        for (const auto& [name, contents] : start) {
            office.write(name, contents);
        }
    }
}

} // namespace ciphertally::testing
