#include "app/election/authority/founding.hpp"

#include "app/election/board/box_key.hpp"

#include <numeric>

namespace ciphertally {
namespace {

constexpr std::string_view headings_topic = "headings";

} // namespace

void announce(ElectionFile& election, const Plan& plan, const Digest& nonce) {
    const Choice& choice = plan.choice();
    election.append(ElectionEntry{
        nonce, choice.text(), choice.security, plan.definition(), plan.by_style(), plan.version(), plan.reserve(),
        plan.version() == FormatVersion::one ? VerifyingKey{} : make_box_key(election.board())});
}

void list_voters(ElectionFile& election, std::span<const VerifyingKey> credentials,
                 const std::function<NamedVoter(std::size_t)>& voter_at, Progress& progress) {
    progress.begin("Listing the voters", credentials.size());
    std::vector<std::size_t> order(credentials.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&](std::size_t index) -> const VerifyingKey& { return credentials[index]; });
    for (std::size_t first = 0; first < order.size(); first += voters_per_entry) {
        VotersEntry entry;
        for (const std::size_t index :
             std::span(order).subspan(first, std::min(voters_per_entry, order.size() - first))) {
            const NamedVoter voter = voter_at(index);
            entry.voters.push_back({voter.credential, voter.weight, voter.style});
            election.board().add_voter(voter);
        }
        election.append(entry);
        progress.step(entry.voters.size());
    }
}

RollSheet kept_headings(const BoardFile& board) {
    const std::vector<Letter> kept = board.letters(headings_topic);
    return kept.empty() ? RollSheet() : RollSheet{std::string(text_of(kept.front().data)), kept.front().sender};
}

void keep_headings(BoardFile& board, const RollSheet& sheet) {
    if (sheet.columns > 0) {
        board.post(headings_topic, {sheet.columns, 0, {sheet.headings.begin(), sheet.headings.end()}});
    }
}

} // namespace ciphertally
