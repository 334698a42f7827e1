#include "app/election/authority/editing.hpp"

#include "app/election/authority/authority.hpp"
#include "app/election/authority/founding.hpp"
#include "app/import/definitions/definition_file.hpp"
#include "app/model/limits.hpp"
#include "app/model/revisions.hpp"
#include "app/text/reasons/authority.hpp"
#include "app/text/reasons/board.hpp"
#include "app/text/reasons/model.hpp"

namespace ciphertally {
namespace {

/// The style that the voters of one of the board's get: that of the same name, or else the one in its place if that is
/// new.
std::uint32_t style_after(const Definition& before, std::uint32_t style, const Definition& after) {
    if (before.styles.empty() || after.styles.empty()) {
        require(style_count(after) == 1, ErrorCode::invalid_input, reason::styles_need_new_roll);
        return 0;
    }
    const std::string& name = before.styles[style].name;
    if (const auto same = std::ranges::find(after.styles, name, &Style::name); same != after.styles.end()) {
        return same - after.styles.begin();
    }
    if (after.styles.size() != before.styles.size() ||
        std::ranges::count(before.styles, after.styles[style].name, &Style::name) > 0) {
        reject(reason::style_dropped(name));
    }
    return style;
}

/// The same for each style that has voters.
std::map<std::uint32_t, std::uint32_t> new_styles(const ElectionState& state, const Definition& after) {
    std::map<std::uint32_t, std::uint32_t> styles;
    for (std::uint32_t style = 0; style < state.amendments.eligible().size(); ++style) {
        if (state.amendments.eligible()[style].voters > 0) {
            styles[style] = style_after(state.plan->definition(), style, after);
        }
    }
    return styles;
}

std::unique_ptr<const Plan> fresh_plan(const ElectionState& state, const Definition& definition,
                                       const std::optional<Reserve>& reserve) {
    std::vector<Electorate> by_style(style_count(definition));
    for (const auto& [before, after] : new_styles(state, definition)) {
        by_style[after] += state.amendments.eligible()[before];
    }
    Reserve left = state.amendments.left();
    left.weight = left.codes == 0 ? 0 : left.weight;
    return std::make_unique<const Plan>(definition, by_style, state.plan->choice(), reserve.value_or(left));
}

void start_afresh(ElectionFile& election, const Plan& plan, Progress& progress) {
    const Digest nonce = election.state().nonce;
    const auto styles = new_styles(election.state(), plan.definition());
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
    const bool keeps_ballots = have_one_structure(before, definition) &&
                               std::ranges::all_of(new_styles(state, definition),
                                                   [](const auto& style) { return style.first == style.second; });
    if (!keeps_reserve || !keeps_ballots || state.phase != Phase::ready) {
        return Edit::fresh_start;
    }
    if (state.revisions.size() == limits::revisions) {
        reject(reason::past_limit(limits::revisions, "revisions"));
    }
    return Edit::revision;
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
