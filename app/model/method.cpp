#include "app/model/method.hpp"

#include "app/model/limits.hpp"
#include "app/model/methods/makers.hpp"
#include "app/text/reasons/methods.hpp"

namespace ciphertally {
namespace {

constexpr std::array<MethodSummary, 6> summaries = {{
    {Method::points, "points", "Most votes", &reason::points_purpose, nullptr, "Votes", limits::options, true, true},
    {Method::schulze, "schulze", "Head to head (Schulze)", &reason::schulze_purpose, &reason::pairs_published,
     "Borda points", limits::ranked_options, true, false},
    {Method::borda, "borda", "Points by rank (Borda)", &reason::borda_purpose, &reason::pairs_published, "Points",
     limits::ranked_options, true, false},
    {Method::irv, "irv", "Instant runoff", &reason::irv_purpose, &reason::first_choices_published, "First choices",
     limits::runoff_options, false, false},
    {Method::star, "star", "Score, then runoff (STAR)", &reason::star_purpose, &reason::pairs_published, "Score",
     limits::ranked_options, false, false},
    {Method::budget, "budget", "Budget", &reason::budget_purpose, nullptr, "Votes", limits::options, false, true},
}};

constexpr std::array makers = {points_method, schulze_method, borda_method, irv_method, star_method, budget_method};

} // namespace

std::span<const MethodSummary> all_methods() {
    return summaries;
}

const MethodSummary& summary_of(Method method) {
    return summaries.at(static_cast<std::size_t>(method));
}

std::string_view name_of(Method method) {
    return summary_of(method).name;
}

std::optional<Method> method_named(std::string_view name) {
    const auto* const found = std::ranges::find(summaries, name, &MethodSummary::name);
    return found == summaries.end() ? std::nullopt : std::optional(found->method);
}

Method parse_method(std::string_view typed) {
    std::string name = folded_name(typed);
    if (const auto method = method_named(name)) {
        return *method;
    }
    std::erase_if(name, [](char letter) { return letter < 'a' || letter > 'z'; });
    require(!name.ends_with("stv") && !name.starts_with("singletransferable") && name != "meek",
            ErrorCode::invalid_input, reason::no_transferable_vote);
    std::vector<std::string_view> names(summaries.size());
    std::ranges::transform(summaries, names.begin(), &MethodSummary::name);
    reject(reason::unknown_method(typed, names));
}

Contest with_method(Contest contest, Method method) {
    const bool is_budget = method == Method::budget;
    contest.method = method;
    contest.min = 0;
    contest.max = is_budget ? std::max(static_cast<std::uint32_t>(contest.options.size()), 1U) : 1;
    contest.mark = 1;
    contest.blank = false;
    contest.seats = summary_of(method).has_seats ? contest.seats : 1;
    contest.motion.reset();
    contest.budget = is_budget ? contest.budget : 0;
    contest.costs.resize(is_budget ? contest.options.size() : 0);
    return contest;
}

std::unique_ptr<const VotingMethod> method_of(const Contest& contest) {
    return makers.at(static_cast<std::size_t>(contest.method))(contest);
}

} // namespace ciphertally
