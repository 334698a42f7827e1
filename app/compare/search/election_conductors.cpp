#include "app/compare/search.hpp"
#include "app/compare/search/conductors.hpp"

#include <algorithm>

namespace ciphertally::compare {
namespace {

/// Each estimate times a group of its own size, so only the likeliest get one.
constexpr std::size_t estimated_conductors = 3;
/// Less than this is within the noise of those timings.
constexpr double clear_gain = 1.25;
constexpr double rounding_margin = 1.02;

/// A choice that can hold the election.
struct Holder {
    Candidate candidate;
    std::size_t ciphertexts = 0;
    double ballot_cost = 0;
};

struct ElectionSearch {
    const Definition& definition;
    const std::vector<Electorate>& by_style;
    Progress& progress;

    /// Of the same variant. The option crt changes no size but with 3, which adds elements, so it is not varied.
    [[nodiscard]] std::optional<Choice> better_than(const Choice& choice) const {
        const std::optional<Holder> own = holder(choice);
        std::vector<Holder> rivals = rivals_of(choice, own);
        if (rivals.empty()) {
            return std::nullopt;
        }
        std::optional<Choice> best;
        double least = own ? seconds_of(choice) / clear_gain : std::numeric_limits<double>::infinity();
        for (const Holder& rival : std::span(rivals).first(std::min(rivals.size(), estimated_conductors))) {
            if (const double seconds = seconds_of(rival.candidate.choice); seconds < least) {
                least = seconds;
                best = rival.candidate.choice;
            }
        }
        return best;
    }

    /// Those whose ballots cost no more than the choice's own, the cheapest first.
    [[nodiscard]] std::vector<Holder> rivals_of(const Choice& choice, const std::optional<Holder>& own) const {
        std::vector<Holder> rivals;
        for (std::size_t primes = 1; primes <= cl::most_primes; ++primes) {
            for (std::size_t power = 0; power <= powers_tried; ++power) {
                std::optional<Holder> one = holder(with_conductor(choice, choice.name, primes, power));
                const auto is_same = [&](const Holder& other) {
                    return one->ciphertexts == other.ciphertexts && one->candidate.is_same_as(other.candidate);
                };
                if (one && std::ranges::none_of(rivals, is_same) &&
                    (!own || (!is_same(*own) && one->ballot_cost <= rounding_margin * own->ballot_cost))) {
                    rivals.push_back(std::move(*one));
                }
            }
        }
        std::ranges::stable_sort(rivals, {}, &Holder::ballot_cost);
        return rivals;
    }

    [[nodiscard]] std::optional<Holder> holder(const Choice& choice) const {
        progress.check();
        try {
            const Plan plan(definition, by_style, choice);
            const Candidate candidate = Candidate::of(choice, plan.layout().message_bits()).value();
            const std::size_t ciphertexts = plan.layout().limits().size();
            return Holder{candidate, ciphertexts,
                          static_cast<double>(ciphertexts * (1 + plan.sizes().rounds)) * candidate.addition_cost()};
        } catch (const Error& error) {
            if (error.code() != ErrorCode::invalid_input) {
                throw;
            }
            return std::nullopt;
        }
    }

    [[nodiscard]] double seconds_of(const Choice& choice) const {
        return estimate(Plan(definition, by_style, choice), progress).election_seconds();
    }
};

} // namespace
} // namespace ciphertally::compare

namespace ciphertally {

std::vector<Choice> with_best_conductors(std::vector<Choice> choices, const Definition& definition,
                                         const std::vector<Electorate>& by_style, Progress& progress) {
    const std::size_t given = choices.size();
    progress.begin("Searching for conductors", given);
    for (std::size_t i = 0; i < given; ++i, progress.step()) {
        if (compare::has_conductor(choices[i])) {
            const std::optional<Choice> best =
                compare::ElectionSearch{definition, by_style, progress}.better_than(choices[i]);
            if (best && std::ranges::count(choices, best->text(), &Choice::text) == 0) {
                choices.push_back(*best);
            }
        }
    }
    return choices;
}

} // namespace ciphertally
