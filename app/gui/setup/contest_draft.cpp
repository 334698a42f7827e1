#include "app/gui/setup/contest_draft.hpp"

#include "app/gui/setup/fields.hpp"
#include "app/model/method.hpp"

namespace ciphertally::gui {
namespace {

struct Drafts {
    Q_DECLARE_TR_FUNCTIONS(Drafts)
};

} // namespace

ContestDraft::ContestDraft(const Contest& contest)
    : rule(contest), lines(std::max<std::size_t>(contest.options.size(), 1)) {
    for (std::size_t i = 0; i < contest.options.size(); ++i) {
        lines[i] = {contest.options[i], std::string(contest.description_of(i)),
                    i < contest.costs.size() ? number_text(contest.costs[i]) : QString()};
    }
    if (contest.budget > 0) {
        budget = number_text(contest.budget);
    }
    if (contest.motion) {
        share = shown(share_text(contest.motion->share));
    }
}

Contest ContestDraft::read() const {
    Contest contest = rule;
    contest.options.clear();
    contest.descriptions.clear();
    contest.costs.clear();
    const bool has_costs = rule.method == Method::budget;
    for (const std::size_t line : option_lines()) {
        contest.options.push_back(lines[line].name);
        contest.descriptions.push_back(lines[line].description);
        if (has_costs) {
            contest.costs.push_back(
                typed_amount(lines[line].cost, Drafts::tr("The cost of “%1”").arg(shown(lines[line].name))));
        }
    }
    if (std::ranges::all_of(contest.descriptions, &std::string::empty)) {
        contest.descriptions.clear();
    }
    contest.budget = has_costs ? typed_amount(budget, Drafts::tr("The budget")) : 0;
    if (contest.motion) {
        contest.motion->share = parse_share(share.toStdString());
    }
    return contest;
}

void ContestDraft::retype_options(const QString& text) {
    std::vector<Line> typed;
    for (const QString& name : text.split('\n')) {
        typed.push_back({typed_name(name)});
    }
    const auto [old_first, new_first] = std::ranges::mismatch(lines, typed, {}, &Line::name, &Line::name);
    const auto [old_last, new_last] =
        std::ranges::mismatch(lines.rbegin(), std::reverse_iterator(old_first), typed.rbegin(),
                              std::reverse_iterator(new_first), {}, &Line::name, &Line::name);
    const std::span<Line> gone(old_first, old_last.base());
    const std::span<Line> come(new_first, new_last.base());
    // A name that appears all at once is pasted. One that passes by while another is typed is not.
    const bool is_corrected =
        gone.size() == 1 && come.size() == 1 && !(gone[0].name.empty() && cut_.contains(come[0].name));
    for (const Line& line : gone) {
        if (!line.name.empty() && (!is_corrected || come[0].name.empty())) {
            cut_[line.name] = line;
        }
    }
    for (Line& line : come) {
        if (is_corrected) {
            line = {line.name, gone[0].description, gone[0].cost};
        } else if (const auto pasted = cut_.find(line.name); pasted != cut_.end()) {
            line = pasted->second;
        }
    }
    lines.insert(lines.erase(old_first, old_last.base()), come.begin(), come.end());
}

QString ContestDraft::options_text() const {
    QStringList names;
    for (const Line& line : lines) {
        names << QString::fromStdString(line.name);
    }
    return names.join('\n');
}

std::vector<std::size_t> ContestDraft::option_lines() const {
    std::vector<std::size_t> places;
    for (std::size_t i = 0; i < lines.size(); ++i) {
        if (!lines[i].name.empty()) {
            places.push_back(i);
        }
    }
    return places;
}

void ContestDraft::choose_method(Method method) {
    rule.options.resize(option_lines().size());
    rule = with_method(rule, method);
}

void ContestDraft::make_motion() {
    choose_method(Method::points);
    rule.seats = 1;
    rule.motion.emplace();
    if (option_lines().empty()) {
        retype_options(Drafts::tr("Yes\nNo\nAbstain"));
    }
}

} // namespace ciphertally::gui
