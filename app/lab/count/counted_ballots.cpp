#include "app/lab/count/counted_ballots.hpp"

#include "app/election/board/entries/lines.hpp"
#include "app/text/reasons/lab.hpp"
#include "crypto/schemes/ciphertexts.hpp"

#include <algorithm>
#include <map>
#include <utility>

namespace ciphertally::lab {
namespace {

Ballot whole_ballot(const BoardLine& line, const ElectionState& state) {
    std::optional<Ballot> ballot = ballot_on(line.text, state.version());
    if (!ballot || ballot->header().style >= state.plan->by_style().size() ||
        ballot->bytes().size() != state.plan->ballot_bytes(ballot->header().style)) {
        refuse(reason::lab_entry_damaged(line.position));
    }
    return std::move(*ballot);
}

/// In the order of casting.
std::vector<bool> replaced_ballots(const BoardLines& lines, const ElectionState& state) {
    std::vector<bool> is_replaced;
    std::map<VerifyingKey, std::size_t> latest;
    lines.read("Looking for replaced ballots", [&](const BoardLine& line) {
        if (starts_as(line.text, "ballot")) {
            const auto [earlier, is_first] =
                latest.try_emplace(whole_ballot(line, state).header().credential, is_replaced.size());
            if (!is_first) {
                is_replaced[std::exchange(earlier->second, is_replaced.size())] = true;
            }
            is_replaced.push_back(false);
        }
        return true;
    });
    return is_replaced;
}

/// Keeps only those that are not 1, and does not read a roll that has none.
class Weights {
public:
    explicit Weights(const ElectionState& state)
        : version_(state.version()), roll_has_any_(state.plan->electorate().weight != state.plan->electorate().voters) {
    }

    void take(const BoardLine& line) {
        if (roll_has_any_ && starts_as(line.text, "voters")) {
            const ParsedLine parsed = parse_line(line.text, version_);
            for (const ListedVoter& voter : std::get<VotersEntry>(parsed.entry).voters) {
                list(voter);
            }
        } else if (starts_as(line.text, "amendment")) {
            list(std::get<AmendmentEntry>(parse_line(line.text, version_).entry).voter);
        }
    }

    [[nodiscard]] std::uint64_t of(const VerifyingKey& credential) const {
        const auto found = weights_.find(credential);
        return found == weights_.end() ? 1 : found->second;
    }

private:
    void list(const ListedVoter& voter) {
        if (voter.weight != 1) {
            weights_[voter.credential] = voter.weight;
        }
    }

    FormatVersion version_;
    bool roll_has_any_;
    std::map<VerifyingKey, std::uint64_t> weights_;
};

} // namespace

void read_counted(const BoardLines& lines, const ElectionState& state,
                  const std::function<bool(CountedBallot)>& visit) {
    const bool has_revotes = state.plan->definition().revote;
    const std::vector<bool> is_replaced = has_revotes ? replaced_ballots(lines, state) : std::vector<bool>();
    Weights weights(state);
    std::uint64_t number = 0;
    lines.read("Reading the ballots", [&](const BoardLine& line) {
        if (!starts_as(line.text, "ballot")) {
            weights.take(line);
            return true;
        }
        ++number;
        if (has_revotes && (number > is_replaced.size() || is_replaced[number - 1])) {
            return true;
        }
        Ballot ballot = whole_ballot(line, state);
        const std::uint64_t weight = weights.of(ballot.header().credential);
        return visit({number, std::move(ballot), weight});
    });
}

ByteView encoded_part(const ElectionState& state, const Ballot& ballot, std::size_t part) {
    const std::vector<std::size_t>& parts = state.plan->layout().ciphertexts_of(ballot.header().style);
    const auto found = std::ranges::find(parts, part);
    const std::size_t size = ciphertext_size(*state.key);
    return found == parts.end() ? ByteView() : ballot.proved().subspan((found - parts.begin()) * size, size);
}

} // namespace ciphertally::lab
