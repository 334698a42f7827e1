#include "app/lab/count/count_walk.hpp"

#include "app/election/board/ballots/tally.hpp"
#include "app/election/board/election_file.hpp"
#include "crypto/schemes/ciphertexts.hpp"

#include <algorithm>
#include <map>

namespace ciphertally::lab {
namespace {

Ciphertext part_of(const ElectionState& state, const CountedBallot& counted, std::size_t part) {
    return decode_ciphertext(*state.key, encoded_part(state, counted.ballot, part));
}

} // namespace

CountWalk::CountWalk(Path election_or_record, std::size_t part, MadeUpMarks made_up, Progress& progress)
    : file_(std::move(election_or_record)), part_(part), made_up_(std::move(made_up)),
      state_(read_state(BoardLines(file_, progress))), packing_(*state_.plan, part) {}

std::vector<Twins> CountWalk::twins_on_board(Progress& progress) const {
    std::vector<Twins> pairs;
    std::map<Marks, std::vector<CountedBallot>> by_vote;
    read_counted(BoardLines(file_, progress), state_, [&](CountedBallot counted) {
        const std::uint64_t number = counted.number;
        const std::size_t style = counted.ballot.header().style;
        if (!encoded_part(state_, counted.ballot, part_).empty()) {
            const Marks marks = made_up_(counted.ballot.header().credential);
            std::vector<CountedBallot>& alike = by_vote[marks];
            alike.push_back(std::move(counted));
            if (alike.size() == 2) {
                pairs.push_back({marks,
                                 style,
                                 packing_.of(marks, style),
                                 {part_of(state_, alike[0], part_), part_of(state_, alike[1], part_)},
                                 {alike[0].number, alike[1].number}});
            }
        }
        return number < shown_factors;
    });
    std::ranges::stable_sort(pairs, std::greater(), [](const Twins& pair) { return pair.packed.number > 1; });
    return pairs;
}

Twins CountWalk::twins(std::size_t turn, Progress& progress) const {
    const std::vector<Twins> cast = made_up_ ? twins_on_board(progress) : std::vector<Twins>();
    if (turn < cast.size()) {
        return cast[turn];
    }
    // The first option stands in the place of ones, where packing does not show.
    Twins twins{packing_.made_up_marks(turn + 1), packing_.style()};
    twins.packed = packing_.of(twins.marks, twins.style);
    if (state_.key) {
        const std::vector<Integer> messages(2, twins.packed.number);
        twins.ciphertexts = state_.key->encryptor({2}, progress)->encrypt_fresh(messages, system_random());
    }
    return twins;
}

Factor CountWalk::factor_of(const CountedBallot& counted, const std::vector<Factor>& before) const {
    const PublicKey& key = *state_.key;
    Factor factor{counted.number, counted.ballot.tracking_code(), counted.weight, part_of(state_, counted, part_)};
    factor.product =
        add(key, before.empty() ? empty_sum(key) : before.back().product, scale(key, factor.ciphertext, factor.weight));
    if (made_up_) {
        factor.vote = packing_.of(made_up_(counted.ballot.header().credential), counted.ballot.header().style).number;
        factor.sum = (before.empty() ? Integer() : before.back().sum.value()) + *factor.vote * factor.weight;
    }
    return factor;
}

RunningProduct CountWalk::multiply(Progress& progress) const {
    RunningProduct running;
    if (state_.phase < Phase::open) {
        return running;
    }
    Tally tally(state_);
    read_counted(BoardLines(file_, progress), state_, [&](CountedBallot counted) {
        if (encoded_part(state_, counted.ballot, part_).empty()) {
            return true;
        }
        if (++running.ballots <= shown_factors) {
            running.first.push_back(factor_of(counted, running.first));
        }
        tally.queue(std::move(counted.ballot), counted.weight, no_progress());
        return true;
    });
    tally.flush(no_progress());
    running.product = tally.sums()[part_];
    if (state_.phase >= Phase::tallied) {
        running.equals_tally = running.product == state_.tally[part_];
    }
    return running;
}

std::optional<PackedNumber> CountWalk::decrypted() const {
    return state_.totals ? std::optional(packing_.of(*state_.totals)) : std::nullopt;
}

std::vector<Division> read_off(Integer number, std::span<const NamedDigit> digits) {
    std::vector<Division> steps;
    steps.reserve(digits.size());
    for (const NamedDigit& digit : digits) {
        steps.push_back({number, number / digit.base, Integer(number % digit.base).get_ui()});
        number = steps.back().after;
    }
    return steps;
}

} // namespace ciphertally::lab
