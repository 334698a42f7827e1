#include "app/election/authority/new_codes.hpp"

#include "app/election/board/ballots/ballot_rules.hpp"
#include "app/text/names.hpp"
#include "app/text/reasons/authority.hpp"
#include "app/text/reasons/board.hpp"
#include "crypto/arithmetic/random.hpp"

namespace ciphertally {
namespace {

constexpr std::string_view notes_topic = "new code";

std::optional<Message> untimely(const ElectionState& state) {
    if (state.version() == FormatVersion::one) {
        return reason::needs_format_2(reason::a_new_code());
    }
    if (state.phase < Phase::ready) {
        return reason::too_early_for_a_code();
    }
    return state.phase > Phase::ready && closure(state, present_moment()) ? std::optional(reason::too_late_for_a_code())
                                                                          : std::nullopt;
}

void require_amendable(const ElectionState& state) {
    if (const auto obstacle = untimely(state)) {
        reject(*obstacle);
    }
}

std::uint32_t style_named(const Definition& definition, std::string_view typed) {
    std::vector<std::string> names(definition.styles.size());
    std::ranges::transform(definition.styles, names.begin(), &Style::name);
    if (typed.empty() && names.size() <= 1) {
        return 0;
    }
    if (const std::optional<std::size_t> style = find_name(names, typed)) {
        return *style;
    }
    reject(names.empty() ? reason::no_styles() : reason::style_needed(names));
}

/// How well a typed name fits a voter's: the higher the better, and 0 if not at all.
int fit_of(const std::string& name, const std::string& typed, const std::string& folded_typed) {
    if (name == typed) {
        return 4;
    }
    if (typed.starts_with('\'') && name == typed.substr(1)) { // A table guards formulas so.
        return 3;
    }
    const std::string folded = folded_name(name);
    if (folded == folded_typed) {
        return 2;
    }
    return folded.starts_with(folded_typed + " (") || folded.ends_with(" (" + folded_typed + ")") ? 1 : 0;
}

NamedVoter voter_named(const BoardFile& board, std::string_view typed) {
    const std::string clean = clean_name(typed);
    const std::string folded = folded_name(typed);
    int best = 1;
    std::vector<NamedVoter> found;
    board.read_voters([&](NamedVoter voter) {
        const int fit = fit_of(voter.name, clean, folded);
        if (fit > best) {
            best = fit;
            found.clear();
        }
        if (fit == best) {
            found.push_back(std::move(voter));
        }
    });
    if (found.empty()) {
        reject(reason::unknown_voter(typed));
    }
    if (found.size() > 1) {
        reject(reason::ambiguous_voter(typed, found.size(), found[0].name, found[1].name));
    }
    return found.front();
}

void append_amendment(ElectionFile& election, const AmendmentEntry& entry, std::string_view name,
                      std::string_view why) {
    if (const auto objection = election.state().amendments.objection_to(entry, election.roll())) {
        refuse(reason::no_new_code(name, *objection));
    }
    election.append(entry);
    const Bytes note = Writer().u8(entry.withdrawn ? 1 : 0).sized(bytes_of(name)).sized(bytes_of(why)).bytes();
    election.board().post(notes_topic, {election.board().size(), 0, note});
}

} // namespace

std::optional<Message> obstacle_to_new_codes(const ElectionState& state) {
    const std::optional<Message> obstacle = untimely(state);
    return obstacle ? obstacle : state.amendments.objection_to({.withdrawn = VerifyingKey{}});
}

IssuedCode add_voter(ElectionFile& election, std::string_view name, std::uint64_t weight, std::string_view style) {
    const IssuedCode issued{clean_name(name), VoterCode(system_random())};
    validate_names({issued.voter}, "voter");
    election.amend([&] {
        const ElectionState& state = election.state();
        require_amendable(state);
        const std::string folded = folded_name(name);
        election.board().read_voters([&](const NamedVoter& voter) {
            if (folded_name(voter.name) == folded) {
                reject(reason::voter_exists(voter.name));
            }
        });
        const ListedVoter voter{state.key_of(issued.code).verifying_key(), weight,
                                style_named(state.plan->definition(), style)};
        append_amendment(election, {voter}, issued.voter, {});
        election.board().add_voter({voter.credential, issued.voter, voter.weight, voter.style});
    });
    return issued;
}

IssuedCode reissue_code(ElectionFile& election, std::string_view name, std::string_view why) {
    IssuedCode issued{{}, VoterCode(system_random())};
    if (!why.empty()) {
        validate_names({clean_name(why)}, "reason");
    }
    election.amend([&] {
        require_amendable(election.state());
        const NamedVoter voter = voter_named(election.board(), name);
        const VerifyingKey credential = election.state().key_of(issued.code).verifying_key();
        append_amendment(election, {{credential, voter.weight, voter.style}, voter.credential}, voter.name, why);
        election.board().replace_credential(voter.credential, credential);
        issued.voter = voter.name;
    });
    return issued;
}

Messages new_code_notes(const ElectionFile& election) {
    Messages notes;
    for (const Letter& letter : election.board().letters(notes_topic)) {
        Reader reader(letter.data);
        const bool is_replacement = reader.u8() != 0;
        const std::string_view name = text_of(reader.sized());
        const std::string_view why = text_of(reader.sized());
        const Message act = is_replacement ? reason::code_was_replaced(name) : reason::voter_was_added(name);
        notes.push_back(reason::at_entry(letter.sender, why.empty() ? act : reason::about(act, why)));
    }
    return notes;
}

} // namespace ciphertally
