#include "app/model/cautions.hpp"

#include "app/model/method.hpp"
#include "app/text/names.hpp"
#include "app/text/reasons/methods.hpp"
#include "app/text/reasons/model.hpp"

#include <algorithm>

namespace ciphertally {
namespace {

bool offers(const Contest& contest, std::string_view answer) {
    return std::ranges::count(contest.options, answer, folded_name) > 0;
}

} // namespace

Messages cautions_about(const Definition& definition) {
    Messages cautions;
    for (const Contest& contest : definition.contests) {
        if (contest.method != Method::points || contest.mark != 1) {
            continue;
        }
        const std::uint64_t ticks = std::min<std::uint64_t>(contest.max, contest.options.size());
        if (ticks > 1 && contest.seats == 1) {
            cautions.push_back(reason::more_ticks_than_seats(contest.name, ticks, ticks));
        }
        if (!contest.motion && offers(contest, "yes") && offers(contest, "no")) {
            cautions.push_back(reason::question_without_motion(contest.name));
        }
    }
    return cautions;
}

Messages disclosures_of(const Definition& definition) {
    Messages disclosures;
    for (const MethodSummary& method : all_methods()) {
        std::vector<std::string> contests;
        for (const Contest& contest : definition.contests) {
            if (contest.method == method.method) {
                contests.push_back(contest.name);
            }
        }
        if (method.disclosure != nullptr && !contests.empty()) {
            disclosures.push_back(reason::more_is_published(contests, (*method.disclosure)()));
        }
    }
    return disclosures;
}

Messages cautions_about_weights(std::string_view heading, const Electorate& voters) {
    if (voters.weight == voters.voters) {
        return {};
    }
    return {reason::column_became_weights(heading, voters.voters, voters.weight)};
}

} // namespace ciphertally
