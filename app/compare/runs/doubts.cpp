#include "app/compare/doubts.hpp"
#include "app/text/reasons/comparison.hpp"

#include <algorithm>
#include <set>

namespace ciphertally {
namespace {

constexpr std::size_t least_samples = 3;
constexpr double least_span_seconds = 1;
constexpr int most_drift_percent = 15;
constexpr int most_spread_percent = 25;
constexpr int most_reversal_percent = 10;

bool exceeds(double seconds, double other, int percent) {
    return 100 * seconds > (100 + percent) * other;
}

bool is_slower_at_lower_level(const Measurement& low, const Measurement& high) {
    const auto work_of = [](const Measurement& one) {
        return std::tie(one.operation, one.message_bits, one.options, one.voters, one.threads, one.scheme);
    };
    return low.security < high.security && work_of(low) == work_of(high) &&
           exceeds(low.seconds, high.seconds, most_reversal_percent);
}

struct DoubtWords {
    std::string name;
    Message meaning;
};

DoubtWords words_for(Noise doubt) {
    switch (doubt) {
    case Noise::few:
        return {"few", reason::few_samples(least_samples)};
    case Noise::unspaced:
        return {"unspaced", reason::unspaced_samples()};
    case Noise::drift:
        return {"drift", reason::drifting_rounds(most_drift_percent)};
    case Noise::scatter:
        return {"scatter", reason::scattered_samples(most_spread_percent)};
    case Noise::reversed:
        break;
    }
    return {"reversed", reason::reversed_levels(most_reversal_percent)};
}

} // namespace

std::vector<Noise> doubts_about(const Measurement& measurement, const Run& run) {
    const Rounds& rounds = measurement.rounds;
    const auto is_reversed = [&](const Measurement& other) {
        return is_slower_at_lower_level(measurement, other) || is_slower_at_lower_level(other, measurement);
    };
    std::vector<Noise> doubts;
    for (const auto& [doubt, holds] :
         {std::pair(Noise::few, measurement.samples < least_samples),
          {Noise::unspaced, rounds.count < 2 || rounds.span_seconds < least_span_seconds},
          {Noise::drift, exceeds(rounds.slowest_seconds, rounds.fastest_seconds, most_drift_percent)},
          {Noise::scatter, 100 * measurement.spread() > most_spread_percent},
          {Noise::reversed, std::ranges::any_of(run.measurements, is_reversed)}}) {
        if (holds) {
            doubts.push_back(doubt);
        }
    }
    return doubts;
}

std::string names_of(std::span<const Noise> doubts) {
    std::string names;
    for (const Noise doubt : doubts) {
        names += (names.empty() ? "" : " ") + words_for(doubt).name;
    }
    return names;
}

Messages explanations_of(std::span<const Noise> doubts) {
    Messages explanations;
    for (const Noise doubt : std::set(doubts.begin(), doubts.end())) {
        const DoubtWords words = words_for(doubt);
        explanations.push_back(reason::doubtful(words.name, words.meaning));
    }
    return explanations;
}

std::pair<double, double> whisker_of(const Measurement& measurement) {
    const Rounds& rounds = measurement.rounds;
    return {
        std::min(measurement.low_seconds, rounds.fastest_seconds > 0 ? rounds.fastest_seconds : measurement.seconds),
        std::max(measurement.high_seconds, rounds.slowest_seconds)};
}

} // namespace ciphertally
