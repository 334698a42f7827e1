#include "app/compare/trials/sampling.hpp"

#include "crypto/arithmetic/parallel.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

namespace ciphertally::compare {
namespace {

constexpr std::size_t least_samples = 3;
/// Once samples have taken this long, fewer than least_samples will do.
constexpr double patience_seconds = 20;
/// A sample this long dwarfs the clock's step and the waking of threads.
constexpr double shortest_sample_seconds = 0.01;
constexpr double longest_call_seconds = 1;
constexpr std::size_t most_calls = 1024;

struct Shape {
    std::size_t threads = 1;
    std::size_t calls = 1; ///< For each thread.
    std::size_t run = 1;   ///< Operations in each call.

    [[nodiscard]] std::size_t operations() const { return threads * calls * run; }
};

double take_sample(Job& job, const Shape& shape, const Progress& progress) {
    job.prepare(shape.operations());
    const auto call = [&](std::size_t i) {
        progress.check();
        job.run(i * shape.run, shape.run);
    };
    return seconds_for([&] {
        if (shape.threads > 1) {
            parallel_for(shape.threads * shape.calls, call);
            return;
        }
        for (std::size_t i = 0; i < shape.calls; ++i) {
            call(i);
        }
    });
}

/// The warm-up: grows the calls to their full length, and then their number until a sample is long enough.
Shape warm_up(Job& job, Pace pace, double longest_call, const Progress& progress) {
    Shape shape{pace == Pace::batches ? thread_count() : 1};
    const std::size_t full = pace == Pace::batches ? job.full_run() : 1;
    // The quicker of two, where that is cheap: the first call may build something, and either may be interrupted.
    const auto probe = [&](double cheap) {
        const double first = take_sample(job, shape, progress);
        return first < cheap ? std::min(first, take_sample(job, shape, progress)) : first;
    };
    double seconds = probe(longest_call);
    while (shape.run < full) {
        const double affordable = static_cast<double>(shape.run) * longest_call / seconds;
        const auto most = static_cast<std::size_t>(std::min(affordable, 8.0 * static_cast<double>(shape.run)));
        // A power of two fills vector lanes evenly.
        const std::size_t next = most >= full ? full : std::bit_floor(most);
        if (next <= shape.run) {
            break;
        }
        shape.run = next;
        if (next == full && seconds >= shortest_sample_seconds) {
            break;
        }
        seconds = probe(10 * shortest_sample_seconds);
    }
    while (seconds < shortest_sample_seconds && shape.calls < most_calls) {
        shape.calls *= 2;
        seconds = probe(10 * shortest_sample_seconds);
    }
    return shape;
}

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

bool enough_samples(std::size_t samples, double spent, double seconds) {
    return samples > 0 && spent >= seconds && (samples >= least_samples || spent >= patience_seconds);
}

Timing time_job(Job& job, Pace pace, double seconds, const Progress& progress) {
    const Shape shape = warm_up(job, pace, job.parts_of_a_call() * std::max(seconds, longest_call_seconds), progress);
    std::vector<double> samples;
    double timed = 0;
    double checking = 0;
    while (!enough_samples(samples.size(), timed, seconds)) {
        timed += samples.emplace_back(take_sample(job, shape, progress));
        // Decrypting can cost a thousand encryptions, so checks get no more time than the samples had.
        if (checking <= timed) {
            progress.check();
            checking += seconds_for([&] { require(job.results_hold(), ErrorCode::refused, "a result was wrong"); });
        }
    }
    return timing_of(std::move(samples), shape.operations());
}

} // namespace ciphertally::compare
