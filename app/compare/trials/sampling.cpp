#include "app/compare/trials/sampling.hpp"

#include "crypto/arithmetic/parallel.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

namespace ciphertally::compare {
namespace {

/// Once samples have taken this long, the remaining rounds are left out.
constexpr double patience_seconds = 20;
/// A sample this long dwarfs the clock's step and the waking of threads.
constexpr double shortest_sample_seconds = 0.01;
constexpr double longest_call_seconds = 1;
constexpr std::size_t most_calls = 1024;

double quantile(const std::vector<double>& sorted, double share) {
    const double place = share * static_cast<double>(sorted.size() - 1);
    const auto below = static_cast<std::size_t>(place);
    return std::lerp(sorted[below], sorted[std::min(below + 1, sorted.size() - 1)], place - std::floor(place));
}

} // namespace

Timing timing_of(std::vector<double> samples, std::size_t batch) {
    std::ranges::sort(samples);
    const auto each = [&](double share) { return quantile(samples, share) / static_cast<double>(batch); };
    return {each(0.5), each(0.25), each(0.75), samples.size(), batch};
}

double wall_clock() {
    return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

Sampler::Sampler(Job& job, Pace pace, Sampling sampling, const Progress& progress)
    : job_(job), sampling_(std::move(sampling)), progress_(progress),
      threads_(pace == Pace::batches ? thread_count() : 1) {
    if (pace != Pace::singly) {
        warm_up(pace);
    }
    began_ = sampling_.clock();
}

void Sampler::take_round() {
    const double target =
        sampling_.seconds * static_cast<double>(round_medians_.size() + 1) / static_cast<double>(sampling_.rounds);
    std::vector<double> taken;
    while (taken.empty() || timed_ < target) {
        timed_ += taken.emplace_back(take_sample());
        ended_ = sampling_.clock();
        // Decrypting can cost a thousand encryptions, so checks get no more time than the samples had.
        if (checking_ <= timed_) {
            progress_.check();
            require(job_.results_hold(), ErrorCode::refused, "a result was wrong");
            checking_ += sampling_.clock() - ended_;
        }
    }
    samples_.insert(samples_.end(), taken.begin(), taken.end());
    round_medians_.push_back(timing_of(std::move(taken), batch()).median);
}

bool Sampler::is_done() const {
    return round_medians_.size() >= sampling_.rounds || timed_ >= std::max(sampling_.seconds, patience_seconds);
}

Timing Sampler::timing() const {
    Timing timing = timing_of(samples_, batch());
    const auto [fastest, slowest] = std::ranges::minmax(round_medians_);
    timing.rounds = {round_medians_.size(), fastest, slowest, ended_ - began_};
    return timing;
}

// Grows the calls to their full length, and then their number until a sample is long enough.
void Sampler::warm_up(Pace pace) {
    const double longest_call = job_.parts_of_a_call() * std::max(sampling_.seconds, longest_call_seconds);
    const std::size_t full = pace == Pace::batches ? job_.full_run() : 1;
    // The quicker of two, where that is cheap: the first call may build something, and either may be interrupted.
    const auto probe = [&](double cheap) {
        const double first = take_sample();
        return first < cheap ? std::min(first, take_sample()) : first;
    };
    double seconds = probe(longest_call);
    while (run_ < full) {
        const double affordable = static_cast<double>(run_) * longest_call / seconds;
        const auto most = static_cast<std::size_t>(std::min(affordable, 8.0 * static_cast<double>(run_)));
        // A power of two fills vector lanes evenly.
        const std::size_t next = most >= full ? full : std::bit_floor(most);
        if (next <= run_) {
            break;
        }
        run_ = next;
        if (next == full && seconds >= shortest_sample_seconds) {
            break;
        }
        seconds = probe(10 * shortest_sample_seconds);
    }
    while (seconds < shortest_sample_seconds && calls_ < most_calls) {
        calls_ *= 2;
        seconds = probe(10 * shortest_sample_seconds);
    }
}

double Sampler::take_sample() {
    job_.prepare(batch());
    const double start = sampling_.clock();
    parallel_for(threads_ > 1 ? Threads::all : Threads::callers, threads_ * calls_, [&](std::size_t call) {
        progress_.check();
        job_.run(call * run_, run_);
    });
    return sampling_.clock() - start;
}

} // namespace ciphertally::compare
