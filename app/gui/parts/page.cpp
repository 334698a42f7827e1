#include "app/gui/parts/page.hpp"

#include "app/election/authority/exports.hpp"

#include <QProgressBar>
#include <QTimer>

#include <cmath>

namespace ciphertally::gui {

Page::Page(Shell& shell, const char* name, const QString& title)
    : shell_(shell), banner_(new Notice("banner")), activity_(label({}, Look::body, "activity")),
      meter_(named(new QProgressBar, "meter", tr("Progress"))),
      cancel_(button("cancel_task", tr("Cancel"), [this] { cancel(); })),
      progress_(card(row({{activity_, 3}, {meter_, 2}, cancel_}))), ticker_(new QTimer(this)) {
    setObjectName(name);
    setWindowTitle(title);
    setFocusPolicy(Qt::ClickFocus);
    banner_->allow_dismissal();
    progress_->layout()->setContentsMargins(12, 6, 8, 6);
    cancel_->setShortcut(Qt::Key_Escape);
    ticker_->setInterval(200);
    connect(ticker_, &QTimer::timeout, this, [this] { show_progress(); });
}

void Page::set_body(QLayout* body) {
    setLayout(column({banner_, {body, 1}, progress_}));
    layout()->setContentsMargins(20, 14, 20, 14);
    progress_->hide();
}

void Page::tell(Tone tone, const QString& message) {
    banner_->say(tone, message);
}

void Page::attempt(const Action& action) {
    try {
        action();
    } catch (const Error& error) {
        if (error.code() == ErrorCode::cancelled) {
            tell(Tone::note, tr("Cancelled. Nothing is left half done, and you can start this step again."));
        } else {
            tell(Tone::bad, message_of(error));
        }
    } catch (const std::exception& error) {
        tell(Tone::bad, message_of(error));
    }
}

QPushButton* Page::action_button(const char* name, const QString& text, const Action& action, Emphasis emphasis) {
    return button(
        name, text,
        [this, action] {
            banner_->clear();
            attempt(action);
        },
        emphasis);
}

void Page::run(const QString& caption, Work work, const Action& finally) {
    if (is_busy()) {
        complain(tr("This page is still at work. Wait for it, or press Cancel."));
    }
    caption_ = caption;
    task_.start(std::move(work), [this, finally](const Action& outcome) {
        set_busy(false);
        attempt(outcome);
        if (finally) {
            attempt(finally);
        }
    });
    set_busy(true);
}

void Page::cancel() {
    if (is_busy()) {
        task_.cancel();
        show_progress();
    }
}

QWidget* Page::idle_only(QWidget* widget) {
    std::erase(idle_only_, nullptr);
    idle_only_.emplace_back(widget);
    widget->setEnabled(!is_busy());
    return widget;
}

void Page::set_busy(bool busy) {
    setProperty("busy", busy);
    if (busy && isAncestorOf(window()->focusWidget())) {
        // Disabling a widget would hand its focus to the next, where a second Enter might do something else.
        focus_before_ = window()->focusWidget();
        setFocus();
    }
    for (const auto& widget : idle_only_) {
        if (widget != nullptr) {
            widget->setEnabled(!busy);
        }
    }
    if (busy) {
        ticker_->start(); // Work that ends before the first tick shows no bar.
        return;
    }
    if (focus_before_ != nullptr && isVisible() && (window()->focusWidget() == this || cancel_->hasFocus())) {
        focus_before_->setFocus();
    }
    ticker_->stop();
    progress_->hide();
}

void Page::show_progress() {
    const Task::Status status = task_.status();
    QString text = status.stage.empty() ? caption_ : shown(status.stage);
    if (!status.awaited.empty()) {
        text = tr("Waiting for %1").arg(shown(status.awaited));
    } else if (status.seconds_left) {
        text = *status.seconds_left < 5 ? tr("%1: a few seconds left").arg(text)
                                        : tr("%1: about %2 left")
                                              .arg(text, *status.seconds_left < 100
                                                             ? tr("%1 s").arg(5 * std::lround(*status.seconds_left / 5))
                                                             : duration_text(*status.seconds_left));
    }
    activity_->setText(task_.cancelled() ? tr("Stopping…") : text);
    cancel_->setEnabled(!task_.cancelled());
    meter_->setRange(0, status.fraction ? 1000 : 0);
    meter_->setValue(static_cast<int>(std::lround(1000 * status.fraction.value_or(0))));
    progress_->show();
}

void Page::ask_file(const FileQuestion& question, const std::function<void(const Path&)>& answer) {
    ask_files(*this, question,
              [this, answer](const std::vector<Path>& files) { attempt([&] { answer(files.front()); }); });
}

void Page::save_as(const QString& title, const QString& suggestion,
                   const std::function<void(const Path&, Progress&)>& write, const Action& saved) {
    ask_file({FileQuestion::Kind::save, title, suggestion}, [=, this](const Path& file) {
        require_true_ending(file, path_of(suggestion).extension().native());
        require_replaceable(file);
        run(tr("Saving"), [=, this](Progress& progress) {
            write(file, progress);
            return [=, this] {
                tell(Tone::good, tr("Saved as %1").arg(path_text(file)));
                if (saved) {
                    saved();
                }
            };
        });
    });
}

void Page::save_text(const QString& title, const QString& suggestion, const std::string& text, const Action& saved) {
    save_as(
        title, suggestion,
        [text](const Path& file, Progress& /*progress*/) { write_file(file, bytes_of(text), Overwrite::allow); },
        saved);
}

} // namespace ciphertally::gui
