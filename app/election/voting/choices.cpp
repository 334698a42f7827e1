#include "app/election/voting/choices.hpp"

#include "app/model/method.hpp"
#include "app/text/names.hpp"
#include "app/text/reasons/board.hpp"
#include "app/text/reasons/voting.hpp"

#include <charconv>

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
    std::uint32_t mark;
};

std::optional<OptionMark> find_option(const Contest& contest, std::string_view typed) {
    if (const auto option = find_name(contest.options, typed)) {
        return OptionMark{*option, 1};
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
        reject(reason::mark_not_a_number(contest.options[*option], method_of(contest)->form().most_each));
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
    Marks marks(definition.contests.size());
    for (const std::string& choice : choices) {
        const auto [contest, found] = resolve(definition, choice);
        marks[contest].resize(definition.contests[contest].options.size());
        if (marks[contest][found.option] != 0) {
            reject(reason::chosen_twice(definition.contests[contest].options[found.option]));
        }
        marks[contest][found.option] = found.mark;
    }
    return marks;
}

} // namespace ciphertally
