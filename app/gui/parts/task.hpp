#pragma once

#include "crypto/arithmetic/progress.hpp"

#include <QObject>

#include <atomic>
#include <chrono>
#include <functional>
#include <mutex>
#include <optional>

namespace ciphertally::gui {

/// Runs on another thread, so it captures by value and touches no widget. What it returns, if anything, then runs on
/// the window's thread.
using Work = std::function<std::function<void()>(Progress&)>;

/// One piece of work at a time, off the window's thread. The destructor cancels it and waits.
class Task : private Progress {
public:
    /// Takes what the work returned; or, if the work threw, an action that throws the same again.
    using Ending = std::function<void(const std::function<void()>& outcome)>;

    struct Status {
        std::string stage;
        std::string awaited; ///< What the work waits for, if it does.
        std::optional<double> fraction;
        std::optional<double> seconds_left;
    };

    ~Task() override;

    /// Not while running().
    void start(Work work, Ending ending);
    void cancel() { cancelled_ = true; }

    /// True until the ending is called.
    [[nodiscard]] bool running() const { return thread_ != nullptr; }
    [[nodiscard]] bool cancelled() const override { return cancelled_; }
    [[nodiscard]] Status status() const;

    /// From the work: runs the action on the window's thread, before the ending and never after the destructor.
    void post(std::function<void()> action);

private:
    using Clock = std::chrono::steady_clock;

    void begin(std::string_view stage, std::uint64_t total) override;
    void wait_for(std::string_view what) override;
    void advance(std::uint64_t count) override { done_ += count; }

    QObject inbox_;
    QThread* thread_ = nullptr; ///< One of Qt's, since laying out a PDF needs that.
    std::atomic<bool> cancelled_ = false;
    std::atomic<std::uint64_t> done_ = 0;
    mutable std::mutex mutex_; ///< Guards the four below.
    std::string stage_;
    std::string awaited_;
    std::uint64_t total_ = 0;
    Clock::time_point since_;
};

} // namespace ciphertally::gui
