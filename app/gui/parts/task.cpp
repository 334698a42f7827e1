#include "app/gui/parts/task.hpp"

#include <QThread>

namespace ciphertally::gui {

Task::~Task() {
    cancel();
    if (running()) {
        thread_->wait();
    }
}

void Task::start(Work work, Ending ending) {
    cancelled_ = false;
    begin({}, 0);
    thread_ = QThread::create([this, work = std::move(work), ending = std::move(ending)]() mutable {
        std::function<void()> outcome;
        try {
            outcome = work(*this);
        } catch (...) {
            outcome = [failure = std::current_exception()] { std::rethrow_exception(failure); };
        }
        work = nullptr;
        post([this, outcome = std::move(outcome), ending = std::move(ending)] {
            thread_->wait();
            delete std::exchange(thread_, nullptr);
            ending(outcome ? outcome : [] {});
        });
    });
    thread_->setParent(&inbox_);
    thread_->start();
}

Task::Status Task::status() const {
    const std::scoped_lock lock(mutex_);
    Status status{stage_, awaited_};
    if (total_ > 0) {
        const double fraction = std::min(1.0, static_cast<double>(done_) / static_cast<double>(total_));
        const double seconds = std::chrono::duration<double>(Clock::now() - since_).count();
        status.fraction = fraction;
        if (fraction > 0 && seconds > 1) {
            status.seconds_left = seconds * (1 - fraction) / fraction;
        }
    }
    return status;
}

void Task::post(std::function<void()> action) {
    QMetaObject::invokeMethod(&inbox_, std::move(action), Qt::QueuedConnection);
}

void Task::wait_for(std::string_view what) {
    const std::scoped_lock lock(mutex_);
    awaited_ = what;
}

void Task::begin(std::string_view stage, std::uint64_t total) {
    const std::scoped_lock lock(mutex_);
    stage_ = stage;
    awaited_.clear();
    total_ = total;
    done_ = 0;
    since_ = Clock::now();
}

} // namespace ciphertally::gui
