#include "app/model/definition.hpp"

#include "app/input/refusal.hpp"
#include "app/model/limits.hpp"
#include "app/text/escaping.hpp"
#include "app/text/names.hpp"
#include "app/text/numbers.hpp"

#include <algorithm>
#include <functional>
#include <set>

namespace ciphertally {
namespace {

using input::check_limit;
using input::refuse;

void check_name(std::string_view name, const std::string& owner) {
    if (name.empty()) {
        refuse(owner + " is empty");
    }
    if (name.size() > limits::name_bytes) {
        refuse(owner + " is longer than " + with_commas(limits::name_bytes) + " bytes, which is the limit");
    }
    if (!is_utf8(name)) {
        refuse(owner + " is not valid UTF-8");
    }
}

template <typename Items, typename NameOf>
void check_names(const Items& items, const std::string& kind, NameOf name_of) {
    std::set<std::string_view> seen;
    for (const auto& item : items) {
        const std::string& name = std::invoke(name_of, item);
        check_name(name, "the name of " + kind + " " + std::to_string(seen.size() + 1));
        if (!seen.insert(name).second) {
            refuse("two " + kind + "s are named " + in_quotes(name));
        }
    }
}

void check_range(const std::string& field, std::uint64_t value, std::uint64_t most, const std::string& meaning) {
    if (value == 0 || value > most) {
        refuse(field + " is " + with_commas(value) + ", but must be from 1 to " + with_commas(most) + ", " + meaning);
    }
}

void check_contest(const Contest& contest) {
    if (contest.options.empty()) {
        refuse("it has no options");
    }
    check_names(contest.options, "option", std::identity{});
    check_range("mark", contest.mark, limits::mark, "the limit");
    check_range("max", contest.max, limits::contest_max, "the limit");
    check_range("seats", contest.seats, contest.options.size(), "the number of options");
    if (contest.min > contest.max) {
        refuse("min (" + with_commas(contest.min) + ") is above max (" + with_commas(contest.max) + ")");
    }
    const std::uint64_t reachable = contest.options.size() * std::uint64_t{contest.mark};
    if (contest.min > reachable) {
        refuse("min (" + with_commas(contest.min) + ") is above the " + with_commas(reachable) +
               " that a voter gives by marking every option in full");
    }
}

void check_styles(const Definition& definition) {
    check_limit(definition.styles.size(), limits::styles, "styles");
    check_names(definition.styles, "style", &Style::name);
    std::vector<bool> offered(definition.contests.size(), definition.styles.empty());
    for (const Style& style : definition.styles) {
        const std::string owner = "style " + in_quotes(style.name);
        if (style.contests.empty()) {
            refuse(owner + " has no contests");
        }
        if (std::ranges::adjacent_find(style.contests, std::greater_equal{}) != style.contests.end()) {
            refuse(owner + " lists a contest twice or out of order");
        }
        if (style.contests.back() >= offered.size()) {
            refuse(owner + " lists a contest that does not exist");
        }
        for (const std::size_t contest : style.contests) {
            offered[contest] = true;
        }
    }
    for (std::size_t i = 0; i < offered.size(); ++i) {
        if (!offered[i]) {
            refuse("contest " + in_quotes(definition.contests[i].name) + " is in no style, so nobody could vote on it");
        }
    }
}

} // namespace

void validate(const Definition& definition) {
    check_name(definition.title, "the title");
    if (definition.contests.empty()) {
        refuse("there are no contests");
    }
    check_limit(definition.contests.size(), limits::contests, "contests");
    check_names(definition.contests, "contest", &Contest::name);
    std::size_t options = 0;
    for (const Contest& contest : definition.contests) {
        options += contest.options.size();
        check_limit(options, limits::options, "options in all");
        input::at_place([&] { return "contest " + in_quotes(contest.name); }, [&] { check_contest(contest); });
    }
    check_styles(definition);
}

} // namespace ciphertally
