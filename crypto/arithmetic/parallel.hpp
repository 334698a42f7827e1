#pragma once

#include <cstddef>
#include <functional>
#include <memory>

namespace ciphertally {

/// Caps the threads that parallel work uses from now on, in the whole process; 0 means all cores.
void limit_threads(std::size_t count);
[[nodiscard]] std::size_t thread_count();

/// Runs body(i) for each i below count on all threads. An exception from any thread is thrown to the caller.
void parallel_for(std::size_t count, const std::function<void(std::size_t)>& body);

/// Splits [0, count) into nearly equal runs of at most `longest`, the same number for each thread, and runs
/// body(first, size) on each.
void parallel_runs(std::size_t count, std::size_t longest,
                   const std::function<void(std::size_t first, std::size_t size)>& body);

/// Whether work stays on its caller's thread, which may be one of many, or takes them all.
enum class Threads { callers, all };

[[nodiscard]] std::size_t thread_count(Threads threads);
void parallel_for(Threads threads, std::size_t count, const std::function<void(std::size_t)>& body);

/// One job at a time that runs beside its caller, within the limit on threads. With one thread it runs in wait().
class Background {
public:
    Background();
    /// Waits for a job that has begun, and drops its exception.
    ~Background();
    Background(const Background&) = delete;
    Background& operator=(const Background&) = delete;

    /// Waits for the job before, and starts this one.
    void start(std::function<void()> job);
    /// Helps with the job's parallel loops until it is done, and throws what it threw.
    void wait();

private:
    struct Tasks;
    std::unique_ptr<Tasks> tasks_;
};

} // namespace ciphertally
