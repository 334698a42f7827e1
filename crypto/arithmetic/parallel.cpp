#include "crypto/arithmetic/parallel.hpp"

#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/task_arena.h>
#include <oneapi/tbb/task_group.h>

#include <algorithm>
#include <future>
#include <memory>
#include <mutex>

namespace ciphertally {

void limit_threads(std::size_t count) {
    static std::mutex mutex;
    static std::unique_ptr<tbb::global_control> limit;
    const std::scoped_lock lock(mutex);
    limit.reset();
    if (count > 0) {
        limit = std::make_unique<tbb::global_control>(tbb::global_control::max_allowed_parallelism, count);
    }
}

std::size_t thread_count() {
    return std::min<std::size_t>(tbb::global_control::active_value(tbb::global_control::max_allowed_parallelism),
                                 tbb::this_task_arena::max_concurrency());
}

#ifdef CIPHERTALLY_PLAIN_THREADS
// ThreadSanitizer cannot see how a prebuilt TBB orders its threads, so under it the same work runs on plain ones.
void parallel_for(std::size_t count, const std::function<void(std::size_t)>& body) {
    std::atomic<std::size_t> next = 0;
    std::vector<std::future<void>> workers(std::min(count, thread_count()));
    for (std::future<void>& worker : workers) {
        worker = std::async(std::launch::async, [&] {
            for (std::size_t i = next++; i < count; i = next++) {
                body(i);
            }
        });
    }
    std::ranges::for_each(workers, &std::future<void>::get);
}
#else
void parallel_for(std::size_t count, const std::function<void(std::size_t)>& body) {
    // Isolation keeps a waiting thread from taking up unrelated work while it holds a lock or its scratch space. A
    // context of its own keeps a failure elsewhere from cutting this loop short without an exception.
    tbb::this_task_arena::isolate([&] {
        tbb::task_group_context context(tbb::task_group_context::isolated);
        tbb::parallel_for(std::size_t{0}, count, body, tbb::simple_partitioner(), context);
    });
}
#endif

std::size_t thread_count(Threads threads) {
    return threads == Threads::all ? thread_count() : 1;
}

void parallel_for(Threads threads, std::size_t count, const std::function<void(std::size_t)>& body) {
    if (threads == Threads::all && count > 1) {
        parallel_for(count, body);
        return;
    }
    for (std::size_t i = 0; i < count; ++i) {
        body(i);
    }
}

void parallel_runs(std::size_t count, std::size_t longest,
                   const std::function<void(std::size_t first, std::size_t size)>& body) {
    const std::size_t threads = thread_count();
    const std::size_t runs = std::min(count, (count + longest * threads - 1) / (longest * threads) * threads);
    parallel_for(runs, [&](std::size_t run) {
        const std::size_t first = count * run / runs;
        body(first, count * (run + 1) / runs - first);
    });
}

#ifdef CIPHERTALLY_PLAIN_THREADS
struct Background::Tasks {
    void run(std::function<void()> work) { job = std::async(std::launch::async, std::move(work)); }
    void cancel() {}
    void wait() {
        if (job.valid()) {
            job.get();
        }
    }

    std::future<void> job;
};
#else
struct Background::Tasks {
    void run(std::function<void()> work) { group.run(std::move(work)); }
    void cancel() { group.cancel(); }
    void wait() { group.wait(); }

    tbb::task_group_context context{tbb::task_group_context::isolated};
    tbb::task_group group{context};
};
#endif

Background::Background() : tasks_(std::make_unique<Tasks>()) {}

Background::~Background() {
    try {
        tasks_->cancel();
        wait();
    } catch (...) { // NOLINT(bugprone-empty-catch): whoever gave up on the job has an error of their own.
    }
}

void Background::start(std::function<void()> job) {
    wait();
    tasks_->run(std::move(job));
}

void Background::wait() {
    tasks_->wait();
}

} // namespace ciphertally
