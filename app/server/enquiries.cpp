#include "app/server/enquiries.hpp"

#include "app/election/board/ballots/ballot_rules.hpp"
#include "app/election/board/entries/lines.hpp"
#include "app/election/reports/reports.hpp"
#include "app/server/answers.hpp"
#include "app/text/reasons/board.hpp"
#include "app/text/reasons/server.hpp"
#include "app/text/reasons/voting.hpp"

namespace ciphertally::server {
namespace {

constexpr std::size_t record_piece_bytes = 256U << 10;

const char* public_phase(const ElectionState& state) {
    if (state.phase < Phase::open) {
        return "preparing";
    }
    if (state.phase == Phase::finished) {
        return "finished";
    }
    return closure(state, present_moment()) ? "closed" : "open";
}

/// The last line of each type that ties a ballot to the fingerprint.
Json booth_lines(const BoardFile& board) {
    Json lines = {{"election", nullptr}, {"revision", nullptr}, {"key", nullptr}, {"open", nullptr}};
    for (const std::uint64_t position : board.landmarks(0)) {
        const std::string line = board.line(position);
        for (const auto& item : lines.items()) {
            if (starts_as(line, item.key())) {
                item.value() = line;
            }
        }
    }
    return lines;
}

} // namespace

void Enquiries::work(std::deque<Job>& jobs) {
    election_.refresh();
    for (; !jobs.empty(); jobs.pop_front()) {
        jobs.front().run(*this);
    }
}

http::Response Enquiries::election() {
    const ElectionState& state = election_.state();
    const std::string phase = public_phase(state);
    if (!election_by_phase_.contains(phase)) {
        const Json lines = state.phase < Phase::open ? Json() : booth_lines(election_.board());
        election_by_phase_[phase] = json_answer(200, {{"phase", phase}, {"lines", lines}});
    }
    return election_by_phase_.at(phase);
}

http::Response Enquiries::standing(const VerifyingKey& credential) const {
    const Amendments& amendments = election_.state().amendments;
    std::optional<VoterRow> voter = election_.board().find_voter(credential);
    if (amendments.has_withdrawn(credential)) {
        const AmendmentEntry& replacement =
            *std::ranges::find(amendments.entries(), credential, &AmendmentEntry::withdrawn);
        voter = VoterRow{0, replacement.voter.weight, replacement.voter.style};
    }
    if (!voter) {
        return refusal_answer(reason::code_not_on_roll());
    }
    return json_answer(200, {{"style", voter->style},
                             {"weight", voter->weight},
                             {"withdrawn", amendments.has_withdrawn(credential)},
                             {"sequence", std::to_string(voter->sequence)}});
}

http::Response Enquiries::whereabouts(const TrackingCode& code) const {
    const std::vector<BallotRow> rows = election_.board().find_ballots(code, code, 1);
    if (rows.empty()) {
        return refusal_answer(reason::no_such_ballot());
    }
    return json_answer(200, {{"tracking_code", tracking_text(code)},
                             {"entry", rows.front().position},
                             {"replaced", rows.front().replaced},
                             {"receipt", receipt_json(election_, rows.front().position, code)}});
}

http::Response Enquiries::results() {
    if (election_.state().phase != Phase::finished) {
        return refusal_answer(reason::no_results_yet());
    }
    if (!results_) {
        results_ = json_text_answer(results_json(election_.state().results()));
    }
    return *results_;
}

std::string Enquiries::record_piece(std::uint64_t& next, std::uint64_t last) const {
    std::string piece;
    election_.board().snapshot([&] {
        require(election_.board().size() >= last, ErrorCode::storage, reason::restored_meanwhile);
        while (next <= last && piece.size() < record_piece_bytes) {
            piece += election_.board().line(next++) + "\n";
        }
    });
    return piece;
}

} // namespace ciphertally::server
