#pragma once

#include "app/election/board/ballots/ballot.hpp"
#include "app/election/board/election_file.hpp"
#include "tests/office/office.hpp"
#include "tests/server/client/crowd.hpp"

namespace ciphertally::testing {

/// `ciphertally serve` on an office's e.db, at a free port.
struct Served {
    explicit Served(const Office& office, const std::string& options = "", const Confinement& confinement = {})
        : process(office.command("serve e.db --listen 127.0.0.1:0 " + options), office.path(), confinement),
          port(port_of(process)) {}

    std::string url() const { return split(process.output(), '\n').at(0); }
    Answer get(const std::string& path) const { return Client(port).get("/api/v1/" + path); }
    Answer cast(std::string_view ballot) const { return Client(port).cast(ballot); }

    Process process;
    std::uint16_t port;
};

/// An open election without re-voting, with a ballot for each voter.
struct PlainPoll : Office {
    explicit PlainPoll(std::size_t voters) {
        create_plain(voters);
        ok("keygen e.db --key e.key");
        ok("open e.db");
        ballots = ballots_for(path() / "e.db", path() / "codes.csv");
    }

    std::vector<std::string> ballots;
};

inline Outcome run_curl(const Office& office, const Arguments& more) {
    Arguments command = {CURL, "--silent", "--show-error", "--noproxy", "*"};
    command.insert(command.end(), more.begin(), more.end());
    return Process(command, office.path()).wait();
}

inline ElectionState state_in(const Office& office) {
    return read_state(BoardLines(office / "e.db", no_progress()));
}

inline std::string credential_of(const Office& office, const std::string& voter) {
    return to_hex(state_in(office).key_of(VoterCode(office.code_of(voter))).verifying_key());
}

/// With one bit changed, so far from its end, and signed again by its voter.
inline std::string spoiled(const Office& office, const std::string& voter, std::string ballot, std::size_t from_end) {
    ballot[ballot.size() - sizeof(Signature) - from_end] ^= 1;
    const SigningKey key = state_in(office).key_of(VoterCode(office.code_of(voter)));
    return std::string(text_of(Ballot(Bytes(ballot.begin(), ballot.end())).signed_by(key)));
}

} // namespace ciphertally::testing
