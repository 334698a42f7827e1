#include "app/compare/search.hpp"
#include "app/compare/search/conductors.hpp"
#include "app/text/reasons/conductor_search.hpp"

#include <algorithm>
#include <set>

namespace ciphertally::compare {
namespace {

/// How far the count of compositions may be off.
constexpr double finalists_margin = 1.3;

/// The candidates of one variant and number of primes.
void add_candidates(std::vector<Candidate>& found, const Choice& base, std::string_view variant, std::size_t primes,
                    std::size_t message_bits) {
    const Choice plain = with_conductor(base, variant, primes, 0);
    const std::optional<Candidate> least = Candidate::of(plain, message_bits);
    if (!least || plain.is("cofactor", "none") != base.is("cofactor", "none")) {
        return;
    }
    const std::size_t last = std::clamp(cl::highest_power, least->size.power, least->size.power + powers_tried - 1);
    for (std::size_t power = least->size.power; power <= last; ++power) {
        for (std::size_t crt = 0; crt <= static_cast<std::size_t>(cl::Splitting::ciphertexts); ++crt) {
            std::optional<Candidate> one = Candidate::of(
                with_conductor(base, variant, primes, power == least->size.power ? 0 : power, crt), message_bits);
            if (one && std::ranges::none_of(found, [&](const Candidate& other) { return one->is_same_as(other); })) {
                found.push_back(std::move(*one));
            }
        }
    }
}

/// The cheapest first.
std::vector<Candidate> candidates_for(const Choice& base, std::size_t message_bits) {
    std::vector<Candidate> found;
    for (const std::string_view variant : conductor_variants) {
        for (std::size_t primes = 1; primes <= cl::most_primes; ++primes) {
            add_candidates(found, base, variant, primes, message_bits);
        }
    }
    std::ranges::stable_sort(found, {}, &Candidate::round_trip_cost);
    return found;
}

/// Of those near the cheapest, the first of each variant, number of primes, power and crt.
std::vector<Candidate> finalists_of(const std::vector<Candidate>& candidates) {
    std::vector<Candidate> finalists;
    std::set<std::string> traits;
    for (const Candidate& one : candidates) {
        const std::size_t known = traits.size();
        traits.insert({one.choice.name, "N=" + one.choice.options.at("primes"), "t=" + std::to_string(one.size.power),
                       "crt=" + one.choice.options.at("crt")});
        if (traits.size() > known && one.round_trip_cost() <= finalists_margin * candidates.front().round_trip_cost()) {
            finalists.push_back(one);
        }
    }
    return finalists;
}

/// Trials of the conductor paper go together if they have the same rivals. Any other is alone.
std::vector<std::vector<Trial>> heats_of(std::span<const Trial> trials) {
    std::vector<std::vector<Trial>> heats;
    for (Trial trial : trials) {
        if (!has_conductor(trial.choice)) {
            heats.push_back({std::move(trial)});
            continue;
        }
        if (uses_ballots(trial.operation)) {
            reject(reason::search_of_ballots(name_of(trial.operation)));
        }
        if (trial.message_bits == usual_message_bits) {
            trial.message_bits = default_message_bits;
        }
        const auto heat = std::ranges::find_if(heats, [&](const std::vector<Trial>& others) {
            const Trial& other = others.front();
            return has_conductor(other.choice) && other.choice.security == trial.choice.security &&
                   other.message_bits == trial.message_bits &&
                   conditions_of(other.choice) == conditions_of(trial.choice);
        });
        (heat == heats.end() ? heats.emplace_back() : *heat).push_back(std::move(trial));
    }
    return heats;
}

/// Each rival's operations stay together, so that they share a key.
std::vector<Trial> rival_trials(const std::vector<Trial>& heat, SearchExtent extent) {
    const std::size_t message_bits = heat.front().message_bits;
    std::vector<Candidate> rivals = candidates_for(heat.front().choice, message_bits);
    if (rivals.empty()) {
        return heat; // Measuring them says why none can exist.
    }
    if (extent == SearchExtent::likely) {
        rivals = finalists_of(rivals);
    }
    std::vector<Trial> trials;
    std::map<Operation, Trial> patterns;
    for (const Trial& trial : heat) {
        patterns.emplace(trial.operation, trial);
        if (const auto told = Candidate::of(trial.choice, message_bits); told && trial.published) {
            trials.push_back(trial);
            std::erase_if(rivals, [&](const Candidate& rival) { return rival.is_same_as(*told); });
        }
    }
    for (const Candidate& rival : rivals) {
        for (const auto& [operation, pattern] : patterns) {
            trials.push_back({.choice = rival.choice,
                              .operation = operation,
                              .message_bits = message_bits,
                              .voters = pattern.voters});
        }
    }
    return trials;
}

} // namespace
} // namespace ciphertally::compare

namespace ciphertally {

std::vector<Trial> with_rivals(std::span<const Trial> trials, SearchExtent extent) {
    require(std::ranges::any_of(trials, compare::has_conductor, &Trial::choice), ErrorCode::invalid_input,
            reason::nothing_to_search);
    std::vector<Trial> all;
    for (const std::vector<Trial>& heat : compare::heats_of(trials)) {
        std::ranges::move(compare::has_conductor(heat.front().choice) ? compare::rival_trials(heat, extent) : heat,
                          std::back_inserter(all));
    }
    return all;
}

} // namespace ciphertally
