#include "app/election/voting/booth.hpp"

#include "app/election/board/election_file.hpp"
#include "app/election/board/entries/lines.hpp"
#include "app/text/reasons/voting.hpp"

#include <chrono>
#include <numeric>

namespace ciphertally {
namespace {

std::uint64_t milliseconds_now() {
    using namespace std::chrono;
    return std::max<std::int64_t>(duration_cast<milliseconds>(system_clock::now().time_since_epoch()).count(), 0);
}

} // namespace

std::vector<std::size_t> showing_order(const Contest& contest) {
    std::vector<std::size_t> order(contest.options.size());
    std::iota(order.begin(), order.end(), 0);
    for (std::size_t left = order.size(); contest.shuffle && left > 1; --left) {
        std::swap(order[left - 1], order[system_random().below(left).get_ui()]);
    }
    return order;
}

Booth::Booth(const Path& election_or_record, const VoterCode& code, Progress& progress) {
    const BoardLines lines(election_or_record, progress);
    if (lines.is_database()) {
        const ElectionFile election(election_or_record, ElectionFile::Access::read, progress);
        live_board_ = election_or_record;
        state_ = election.state();
        key_ = state_.key_of(code);
        voter_ = row_in(election.board());
    } else {
        admit_from_record(lines, code);
    }
    state_.require_phase(Phase::open, reason::to_vote);
    require(!state_.amendments.has_withdrawn(key_->verifying_key()), ErrorCode::refused, reason::code_withdrawn);
    require(voter_.number > 0 && voter_.style < state_.plan->by_style().size(), ErrorCode::refused,
            reason::code_not_on_roll);
    std::ranges::transform(state_.plan->definition().contests, std::back_inserter(orders_), showing_order);
}

void Booth::admit_from_record(const BoardLines& lines, const VoterCode& code) {
    std::string credential;
    state_ = read_state(lines, [&](std::string_view line, const ElectionState& so_far) {
        if (!so_far.plan) {
            return false;
        }
        if (!key_) {
            key_ = so_far.key_of(code);
            credential = to_hex(key_->verifying_key());
        }
        if (starts_as(line, "voters") && line.find(credential) != std::string_view::npos) {
            const ParsedLine parsed = parse_line(line, so_far.version());
            const auto* entry = std::get_if<VotersEntry>(&parsed.entry);
            for (const ListedVoter& listed :
                 entry != nullptr ? std::span(entry->voters) : std::span<const ListedVoter>()) {
                if (listed.credential == key_->verifying_key()) {
                    voter_ = {1, listed.weight, listed.style};
                }
            }
        } else if (const auto ballot = ballot_on(line, so_far.version());
                   ballot && ballot->header().credential == key_->verifying_key()) {
            voter_.sequence = ballot->header().sequence;
        }
        return false;
    });
    for (const AmendmentEntry& amendment : state_.amendments.entries()) {
        if (amendment.voter.credential == key_.value().verifying_key()) {
            voter_ = {1, amendment.voter.weight, amendment.voter.style, voter_.sequence};
        }
    }
}

VoterRow Booth::row_in(const BoardFile& board) const {
    return board.find_voter(key_->verifying_key()).value_or(VoterRow());
}

Booth::Prospect Booth::prospect() const {
    if (voter_.sequence == 0) {
        return Prospect::first_vote;
    }
    return state_.plan->definition().revote ? Prospect::replaces_earlier : Prospect::will_be_refused;
}

std::optional<Message> Booth::closure(Progress& progress) const {
    return ciphertally::closure(live_board_ ? ElectionFile(*live_board_, ElectionFile::Access::read, progress).state()
                                            : state_,
                                present_moment());
}

PreparedBallot Booth::prepare(const Marks& marks, Progress& progress) const {
    const VoterRow now = live_board_ ? row_in(BoardFile(*live_board_, BoardFile::Access::read, progress)) : voter_;
    const std::uint64_t sequence = next_sequence(state_.plan->definition(), now.sequence, milliseconds_now());
    const BallotMaker::Vote vote{{state_.fingerprint, key_->verifying_key(), voter_.style, sequence, state_.version()},
                                 marks};
    return std::move(BallotMaker(state_, 1, progress).prepare({&vote, 1}, system_random()).front());
}

bool Booth::is_good(const Receipt& receipt, const PreparedBallot& prepared) const {
    return receipt.is_signed_by(state_.box) && receipt.fingerprint == state_.fingerprint &&
           receipt.code == prepared.ballot.tracking_code();
}

Bytes Booth::sign(const PreparedBallot& prepared) const {
    return prepared.ballot.signed_by(*key_);
}

} // namespace ciphertally
