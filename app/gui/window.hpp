#pragma once

#include "app/gui/parts/page.hpp"

#include <QMainWindow>

class QSettings;

namespace ciphertally::gui {

/// The menus, and a tab for each page.
class Window : public QMainWindow, public Shell {
    Q_DECLARE_TR_FUNCTIONS(Window)

public:
    /// The settings must outlive the window. They get the theme and the names of recent files, and nothing else.
    explicit Window(QSettings& settings);

    void add(Page* page) override;
    void remove(Page* page) override;
    void open(const Path& file) override;
    Page& reopen(const Path& file) override;
    void set_kiosk(bool on) override;
    void remember(const Path& file) override;
    [[nodiscard]] std::vector<Path> recent_files() const override;

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    [[nodiscard]] Page* page_at(int index) const;
    [[nodiscard]] std::vector<Page*> pages() const;
    [[nodiscard]] Page* page_of(const Path& file) const;
    void add_menus();
    void add_view_menu();
    void add_help_menu();
    /// By so many steps, within bounds.
    void enlarge_text(int steps);
    void close_tab(int index);
    /// Asks first if the pages are at work or hold something unsaved, stops their work, and then calls `leave`.
    void wind_up(const std::vector<Page*>& leaving, const Action& leave);

    QSettings& settings_;
    QTabWidget* tabs_;
    int text_steps_ = 0;
    bool is_kiosk_ = false;
    bool may_close_ = false;
};

} // namespace ciphertally::gui
