#include "app/compare/sweep.hpp"
#include "app/compare/search.hpp"
#include "app/election/mock/mock_votes.hpp"
#include "app/model/electorate.hpp"
#include "app/model/limits.hpp"
#include "app/text/reasons/comparison.hpp"
#include "app/text/words.hpp"
#include "crypto/schemes/outline.hpp"

#include <set>

namespace ciphertally {
namespace {

void require_possible(std::uint64_t voters, std::size_t options) {
    if (options == 0 || options > limits::options) {
        reject(reason::swept_options(limits::options));
    }
    if (voters == 0 || voters > limits::voters) {
        reject(reason::swept_voters(limits::voters));
    }
}

Definition one_contest(std::size_t options) {
    return made_up_votes(1, options, 1).definition;
}

std::vector<std::uint64_t> steps_of(Swept swept) {
    if (swept == Swept::options) {
        return {2, 3, 5, 10, 20, 30, 50, 100, 200, 300, 500, 1000};
    }
    std::vector<std::uint64_t> steps;
    for (std::uint64_t decade = 10; decade < limits::voters; decade *= 10) {
        steps.insert(steps.end(), {decade, 3 * decade});
    }
    steps.push_back(limits::voters);
    return steps;
}

SweepPoint point_of(const Choice& choice, std::uint64_t voters, std::size_t options, bool with_time,
                    Progress& progress) {
    const Definition definition = one_contest(options);
    const Plan plan(definition, electorate_of(definition, voters), choice);
    const std::size_t ciphertexts = plan.layout().limits().size();
    return {.scheme = choice.text(),
            .voters = voters,
            .options = options,
            .capacity_bits = plan.sizes().capacity_bits,
            .key_bytes = outline_of(plan.scheme(), plan.layout().message_bits()).key_bytes,
            .ciphertexts = ciphertexts,
            .ciphertext_bytes = ciphertexts * plan.sizes().ciphertext_bytes,
            .ballot_bytes = plan.ballot_bytes(),
            .record_bytes = record_bytes(plan),
            .election_seconds = with_time ? estimate(plan, progress).election_seconds() : 0};
}

void add_points(Sweep& result, const Choice& choice, std::span<const std::uint64_t> steps, Progress& progress) {
    const SweepRequest& request = result.request;
    const bool by_voters = request.swept == Swept::voters;
    bool has_gap = false;
    for (const std::uint64_t step : steps) {
        try {
            result.points.push_back(point_of(choice, by_voters ? step : request.voters,
                                             by_voters ? request.options : step, request.with_times, progress));
        } catch (const Error& error) {
            if (error.code() != ErrorCode::invalid_input) {
                throw;
            }
            if (!std::exchange(has_gap, true)) {
                result.gaps.push_back(
                    reason::cannot_hold(counted(step, by_voters ? "voter" : "option"), choice.text(), error.what()));
            }
        }
        progress.step();
    }
}

} // namespace

Message Sweep::conditions() const {
    const std::size_t level = request.choices.front().security;
    return request.swept == Swept::voters ? reason::election_of_options(level, request.options)
                                          : reason::election_of_voters(level, request.voters);
}

Sweep sweep(const SweepRequest& request, Progress& progress) {
    require(!request.choices.empty(), ErrorCode::invalid_input, reason::no_scheme_chosen);
    require_possible(request.voters, request.options);
    const std::vector<std::uint64_t> steps = steps_of(request.swept);
    Sweep result{request};
    progress.begin("Planning elections", request.choices.size() * steps.size());
    std::set<std::string> seen;
    for (const Choice& choice : request.choices) {
        if (seen.insert(choice.text()).second) {
            add_points(result, choice, steps, progress);
        }
    }
    if (result.points.empty()) {
        reject(result.gaps.front());
    }
    return result;
}

Ranking rank_schemes(std::uint64_t voters, std::size_t options, std::span<const Choice> choices, Progress& progress) {
    require_possible(voters, options);
    const Definition definition = one_contest(options);
    const std::vector<Electorate> by_style = electorate_of(definition, voters);
    return rank_schemes(definition, by_style,
                        with_best_conductors({choices.begin(), choices.end()}, definition, by_style, progress),
                        progress);
}

} // namespace ciphertally
