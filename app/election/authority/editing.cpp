#include "app/election/authority/editing.hpp"

#include "app/election/authority/authority.hpp"
#include "app/election/authority/founding.hpp"
#include "app/import/definitions/definition_file.hpp"
#include "app/model/revisions.hpp"
#include "app/text/reasons/authority.hpp"
#include "app/text/reasons/board.hpp"

namespace ciphertally {
namespace {

/// For each style of the board, the one that its voters get: that of the same name, or else the one in its place if
/// that is new. A style without voters needs none.
std::vector<std::uint32_t> new_styles(const ElectionState& state, const Definition& after) {
    const std::vector<Style>& before = state.plan->definition().styles;
    std::vector<std::uint32_t> styles(style_count(state.plan->definition()));
    if (style_count(after) == 1) {
        return styles;
    }
    require(!before.empty(), ErrorCode::invalid_input, reason::styles_need_new_roll);
    for (std::uint32_t i = 0; i < before.size(); ++i) {
        const auto same = std::ranges::find(after.styles, before[i].name, &Style::name);
        const bool is_renamed =
            after.styles.size() == before.size() && std::ranges::count(before, after.styles[i].name, &Style::name) == 0;
        if (same == after.styles.end() && !is_renamed && state.amendments.eligible()[i].voters > 0) {
            reject(reason::style_dropped(before[i].name));
        }
        styles[i] = same != after.styles.end() ? same - after.styles.begin()
                                               : std::min<std::size_t>(i, after.styles.size() - 1);
    }
    return styles;
}

std::unique_ptr<const Plan> fresh_plan(const ElectionState& state, const Definition& definition,
                                       const std::optional<Reserve>& reserve) {
    const std::vector<std::uint32_t> styles = new_styles(state, definition);
    std::vector<Electorate> by_style(style_count(definition));
    for (std::size_t i = 0; i < styles.size(); ++i) {
        by_style[styles[i]] += state.amendments.eligible()[i];
    }
    Reserve left = state.amendments.left();
    left.weight = left.codes == 0 ? 0 : left.weight;
    return std::make_unique<const Plan>(definition, by_style, state.plan->choice(), reserve.value_or(left));
}

void start_afresh(ElectionFile& election, const Plan& plan, Progress& progress) {
    const Digest nonce = election.state().nonce;
    const std::vector<std::uint32_t> styles = new_styles(election.state(), plan.definition());
    const RollSheet headings = kept_headings(election.board());
    std::vector<NamedVoter> voters;
    std::vector<VerifyingKey> credentials;
    election.board().read_voters([&](NamedVoter voter) {
        voter.style = styles.at(voter.style);
        credentials.push_back(voter.credential);
        voters.push_back(std::move(voter));
    });

    election.begin_again();
    announce(election, plan, nonce);
    keep_headings(election.board(), headings);
    list_voters(election, credentials, [&](std::size_t i) { return voters[i]; }, progress);
}

} // namespace

Edit effect_of_edit(const ElectionFile& election, const Definition& definition, const std::optional<Reserve>& reserve) {
    const ElectionState& state = election.state();
    state.require_phase(Phase::created, Phase::ready, reason::to_edit);
    require_format_2(state.version(), reason::an_edit());
    require_time_to_vote(definition);
    (void)fresh_plan(state, definition, reserve);

    const Definition& before = state.plan->definition();
    const bool keeps_reserve = !reserve || *reserve == state.amendments.left();
    if (keeps_reserve && before == definition) {
        return Edit::nothing;
    }
    const bool keeps_ballots =
        have_one_structure(before, definition) && std::ranges::is_sorted(new_styles(state, definition));
    return keeps_reserve && keeps_ballots && state.phase == Phase::ready ? Edit::revision : Edit::fresh_start;
}

Edit edit_election(ElectionFile& election, const Definition& definition, const std::optional<Reserve>& reserve,
                   Progress& progress) {
    Edit edit = Edit::nothing;
    election.amend([&] {
        edit = effect_of_edit(election, definition, reserve);
        if (edit == Edit::revision) {
            election.append(RevisionEntry{definition});
        } else if (edit == Edit::fresh_start) {
            start_afresh(election, *fresh_plan(election.state(), definition, reserve), progress);
        }
    });
    return edit;
}

Definition definition_in_file(const Path& file, Progress& progress) {
    if (!BoardLines::recognises(file)) {
        return read_definition(file);
    }
    Definition definition = read_state(BoardLines(file, progress)).plan->definition();
    if (definition.closes <= present_moment()) {
        definition.closes.reset();
    }
    return definition;
}

} // namespace ciphertally
