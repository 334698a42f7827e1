#include "app/election/board/replay.hpp"

#include "app/election/board/entries/lines.hpp"
#include "app/text/reasons/board.hpp"

namespace ciphertally {

Message fault_in(const BoardLine& line, const Error& parse_error) {
    return line.is_unended ? reason::record_cut_off() : cause_of(parse_error);
}

std::pair<Entry, Digest> replay(ElectionState& state, const BoardLine& line, const Digest& before) {
    Findings findings(Findings::Mode::stop);
    findings.turn_to(line.position);
    ParsedLine parsed;
    try {
        parsed = parse_line(line.text, state.version());
    } catch (const Error& error) {
        if (error.code() != ErrorCode::malformed) {
            throw;
        }
        findings.fail(Check::entries, fault_in(line, error));
    }
    if (!parsed.canonical || parsed.prev != before) {
        findings.fail(Check::chain, reason::chain_altered());
    }
    const Digest hash = sha256(bytes_of(line.text));
    state.apply(parsed.entry, parsed.prev, hash, findings);
    return {std::move(parsed.entry), hash};
}

void require_started(const ElectionState& state, const Path& file) {
    naming_file(file, [&] { require(state.phase != Phase::empty, ErrorCode::invalid_input, reason::no_election); });
}

ElectionState follow_chain(const BoardLines& lines,
                           const std::function<void(std::uint64_t, const Ballot&)>& on_ballot) {
    ElectionState state;
    Digest head{};
    std::uint64_t ballots = 0;
    lines.read("Checking the board's chain", [&](const BoardLine& line) {
        Entry entry;
        std::tie(entry, head) = replay(state, line, head);
        Findings findings(Findings::Mode::stop);
        findings.turn_to(line.position);
        if (auto* cast = std::get_if<BallotEntry>(&entry)) {
            ++ballots;
            if (on_ballot) {
                findings.attempt(Check::ballot_format, {},
                                 [&] { on_ballot(line.position, Ballot(std::move(cast->data))); });
            }
        } else if (state.phase == Phase::closed && state.closing.ballots != ballots) {
            findings.fail(Check::turnout, reason::ballots_miscounted(state.closing.ballots, ballots));
        }
        return true;
    });
    require_started(state, lines.path());
    return state;
}

ListedBoard list_ballots(const BoardLines& lines) {
    ListedBoard board;
    std::map<VerifyingKey, std::size_t> latest;
    board.state = follow_chain(lines, [&](std::uint64_t position, const Ballot& ballot) {
        const auto [earlier, is_first] = latest.try_emplace(ballot.header().credential, board.ballots.size());
        if (!is_first) {
            board.ballots[std::exchange(earlier->second, board.ballots.size())].replaced = true;
        }
        board.ballots.push_back({board.ballots.size() + 1, position, ballot.tracking_code()});
    });
    return board;
}

} // namespace ciphertally
