#include "app/gui/window.hpp"

#include "app/gui/lab/lab_pages.hpp"
#include "app/gui/pages.hpp"

#include <QActionGroup>
#include <QCloseEvent>
#include <QMenuBar>
#include <QMimeData>
#include <QSettings>
#include <QTabBar>
#include <QTabWidget>
#include <QTimer>

#include <QToolButton>
#include <cmath>

namespace ciphertally::gui {
namespace {

constexpr int most_recent_files = 8;

QAction* item(QMenu* menu, const char* name, const QString& text, const QKeySequence& keys, const Action& action) {
    QAction* made = menu->addAction(text, keys, menu, [action] { action(); });
    made->setObjectName(name);
    return made;
}

std::vector<Path> local_files(const QMimeData& data) {
    std::vector<Path> files;
    for (const QUrl& url : data.urls()) {
        if (url.isLocalFile()) {
            files.push_back(path_of(url.toLocalFile()));
        }
    }
    return files;
}

} // namespace

Window::Window(QSettings& settings) : settings_(settings), tabs_(named(new QTabWidget, "pages", tr("Open pages"))) {
    apply_theme(static_cast<Theme>(std::clamp(settings_.value("theme").toInt(), 0, 2)));
    setWindowTitle(tr("CipherTally"));
    setWindowIcon(application_icon());
    setAcceptDrops(true);
    resize(1240, 680);
    tabs_->tabBar()->setAccessibleName(tr("Open pages"));
    setCentralWidget(tabs_);
    add_menus();
    Window::add(welcome_page(*this));
}

void Window::add_menus() {

    QMenu* file = menuBar()->addMenu(tr("&File"));
    item(file, "menu_new", tr("&New election"), QKeySequence::New, [this] { add(new_election_page(*this)); });
    item(file, "menu_open", tr("&Open…"), QKeySequence::Open, [this] {
        ask_files(*this, {FileQuestion::Kind::open, tr("Open an election, a record or a definition")},
                  [this](const std::vector<Path>& files) { open(files.front()); });
    });
    item(file, "menu_restore", tr("&Restore a backup"), {}, [this] { add(restore_page(*this)); });
    file->addSeparator();
    item(file, "menu_close", tr("&Close tab"), tr("Ctrl+W"), [this] { close_tab(tabs_->currentIndex()); });
    item(file, "menu_quit", tr("&Quit"), tr("Ctrl+Q"), [this] { close(); });

    QMenu* tools = menuBar()->addMenu(tr("&Tools"));
    item(tools, "menu_mock", tr("&Mock election"), tr("Ctrl+M"), [this] { add(mock_page(*this)); });
    item(tools, "menu_audit", tr("&Audit a record"), tr("Ctrl+U"), [this] { add(audit_page(*this)); });
    item(tools, "menu_browse", tr("B&rowse a record…"), {}, [this] {
        ask_files(*this, {FileQuestion::Kind::open, tr("The election or record to browse")},
                  [this](const std::vector<Path>& files) { add(record_page(*this, files.front())); });
    });
    item(tools, "menu_compare", tr("&Compare schemes"), tr("Ctrl+B"), [this] { add(compare_page(*this)); });
    item(tools, "menu_laboratory", tr("&Laboratory"), tr("Ctrl+L"), [this] { add(laboratory_page(*this)); });
    item(tools, "menu_trustee", tr("Act as a &trustee"), tr("Ctrl+T"), [this] { add(trustee_page(*this)); });
    item(tools, "menu_challenge", tr("Check a challenged &ballot"), {}, [this] { add(challenge_page(*this)); });

    add_view_menu();
    add_help_menu();
}

void Window::add_view_menu() {
    QMenu* view = menuBar()->addMenu(tr("&View"));
    auto* themes = new QActionGroup(this);
    const auto theme_item = [&](Theme theme, const char* name, const QString& text) {
        QAction* made = themes->addAction(item(view, name, text, {}, [this, theme] {
            settings_.setValue("theme", static_cast<int>(theme));
            apply_theme(theme);
        }));
        made->setCheckable(true);
        made->setChecked(settings_.value("theme").toInt() == static_cast<int>(theme));
    };
    theme_item(Theme::system, "menu_system", tr("As the &system"));
    theme_item(Theme::light, "menu_light", tr("&Light"));
    theme_item(Theme::dark, "menu_dark", tr("&Dark"));
    view->addSeparator();
    item(view, "menu_larger", tr("La&rger text"), QKeySequence::ZoomIn, [this] {
        enlarge_text(1);
    })->setShortcuts({QKeySequence::ZoomIn, tr("Ctrl+=")});
    item(view, "menu_smaller", tr("S&maller text"), QKeySequence::ZoomOut, [this] { enlarge_text(-1); });
    item(view, "menu_usual", tr("&Usual text size"), tr("Ctrl+0"), [this] { enlarge_text(-text_steps_); });
}

void Window::add_help_menu() {
    QMenu* help = menuBar()->addMenu(tr("&Help"));
    const auto guide = [&](const char* name, const QString& text, const char* file, const QKeySequence& keys = {}) {
        item(help, name, text, keys, [this, file] { add(manual_page(*this, file)); });
    };
    guide("menu_manual", tr("&Manual"), "window.md", tr("F1"));
    guide("menu_voter_guide", tr("For &voters"), "voter.md");
    guide("menu_phones_guide", tr("Voting from &phones"), "phones.md");
    guide("menu_trustee_guide", tr("For &trustees"), "trustees.md");
    guide("menu_auditor_guide", tr("For &auditors"), "auditor.md");
}

void Window::enlarge_text(int steps) {
    constexpr int most_steps = 4;
    const int before = std::exchange(text_steps_, std::clamp(text_steps_ + steps, 0, most_steps));
    set_text_scale(std::pow(1.2, text_steps_));
    // Large text may need more room than a projector has, so then the window scrolls instead of growing.
    if ((before == 0) != (text_steps_ == 0)) {
        const std::unique_ptr<QWidget> frame(before == 0 ? nullptr : centralWidget());
        takeCentralWidget();
        setCentralWidget(text_steps_ == 0 ? tabs_ : scrolling(column({tabs_})));
    }
}

Page* Window::page_at(int index) const {
    return static_cast<Page*>(tabs_->widget(index));
}

std::vector<Page*> Window::pages() const {
    std::vector<Page*> all(tabs_->count());
    for (int i = 0; i < tabs_->count(); ++i) {
        all[i] = page_at(i);
    }
    return all;
}

void Window::add(Page* page) {
    const auto entitle = [this, page] {
        const int index = tabs_->indexOf(page);
        tabs_->setTabText(index, as_caption(fontMetrics().elidedText(page->windowTitle(), Qt::ElideRight, 220)));
        tabs_->setTabToolTip(index, as_tooltip(page->windowTitle()));
        page->setAccessibleName(page->windowTitle());
    };
    tabs_->setCurrentIndex(tabs_->addTab(page, {}));
    if (tabs_->count() > 1) {
        auto* cross = named(new QToolButton, "close_tab", tr("Close tab"));
        cross->setText("×");
        cross->setFocusPolicy(Qt::NoFocus); // The menu has it for the keyboard.
        connect(cross, &QToolButton::clicked, page, [this, page] { close_tab(tabs_->indexOf(page)); });
        tabs_->tabBar()->setTabButton(tabs_->indexOf(page), QTabBar::RightSide, cross);
    }
    entitle();
    connect(page, &QWidget::windowTitleChanged, this, entitle);
    page->setFocus();
}

void Window::remove(Page* page) {
    tabs_->removeTab(tabs_->indexOf(page));
    page->deleteLater();
}

Page* Window::page_of(const Path& file) const {
    for (Page* page : pages()) {
        if (std::error_code unknown; std::filesystem::equivalent(page->subject(), file, unknown)) {
            return page;
        }
    }
    return nullptr;
}

void Window::open(const Path& file) {
    if (Page* page = page_of(file)) {
        return tabs_->setCurrentWidget(page);
    }
    add(election_page(*this, std::filesystem::absolute(file)));
}

Page& Window::reopen(const Path& file) {
    if (Page* page = page_of(file)) {
        remove(page);
    }
    open(file);
    return *page_at(tabs_->currentIndex());
}

void Window::set_kiosk(bool on) {
    is_kiosk_ = on;
    menuBar()->setVisible(!on);
    tabs_->tabBar()->setVisible(!on);
    for (int i = 0; i < tabs_->count(); ++i) {
        tabs_->setTabEnabled(i, !on || i == tabs_->currentIndex());
    }
    setWindowState(windowState().setFlag(Qt::WindowFullScreen, on));
}

void Window::remember(const Path& file) {
    QStringList files = settings_.value("recent").toStringList();
    files.removeAll(path_text(file));
    files.prepend(path_text(file));
    settings_.setValue("recent", files.mid(0, most_recent_files));
}

std::vector<Path> Window::recent_files() const {
    std::vector<Path> files;
    for (const QString& name : settings_.value("recent").toStringList()) {
        if (std::error_code unknown; std::filesystem::exists(path_of(name), unknown)) {
            files.push_back(path_of(name));
        }
    }
    return files;
}

void Window::close_tab(int index) {
    if (index > 0) {
        wind_up({page_at(index)}, [this, page = QPointer(page_at(index))] {
            if (page != nullptr) {
                remove(page);
            }
        });
    }
}

void Window::wind_up(const std::vector<Page*>& leaving, const Action& leave) {
    QStringList losses;
    for (const Page* page : leaving) {
        if (page->is_busy()) {
            losses << tr("“%1” is still at work. It will stop at a safe point, and all that it has finished is kept.")
                          .arg(page->windowTitle());
        }
        if (const QString unsaved = page->unsaved(); !unsaved.isEmpty()) {
            losses << unsaved;
        }
    }
    if (losses.isEmpty()) {
        return leave();
    }
    const std::vector<QPointer<Page>> stopping(leaving.begin(), leaving.end());
    confirm(*this, tr("Close now?"), losses.join("\n\n"), tr("Close anyway"), [=, this] {
        auto* waiting = new QTimer(this);
        connect(waiting, &QTimer::timeout, this, [=] {
            bool is_busy = false;
            for (const auto& page : stopping) {
                if (page != nullptr && page->is_busy()) {
                    page->cancel();
                    is_busy = true;
                }
            }
            if (!is_busy) {
                waiting->stop();
                waiting->deleteLater();
                leave();
            }
        });
        waiting->start(20);
    });
}

void Window::closeEvent(QCloseEvent* event) {
    const std::vector<Page*> all = pages();
    if (may_close_ ||
        std::ranges::none_of(all, [](const Page* page) { return page->is_busy() || !page->unsaved().isEmpty(); })) {
        return event->accept();
    }
    event->ignore();
    wind_up(all, [this] {
        may_close_ = true;
        close();
    });
}

void Window::dragEnterEvent(QDragEnterEvent* event) {
    if (!is_kiosk_ && !local_files(*event->mimeData()).empty()) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void Window::dropEvent(QDropEvent* event) {
    const std::vector<Path> files = local_files(*event->mimeData());
    if (files.empty()) {
        return;
    }
    Page* page = page_at(tabs_->currentIndex());
    page->attempt([&] {
        if (!page->take_dropped(files)) {
            open(files.front());
        }
    });
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

} // namespace ciphertally::gui
