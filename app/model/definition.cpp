#include "app/model/definition.hpp"

#include "app/model/limits.hpp"
#include "app/model/method.hpp"
#include "app/text/reasons/model.hpp"

#include <functional>
#include <numeric>
#include <set>

namespace ciphertally {
namespace {

void check_count(std::uint64_t count, std::uint64_t limit, const char* plural) {
    if (count > limit) {
        reject(reason::past_limit(limit, plural));
    }
}

void check_name(std::string_view name, const Message& owner) {
    if (name.empty()) {
        reject(reason::empty_name(owner));
    }
    if (name.size() > limits::name_bytes) {
        reject(reason::long_name(owner, limits::name_bytes));
    }
    if (!is_utf8(name)) {
        reject(reason::name_not_utf8(owner));
    }
}

void check_description(std::string_view text, const Message& owner) {
    if (text.size() > limits::description_bytes) {
        reject(reason::long_name(owner, limits::description_bytes));
    }
    if (!is_utf8(text)) {
        reject(reason::name_not_utf8(owner));
    }
}

template <typename Items, typename NameOf>
void check_names(const Items& items, const char* kind, NameOf name_of) {
    std::set<std::string_view> seen;
    for (const auto& item : items) {
        const std::string& name = std::invoke(name_of, item);
        check_name(name, reason::the_name_of(kind, seen.size() + 1));
        if (!seen.insert(name).second) {
            reject(reason::same_name(kind, name));
        }
    }
}

void check_contest(const Contest& contest) {
    require(!contest.options.empty(), ErrorCode::invalid_input, reason::no_options);
    validate_names(contest.options, "option");
    check_description(contest.description, reason::the_description());
    require(contest.descriptions.empty() || contest.descriptions.size() == contest.options.size(),
            ErrorCode::invalid_input, reason::descriptions_miscounted);
    for (std::size_t i = 0; i < contest.descriptions.size(); ++i) {
        check_description(contest.descriptions[i], reason::description_of(contest.options[i]));
    }
    method_of(contest)->validate();
    require(contest.method == Method::budget || (contest.budget == 0 && contest.costs.empty()),
            ErrorCode::invalid_input, reason::costs_without_budget);
    if (contest.motion) {
        require(contest.method == Method::points && contest.mark == 1 && contest.max == 1 && contest.seats == 1,
                ErrorCode::invalid_input, reason::motion_with_several_marks);
        validate(*contest.motion, contest.options.size());
    }
}

void check_styles(const Definition& definition) {
    check_count(definition.styles.size(), limits::styles, "styles");
    check_names(definition.styles, "style", &Style::name);
    std::vector<bool> offered(definition.contests.size(), definition.styles.empty());
    for (const Style& style : definition.styles) {
        if (style.contests.empty()) {
            reject(reason::empty_style(style.name));
        }
        if (std::ranges::adjacent_find(style.contests, std::greater_equal{}) != style.contests.end()) {
            reject(reason::disordered_style(style.name));
        }
        if (style.contests.back() >= offered.size()) {
            reject(reason::style_with_unknown_contest(style.name));
        }
        for (const std::size_t contest : style.contests) {
            offered[contest] = true;
        }
    }
    for (std::size_t i = 0; i < offered.size(); ++i) {
        if (!offered[i]) {
            reject(reason::contest_in_no_style(definition.contests[i].name));
        }
    }
}

} // namespace

std::size_t style_count(const Definition& definition) {
    return std::max<std::size_t>(definition.styles.size(), 1);
}

std::vector<std::size_t> contests_of(const Definition& definition, std::size_t style) {
    if (!definition.styles.empty()) {
        return definition.styles.at(style).contests;
    }
    std::vector<std::size_t> all(definition.contests.size());
    std::iota(all.begin(), all.end(), 0);
    return all;
}

void validate_names(const std::vector<std::string>& names, const char* kind) {
    check_names(names, kind, std::identity{});
}

void validate(const Definition& definition) {
    check_name(definition.title, reason::the_title());
    check_description(definition.description, reason::the_description());
    check_description(definition.contact, reason::the_contact());
    if (definition.quorum) {
        validate(definition.quorum->share);
    }
    require(!definition.contests.empty(), ErrorCode::invalid_input, reason::no_contests);
    check_count(definition.contests.size(), limits::contests, "contests");
    check_names(definition.contests, "contest", &Contest::name);
    std::size_t options = 0;
    for (const Contest& contest : definition.contests) {
        options += contest.options.size();
        check_count(options, limits::options, "options in all");
        try {
            check_contest(contest);
        } catch (const Refusal& refusal) {
            reject(reason::in_contest(contest.name, refusal.message()));
        }
    }
    check_styles(definition);
}

} // namespace ciphertally
