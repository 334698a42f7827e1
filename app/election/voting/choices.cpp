#include "app/election/voting/choices.hpp"

#include "app/model/method.hpp"
#include "app/text/names.hpp"
#include "app/text/reasons/board.hpp"
#include "app/text/reasons/methods.hpp"
#include "app/text/reasons/voting.hpp"

#include <charconv>
#include <map>

// Names may hold "=" themselves, so a choice is tried at each "=" until the names on both sides exist.

namespace ciphertally {
namespace {

constexpr std::size_t most_listed = 12;

Messages offered(const std::vector<std::string>& names) {
    Messages shown;
    for (std::size_t i = 0; i < std::min(names.size(), most_listed); ++i) {
        shown.push_back(reason::name(names[i]));
    }
    if (names.size() > most_listed) {
        shown.push_back(reason::so_many_more(names.size() - most_listed));
    }
    return shown;
}

struct OptionMark {
    std::size_t option;
    std::optional<std::uint32_t> mark; ///< If one was typed.
};

Message number_needed(const Contest& contest, std::size_t option) {
    const MarkingForm form = method_of(contest)->form();
    if (form.kind == MarkingForm::Kind::ranks || form.kind == MarkingForm::Kind::scores) {
        const Reason<3>& needed = form.kind == MarkingForm::Kind::ranks ? reason::rank_needed : reason::score_needed;
        return needed(contest.name, contest.options[option], form.most_each);
    }
    return reason::mark_not_a_number(contest.options[option], form.most_each);
}

/// A bare name is a mark of 1. That would be a poor score, and among several names a tie that nobody meant.
std::uint32_t mark_meant(const Contest& contest, const OptionMark& found, std::size_t choices) {
    const MarkingForm::Kind kind = method_of(contest)->form().kind;
    const bool is_rank = kind == MarkingForm::Kind::ranks;
    if (found.mark ? is_rank && *found.mark == 0 : kind == MarkingForm::Kind::scores || (is_rank && choices > 1)) {
        reject(number_needed(contest, found.option));
    }
    return found.mark.value_or(1);
}

std::optional<OptionMark> find_option(const Contest& contest, std::string_view typed) {
    if (const auto option = find_name(contest.options, typed)) {
        return OptionMark{*option, std::nullopt};
    }
    const std::size_t equals = typed.rfind('=');
    const auto option =
        equals == std::string_view::npos ? std::nullopt : find_name(contest.options, typed.substr(0, equals));
    if (!option) {
        return std::nullopt;
    }
    const std::string number = clean_name(typed.substr(equals + 1));
    std::uint32_t mark = 0;
    const auto [end, error] = std::from_chars(number.data(), number.data() + number.size(), mark);
    if (error != std::errc() || end != number.data() + number.size()) {
        reject(number_needed(contest, *option));
    }
    return OptionMark{*option, mark};
}

std::pair<std::size_t, OptionMark> resolve(const Definition& definition, std::string_view choice) {
    std::vector<std::string> names(definition.contests.size());
    std::ranges::transform(definition.contests, names.begin(), &Contest::name);
    std::optional<std::size_t> named;
    for (std::size_t equals = choice.find('='); equals != std::string_view::npos;
         equals = choice.find('=', equals + 1)) {
        if (const auto contest = find_name(names, choice.substr(0, equals))) {
            named = contest;
            if (const auto found = find_option(definition.contests[*contest], choice.substr(equals + 1))) {
                return {*contest, *found};
            }
        }
    }
    if (names.size() == 1) {
        if (const auto found = find_option(definition.contests[0], choice)) {
            return {0, *found};
        }
    }
    reject(named ? reason::unknown_option(choice, names[*named], offered(definition.contests[*named].options))
                 : reason::unknown_contest(choice, offered(names)));
}

} // namespace

Marks marks_from(const Definition& definition, std::span<const std::string> choices) {
    std::map<std::size_t, std::vector<OptionMark>> by_contest;
    for (const std::string& choice : choices) {
        const auto [contest, found] = resolve(definition, choice);
        by_contest[contest].push_back(found);
    }
    Marks marks(definition.contests.size());
    for (const auto& [index, chosen] : by_contest) {
        const Contest& contest = definition.contests[index];
        marks[index].resize(contest.options.size());
        for (const OptionMark& found : chosen) {
            if (marks[index][found.option] != 0) {
                reject(reason::chosen_twice(contest.options[found.option]));
            }
            marks[index][found.option] = mark_meant(contest, found, chosen.size());
        }
    }
    return marks;
}

} // namespace ciphertally
