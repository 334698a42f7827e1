#include "app/model/revisions.hpp"

#include "app/text/numbers.hpp"
#include "app/text/reasons/model.hpp"

#include <algorithm>
#include <tuple>

namespace ciphertally {
namespace {

struct Changes {
    Messages found;

    void note(const Message& what, std::string_view before, std::string_view after) {
        // Nothing is cut short, as the change may lie at the very end.
        if (before != after) {
            found.push_back(reason::changed(what, before, after));
        }
    }
};

std::string motion_text(const Contest& contest) {
    const std::optional<Motion>& motion = contest.motion;
    return motion ? reason::motion_sides(motion->in_favour + 1, motion->against + 1, motion->majority()).text() : "";
}

Messages changes_in(const Contest& before, const Contest& after) {
    Changes changes;
    changes.note(reason::the_name(), before.name, after.name);
    changes.note(reason::the_description(), before.description, after.description);
    changes.note(reason::the_seats(), with_commas(before.seats), with_commas(after.seats));
    changes.note(reason::the_motion(), motion_text(before), motion_text(after));
    changes.note(reason::the_budget(), with_commas(before.budget), with_commas(after.budget));
    changes.note(reason::the_order(), before.shuffle ? "shuffled" : "fixed", after.shuffle ? "shuffled" : "fixed");
    for (std::size_t i = 0; i < after.options.size(); ++i) {
        changes.note(reason::the_name_of("option", i + 1), before.options[i], after.options[i]);
        changes.note(reason::description_of(after.options[i]), before.description_of(i), after.description_of(i));
    }
    for (std::size_t i = 0; i < after.costs.size(); ++i) {
        changes.note(reason::the_cost_of(after.options[i]), with_commas(before.costs[i]), with_commas(after.costs[i]));
    }
    return changes.found;
}

} // namespace

bool have_one_structure(const Definition& first, const Definition& second) {
    const auto shape = [](const Contest& contest) {
        return std::tuple(contest.options.size(), contest.min, contest.max, contest.mark, contest.blank,
                          contest.method);
    };
    return first.revote == second.revote && std::ranges::equal(first.contests, second.contests, {}, shape, shape) &&
           std::ranges::equal(first.styles, second.styles, {}, &Style::contests, &Style::contests);
}

Messages changes_between(const Definition& before, const Definition& after) {
    Changes changes;
    const auto closing = [](const Definition& of) { return of.closes ? moment_stamp(*of.closes) : ""; };
    const auto quorum = [](const Definition& of) { return of.quorum ? of.quorum->rule(true).text() : ""; };
    changes.note(reason::the_title(), before.title, after.title);
    changes.note(reason::the_description(), before.description, after.description);
    changes.note(reason::the_contact(), before.contact, after.contact);
    changes.note(reason::the_closing(), closing(before), closing(after));
    changes.note(reason::the_quorum(), quorum(before), quorum(after));
    for (std::size_t i = 0; i < after.contests.size(); ++i) {
        for (const Message& change : changes_in(before.contests[i], after.contests[i])) {
            changes.found.push_back(reason::change_in_contest(i + 1, change));
        }
    }
    for (std::size_t i = 0; i < after.styles.size(); ++i) {
        changes.note(reason::the_name_of("style", i + 1), before.styles[i].name, after.styles[i].name);
    }
    return changes.found;
}

} // namespace ciphertally
