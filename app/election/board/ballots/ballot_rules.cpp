#include "app/election/board/ballots/ballot_rules.hpp"

#include "app/text/reasons/board.hpp"

namespace ciphertally {
namespace {

// Room for the time in milliseconds, but not for someone who had a voter's code for a moment to use up the numbers.
constexpr std::uint64_t largest_step = std::uint64_t{1} << 44U;
constexpr std::uint64_t largest_sequence = INT64_MAX;

std::uint64_t highest_sequence(const Definition& definition, std::uint64_t latest) {
    return definition.revote ? std::min(latest + largest_step, largest_sequence) : 1;
}

} // namespace

std::optional<Message> closure(const ElectionState& state, Moment now) {
    if (state.phase != Phase::open) {
        return state.phase < Phase::open ? reason::voting_not_open() : reason::too_late();
    }
    if (const std::optional<Moment>& closes = state.plan->definition().closes; closes && now >= *closes) {
        return reason::past_closing(moment_text(*closes));
    }
    return std::nullopt;
}

std::optional<Fault> admission_fault(const ElectionState& state, const Ballot& ballot,
                                     const std::optional<VoterRow>& voter) {
    const BallotHeader& header = ballot.header();
    if (header.version != state.version()) {
        return Fault{Check::ballot_format, reason::ballot_of_other_format()};
    }
    if (header.fingerprint != state.fingerprint) {
        return Fault{Check::ballot_election, reason::ballot_of_other_election()};
    }
    if (header.style >= state.plan->by_style().size()) {
        return Fault{Check::ballot_format, reason::ballot_of_unknown_style()};
    }
    if (const std::size_t size = state.plan->ballot_bytes(header.style); ballot.bytes().size() != size) {
        return Fault{Check::ballot_format, reason::ballot_of_wrong_length(ballot.bytes().size(), size)};
    }
    if (state.amendments.has_withdrawn(header.credential)) {
        return Fault{Check::eligibility, reason::ballot_of_withdrawn_code()};
    }
    if (!voter) {
        return Fault{Check::eligibility, reason::voter_not_on_roll()};
    }
    if (voter->style != header.style) {
        return Fault{Check::eligibility, reason::ballot_of_wrong_style()};
    }
    return std::nullopt;
}

std::optional<Fault> turn_fault(const Definition& definition, const Ballot& ballot, std::uint64_t latest) {
    const std::uint64_t sequence = ballot.header().sequence;
    if (!definition.revote && latest > 0) {
        return Fault{Check::one_vote, reason::already_voted()};
    }
    if (sequence == 0 || sequence > highest_sequence(definition, latest)) {
        return Fault{Check::one_vote, reason::sequence_out_of_range()};
    }
    if (sequence <= latest) {
        return Fault{Check::one_vote, reason::outranked()};
    }
    return std::nullopt;
}

std::uint64_t next_sequence(const Definition& definition, std::uint64_t latest, std::uint64_t milliseconds_now) {
    return std::min(std::max(latest + 1, milliseconds_now), highest_sequence(definition, latest));
}

} // namespace ciphertally
