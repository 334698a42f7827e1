#pragma once

#include "app/gui/parts/questions.hpp"
#include "app/gui/parts/task.hpp"

#include <QPointer>

class QProgressBar;
class QTimer;

namespace ciphertally::gui {

class Page;

/// What a page may ask of the window around it.
class Shell {
public:
    virtual ~Shell() = default;

    /// Takes the page, and turns to it.
    virtual void add(Page* page) = 0;
    virtual void remove(Page* page) = 0;
    /// Turns to the page of an election or a record, which is opened if it has none.
    virtual void open(const Path& file) = 0;
    /// The same, for a file that has been replaced: its page starts afresh.
    virtual Page& reopen(const Path& file) = 0;

    /// Gives the current page the whole screen, with no way to the others.
    virtual void set_kiosk(bool on) = 0;

    virtual void remember(const Path& file) = 0;
    [[nodiscard]] virtual std::vector<Path> recent_files() const = 0;
};

/// A tab of the window. It has a banner for messages at the top, and runs one long task at a time with its progress at
/// the bottom. Whatever throws in an action or a task that was given to it ends up in the banner.
class Page : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(Page)

public:
    Page(Shell& shell, const char* name, const QString& title);

    [[nodiscard]] Shell& shell() const { return shell_; }
    [[nodiscard]] bool is_busy() const { return task_.running(); }

    /// The election or record that the page is the view of, if any.
    [[nodiscard]] virtual Path subject() const { return {}; }
    /// What closing the page now would lose, as a sentence; empty if nothing.
    [[nodiscard]] virtual QString unsaved() const { return {}; }
    /// Returns whether the page has a use of its own for dropped files.
    virtual bool take_dropped(const std::vector<Path>& /*files*/) { return false; }

    void tell(Tone tone, const QString& message);
    void attempt(const Action& action);
    /// A button that clears the banner and attempts the action.
    [[nodiscard]] QPushButton* action_button(const char* name, const QString& text, const Action& action,
                                             Emphasis emphasis = Emphasis::normal);

    /// `finally` runs after the work's own ending, even if the work failed or was cancelled. Throws if the page is
    /// busy.
    void run(const QString& caption, Work work, const Action& finally = {});
    /// From the work: runs the action on the window's thread.
    void post(Action action) { task_.post(std::move(action)); }
    void cancel();
    /// The widget is disabled while a task runs.
    QWidget* idle_only(QWidget* widget);

    void ask_file(const FileQuestion& question, const std::function<void(const Path&)>& answer);
    /// Asks where, runs `write` as a task, and says that it is saved. The suggestion's ending names the format.
    void save_as(const QString& title, const QString& suggestion,
                 const std::function<void(const Path&, Progress&)>& write, const Action& saved = {});
    void save_text(const QString& title, const QString& suggestion, const std::string& text, const Action& saved = {});

protected:
    void set_body(QLayout* body);

private:
    void set_busy(bool busy);
    void show_progress();

    Shell& shell_;
    Notice* banner_;
    QLabel* activity_;
    QProgressBar* meter_;
    QPushButton* cancel_;
    QWidget* progress_;
    QTimer* ticker_;
    QString caption_;
    std::vector<QPointer<QWidget>> idle_only_;
    QPointer<QWidget> focus_before_;
    Task task_;
};

} // namespace ciphertally::gui
