#pragma once

#include <cstddef>
#include <functional>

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

} // namespace ciphertally
