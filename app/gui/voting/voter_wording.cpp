#include "app/gui/voting/voter_wording.hpp"

#include "app/gui/parts/text.hpp"
#include "app/gui/voting/phrases.hpp"
#include "app/model/results.hpp"
#include "app/text/reasons/board.hpp"
#include "app/text/reasons/methods.hpp"
#include "app/text/reasons/model.hpp"
#include "app/text/reasons/voting.hpp"

namespace ciphertally::gui {
namespace {

struct Rendering {
    const Wording* reason;
    const char* key;
};

constexpr Rendering instruction_parts[] = {
    {&reason::choose_one, "ask.one"},          {&reason::choose_exactly, "ask.exactly"},
    {&reason::choose_up_to, "ask.up_to"},      {&reason::choose_between, "ask.between"},
    {&reason::points_rule, "ask.points_each"}, {&reason::give_exactly, "ask.points_exactly"},
    {&reason::give_up_to, "ask.points_up_to"}, {&reason::give_between, "ask.points_between"},
    {&reason::rank_with_ties, "ask.rank"},     {&reason::rank_with_ties, "ask.ties"},
    {&reason::rank_without_ties, "ask.rank"},  {&reason::rank_without_ties, "ask.no_ties"},
    {&reason::score_each, "ask.star"},         {&reason::may_leave_blank, "ask.or_blank"},
};

constexpr Rendering voters_refusals[] = {
    {&reason::foreign_symbol, "start.slip"},
    {&reason::code_of_wrong_length, "start.slip"},
    {&reason::code_mistyped, "start.slip"},
    {&reason::code_not_on_roll, "refusal.unknown_credential"},
    {&reason::code_withdrawn, "refusal.withdrawn"},
    {&reason::ballot_of_withdrawn_code, "refusal.withdrawn"},
    {&reason::already_voted, "refusal.already_voted"},
    {&reason::outranked, "refusal.out_of_sequence"},
    {&reason::too_late, "refusal.closed"},
    {&reason::past_closing, "refusal.closed"},
};

const char* key_for(const Message& refusal) {
    const auto* const known =
        std::ranges::find_if(voters_refusals, [&](const Rendering& one) { return refusal.gives(*one.reason); });
    return Language::of_voters().is_english() || known == std::end(voters_refusals) ? nullptr : known->key;
}

QString with_count(const char* key, const Contest& contest, std::uint64_t count) {
    return Language::of_voters().say(key, {{"min", voter_number(contest.min)}, {"count", voter_number(count)}}, count);
}

} // namespace

QString instruction_for(const Contest& contest) {
    const Language& language = Language::of_voters();
    const MarkingForm form = method_of(contest)->form();
    if (language.is_english()) {
        const bool shows_rule = contest.motion || !contest.costs.empty();
        return shown(form.instruction) + (shows_rule ? ' ' + shown(decision_rule(contest)) : QString());
    }
    QStringList sentences;
    for (const Rendering& part : instruction_parts) {
        if (form.instruction.gives(*part.reason)) {
            sentences << with_count(part.key, contest,
                                    part.reason == &reason::points_rule ? contest.mark : contest.max);
        }
    }
    if (!contest.costs.empty()) {
        sentences << language.say("ask.budget", {{"budget", language.number(contest.budget)}});
    }
    if (const std::optional<Motion>& motion = contest.motion) {
        sentences << language.say(
            motion->inclusive ? "ask.motion_at_least" : "ask.motion_more_than",
            {{"share", QString("%1/%2").arg(motion->share.numerator).arg(motion->share.denominator)},
             {"for", shown(contest.options[motion->in_favour])},
             {"against", shown(contest.options[motion->against])}});
    }
    return sentences.join(' ');
}

// The booth's controls allow no other fault than too few marks.
QString objection_text(const Contest& contest, const Message& objection) {
    if (Language::of_voters().is_english() || !objection.is(reason::too_few_marks)) {
        return shown(objection);
    }
    const bool has_ticks = method_of(contest)->form().kind == MarkingForm::Kind::ticks;
    return with_count(has_ticks ? "fault.too_few" : "fault.too_few_points", contest, contest.min);
}

QString ranking_text(const Contest& contest, VotingMethod::ContestMarks ranks) {
    if (Language::of_voters().is_english()) {
        return shown(method_of(contest)->in_words(ranks));
    }
    const std::vector<std::vector<std::size_t>> tiers = tiers_of(ranks, contest.options.size());
    QStringList lines;
    for (std::size_t place = 0; place < tiers.size(); ++place) {
        QStringList names;
        for (const std::size_t option : tiers[place]) {
            names << shown(contest.options[option]);
        }
        lines << (place + 1 < tiers.size() ? phrase::option_ranked(names.join(", "), voter_number(place + 1))
                                           : phrase::ranked_last(names.join(", ")));
    }
    return lines.join('\n');
}

QString for_voter(const Message& refusal) {
    const char* const key = key_for(refusal);
    return key == nullptr ? shown(refusal) : Language::of_voters().say(key);
}

QString clause_for_voter(const Message& refusal) {
    const char* const key = key_for(refusal);
    return key == nullptr ? shown(refusal.text()) : Language::of_voters().say(key).chopped(1);
}

} // namespace ciphertally::gui
