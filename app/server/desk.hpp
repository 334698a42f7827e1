#pragma once

#include "app/election/board/election_file.hpp"

#include <algorithm>
#include <atomic>
#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>

namespace ciphertally::server {

/// Told, on any thread, why the election file could not be read or written.
using TroubleListener = std::function<void(const Message&)>;

/// A thread with its own hold on the election file. It takes the jobs that are waiting, in order, and gives them to a
/// Clerk, which has
///
///     using Job = ...;                     with a member fail(), which tells its sender that it was not done
///     Clerk(ElectionFile&, Progress&);
///     void work(std::deque<Job>& jobs);    which removes the jobs that it has done, and does at least one
///
/// Jobs fail only if they fail on a freshly opened file, since it may have been edited or restored.
template <typename Clerk>
class Desk final : private Progress {
public:
    using Job = typename Clerk::Job;

    Desk(Path file, ElectionFile::Access access, std::size_t seats, TroubleListener on_trouble)
        : file_(std::move(file)), access_(access), seats_(seats), on_trouble_(std::move(on_trouble)),
          thread_([this] { run(); }) {}
    Desk(const Desk&) = delete;
    Desk& operator=(const Desk&) = delete;
    ~Desk() override { close(); }

    /// Whether it has a job for each of its seats. submit() takes one more all the same.
    [[nodiscard]] bool is_full() {
        const std::scoped_lock lock(mutex_);
        return waiting_.size() + in_hand_ >= seats_;
    }

    void submit(Job job) {
        std::unique_lock lock(mutex_);
        if (is_closed_) {
            lock.unlock();
            return job.fail();
        }
        waiting_.push_back(std::move(job));
        arrival_.notify_one();
    }

    /// Every job, past or to come, is done or has failed when this or its submit() returns.
    void close() {
        {
            const std::scoped_lock lock(mutex_);
            is_closed_ = true;
        }
        arrival_.notify_one();
        if (thread_.joinable()) {
            thread_.join();
        }
    }

private:
    [[nodiscard]] bool cancelled() const override { return is_closed_; }

    /// Returns whether the desk is still open.
    bool gather(std::deque<Job>& jobs) {
        std::unique_lock lock(mutex_);
        in_hand_ = jobs.size();
        arrival_.wait(lock, [&] { return is_closed_ || !jobs.empty() || !waiting_.empty(); });
        std::ranges::move(std::exchange(waiting_, {}), std::back_inserter(jobs));
        in_hand_ = jobs.size();
        return !is_closed_;
    }

    void run() {
        std::deque<Job> jobs;
        while (gather(jobs)) {
            bool has_worked = false;
            try {
                ElectionFile election(file_, access_, *this);
                Clerk clerk(election, *this);
                do {
                    clerk.work(jobs);
                    has_worked = true;
                } while (gather(jobs));
            } catch (const std::exception& error) {
                if (!has_worked && !is_closed_) {
                    on_trouble_(cause_of(error));
                    fail_all(jobs);
                }
            }
        }
        fail_all(jobs);
    }

    static void fail_all(std::deque<Job>& jobs) {
        for (Job& job : std::exchange(jobs, {})) {
            job.fail();
        }
    }

    Path file_;
    ElectionFile::Access access_;
    std::size_t seats_;
    TroubleListener on_trouble_;
    std::mutex mutex_;
    std::condition_variable arrival_;
    std::deque<Job> waiting_;
    std::size_t in_hand_ = 0;
    std::atomic<bool> is_closed_ = false;
    std::thread thread_;
};

} // namespace ciphertally::server
