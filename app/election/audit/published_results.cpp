#include "app/election/audit/published_results.hpp"

#include "app/text/names.hpp"
#include "app/text/reasons/audit.hpp"

#include <set>

namespace ciphertally {
namespace {

/// Our own CSV puts an apostrophe before whatever looks like a formula.
std::optional<std::size_t> published_name(const std::vector<std::string>& names, std::string cell) {
    if (const auto found = find_name(names, cell); found || std::erase(cell, '\'') == 0) {
        return found;
    }
    std::vector<std::string> bare = names;
    std::ranges::for_each(bare, [](std::string& name) { std::erase(name, '\''); });
    return find_name(bare, cell);
}

} // namespace

void compare_results(std::span<const PublishedTotal> published, const Results& decrypted, Findings& findings) {
    const auto fail = [&](const Message& why) { findings.fail_at(0, Check::results, why); };
    std::vector<std::string> contests(decrypted.contests.size());
    std::ranges::transform(decrypted.contests, contests.begin(),
                           [](const ContestResult& result) { return result.contest.name; });

    std::set<std::pair<std::size_t, std::size_t>> given;
    for (const auto& [row, contest_name, option_name, total] : published) {
        const auto contest = published_name(contests, contest_name);
        if (!contest) {
            fail(reason::published_unknown_contest(row, contest_name));
            continue;
        }
        const ContestResult& result = decrypted.contests[*contest];
        const auto option = published_name(result.contest.options, option_name);
        if (!option) {
            fail(reason::published_unknown_option(row, option_name, contest_name));
        } else if (!given.emplace(*contest, *option).second) {
            fail(reason::published_twice(row, option_name, contest_name));
        } else if (total != result.options[*option].total) {
            fail(reason::published_other_total(row, option_name, contest_name, total, result.options[*option].total));
        }
    }
    for (std::size_t contest = 0; contest < contests.size(); ++contest) {
        const std::vector<std::string>& options = decrypted.contests[contest].contest.options;
        for (std::size_t option = 0; option < options.size(); ++option) {
            if (!given.contains({contest, option})) {
                fail(reason::published_without(options[option], contests[contest]));
            }
        }
    }
}

} // namespace ciphertally
