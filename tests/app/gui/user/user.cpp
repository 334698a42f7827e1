#include "tests/app/gui/user/user.hpp"

#include "app/gui/window.hpp"

#include <QAbstractSpinBox>
#include <QAccessible>
#include <QAction>
#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QElapsedTimer>
#include <QFileSystemModel>
#include <QHeaderView>
#include <QLineEdit>
#include <QListWidget>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QSettings>
#include <QTabWidget>
#include <QTableView>
#include <QTimer>
#include <QtTest/qtestkeyboard.h>
#include <QtTest/qtestmouse.h>

#include <thread>

namespace ciphertally::testing {
namespace {

constexpr int patience_milliseconds = 60'000;

QString qt(const std::string& text) {
    return QString::fromStdString(text);
}

void let_events_run() {
    QCoreApplication::processEvents();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

bool is_control(const QWidget& widget) {
    const bool is_inner = qobject_cast<QAbstractSpinBox*>(widget.parent()) != nullptr ||
                          qobject_cast<QLineEdit*>(widget.parent()) != nullptr ||
                          widget.parent()->inherits("QTabBar") || widget.inherits("QHeaderView") ||
                          widget.objectName().startsWith("option_");
    return !is_inner && std::ranges::any_of(std::array{"QAbstractButton", "QLineEdit", "QAbstractSpinBox", "QComboBox",
                                                       "QAbstractItemView", "QPlainTextEdit"},
                                            [&](const char* kind) { return widget.inherits(kind); });
}

} // namespace

User::User() {
    static std::string program = "test_gui";
    static std::array<char*, 2> arguments = {program.data(), nullptr};
    static int count = 1;
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("XDG_CONFIG_HOME", folder.path().c_str());
    qputenv("XDG_RUNTIME_DIR", folder.path().c_str());
    qInstallMessageHandler([](QtMsgType /*type*/, const QMessageLogContext& /*context*/, const QString& message) {
        // The offscreen platform says this of every window.
        if (!message.contains("propagateSizeHints")) {
            std::fprintf(stderr, "%s\n", qPrintable(message));
        }
    });
    application_ = std::make_unique<QApplication>(count, arguments.data());
    settings_ = std::make_unique<QSettings>(qt(folder / "settings.ini"), QSettings::IniFormat);
    window_ = std::make_unique<gui::Window>(*settings_);
    window_->show();
    wait_until([this] { return window_->isActiveWindow(); });
}

User::~User() = default;

QWidget* User::search(const std::string& name) const {
    QList<QWidget*> named = window_->findChildren<QWidget*>(qt(name));
    if (const QWidget* dialog = QApplication::activeModalWidget()) {
        named = dialog->findChildren<QWidget*>(qt(name)) + named;
    }
    const auto found = std::ranges::find_if(named, &QWidget::isVisible);
    return found == named.end() ? nullptr : *found;
}

QWidget& User::find(const std::string& name) const {
    let_events_run();
    QWidget* widget = search(name);
    if (widget == nullptr || !widget->isEnabled()) {
        FAIL(name << " is not in view, or is disabled. The page says:\n" << everything());
    }
    return *widget;
}

bool User::sees(const std::string& name) const {
    let_events_run();
    return search(name) != nullptr;
}

void User::wait_until(const std::function<bool()>& condition) const {
    QElapsedTimer clock;
    clock.start();
    for (let_events_run(); !condition(); let_events_run()) {
        if (clock.hasExpired(patience_milliseconds)) {
            FAIL("Waited in vain. The page says:\n" << everything());
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(5));
    }
}

void User::wait_for_work() const {
    wait_until([this] {
        const auto* tabs = window_->findChild<QTabWidget*>("pages");
        for (int i = 0; i < tabs->count(); ++i) {
            if (static_cast<gui::Page*>(tabs->widget(i))->is_busy()) {
                return false;
            }
        }
        return true;
    });
}

void User::start(const std::string& name) {
    QWidget& widget = find(name);
    QTest::mouseClick(&widget, Qt::LeftButton, {}, {7, widget.height() / 2});
}

void User::click(const std::string& name) {
    start(name);
    wait_for_work();
}

void User::click(const std::string& name, const Paths& answer) {
    click(name);
    auto& dialog = static_cast<QDialog&>(find("file_dialog"));
    QStringList names;
    for (const auto& file : answer) {
        names << (answer.size() == 1 ? qt(file) : '"' + qt(file) + '"');
    }
    dialog.findChild<QLineEdit*>("fileNameEdit")->setText(names.join(' '));
    dialog.accept();
    REQUIRE_FALSE(sees("file_dialog"));
    window_->activateWindow();
    wait_for_work();
}

void User::confirm(const std::string& name) {
    click(name);
    agree();
}

void User::agree() {
    start("confirm");
    window_->activateWindow();
    wait_for_work();
}

void User::type(const std::string& name, const std::string& text) {
    QWidget& field = find(name);
    field.setFocus();
    QTest::keySequence(&field, QKeySequence::SelectAll);
    QTest::keyClick(&field, Qt::Key_Backspace);
    for (const QChar symbol : qt(text)) {
        QKeyEvent key(QEvent::KeyPress, symbol == '\n' ? Qt::Key_Return : 0, Qt::NoModifier, symbol);
        QCoreApplication::sendEvent(&field, &key);
    }
    field.clearFocus();
    field.setFocus();
    wait_for_work();
}

void User::pick(const std::string& name, const std::string& start) {
    QWidget& widget = find(name);
    if (auto* box = qobject_cast<QComboBox*>(&widget)) {
        const int index = box->findText(qt(start), Qt::MatchStartsWith);
        REQUIRE(index >= 0);
        box->setCurrentIndex(index);
        Q_EMIT box->activated(index);
    } else if (auto* list = qobject_cast<QListWidget*>(&widget)) {
        const QList<QListWidgetItem*> items = list->findItems(qt(start), Qt::MatchStartsWith);
        REQUIRE_FALSE(items.isEmpty());
        list->setCurrentItem(items.front());
        QTest::keyClick(list, Qt::Key_Space);
    } else {
        auto& tabs = dynamic_cast<QTabWidget&>(widget);
        int index = 0;
        while (index < tabs.count() && !(tabs.isTabVisible(index) && tabs.tabText(index).startsWith(qt(start)))) {
            ++index;
        }
        REQUIRE(index < tabs.count());
        tabs.setCurrentIndex(index);
    }
    wait_for_work();
}

void User::press(const std::string& keys) {
    wait_until([] { return QApplication::focusWidget() != nullptr; });
    QTest::keySequence(QApplication::focusWidget(), QKeySequence(qt(keys)));
    wait_for_work();
}

void User::menu(const std::string& name) {
    window_->findChild<QAction*>(qt(name))->trigger();
    wait_for_work();
}

void User::drop(const Paths& files) {
    QList<QUrl> urls;
    for (const auto& file : files) {
        urls << QUrl::fromLocalFile(qt(file));
    }
    QMimeData data;
    data.setUrls(urls);
    QDragEnterEvent enter({5, 5}, Qt::CopyAction, &data, Qt::LeftButton, Qt::NoModifier);
    QCoreApplication::sendEvent(window_.get(), &enter);
    QDropEvent release({5, 5}, Qt::CopyAction, &data, Qt::LeftButton, Qt::NoModifier);
    QCoreApplication::sendEvent(window_.get(), &release);
    wait_for_work();
}

void User::wait_for_listing(const std::string& name) const {
    const auto& model = *find("file_dialog").findChild<QFileSystemModel*>();
    wait_until([&] {
        const QModelIndex folder_shown = model.index(model.rootPath());
        for (int row = 0; row < model.rowCount(folder_shown); ++row) {
            if (model.index(row, 0, folder_shown).data() == qt(name)) {
                return !model.index(row, 2, folder_shown).data().toString().isEmpty();
            }
        }
        return false;
    });
}

void User::sort(const std::string& table, int column) {
    QHeaderView& header = *dynamic_cast<QTableView&>(find(table)).horizontalHeader();
    QTest::mouseClick(header.viewport(), Qt::LeftButton, {}, {header.sectionViewportPosition(column) + 15, 8});
}

void User::select(const std::string& table, int row) {
    auto& view = dynamic_cast<QTableView&>(find(table));
    const QModelIndex cell = view.model()->index(row, 0);
    view.scrollTo(cell);
    QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, view.visualRect(cell).center());
    wait_for_work();
}

void User::scroll_to_end(const std::string& table) {
    auto& view = dynamic_cast<QTableView&>(find(table));
    view.scrollToBottom();
    view.viewport()->repaint();
}

QTimer& User::timer_of_page(const std::string& name) const {
    auto* found = window_->findChild<QTabWidget*>("pages")->currentWidget()->findChild<QTimer*>(qt(name));
    REQUIRE(found != nullptr);
    return *found;
}

void User::hold(const std::string& timer) {
    timer_of_page(timer).stop();
}

void User::fire(const std::string& timer) {
    REQUIRE(QMetaObject::invokeMethod(&timer_of_page(timer), "timeout"));
}

void User::drag(const std::string& from, const std::string& to, double share) {
    const QWidget& source = find(from);
    const QWidget& target = find(to);
    const QPoint start = source.mapTo(window_.get(), source.rect().center());
    const QPoint end =
        target.mapTo(window_.get(), QPoint(target.width() / 2, static_cast<int>(share * target.height())));
    QTest::mousePress(window_->windowHandle(), Qt::LeftButton, {}, start);
    QTest::mouseMove(window_->windowHandle(), (start + end) / 2);
    QTest::mouseMove(window_->windowHandle(), end);
    look("dragging");
    QTest::mouseRelease(window_->windowHandle(), Qt::LeftButton, {}, end);
}

void User::expire(const std::string& timer) {
    QTimer* found = &timer_of_page(timer);
    REQUIRE(found->isActive());
    found->start(0);
    wait_until([&] { return !found->isActive(); });
}

void User::close_window() {
    window_->close();
}

bool User::is_drawn(const std::string& name) const {
    return !find(name).visibleRegion().isEmpty();
}

double User::type_size(const std::string& name) const {
    return find(name).font().pointSizeF();
}

bool User::is_window_open() const {
    return window_->isVisible();
}

std::string User::focus() const {
    let_events_run();
    return QApplication::focusWidget() == nullptr ? "" : QApplication::focusWidget()->objectName().toStdString();
}

std::string User::cell(const std::string& table, int row, int column) const {
    return dynamic_cast<QTableView&>(find(table)).model()->index(row, column).data().toString().toStdString();
}

std::string User::read(const std::string& name) const {
    const QWidget& widget = find(name);
    if (const auto* table = qobject_cast<const QTableView*>(&widget)) {
        std::string text;
        for (int row = 0; row < std::min(table->model()->rowCount(), 200); ++row) {
            for (int column = 0; column < table->model()->columnCount(); ++column) {
                text += (column == 0 ? "" : "|") + table->model()->index(row, column).data().toString().toStdString();
            }
            text += '\n';
        }
        return text;
    }
    for (const char* property : {"text", "plainText", "currentText"}) {
        if (widget.property(property).isValid()) {
            return widget.property(property).toString().toStdString();
        }
    }
    return widget.accessibleDescription().toStdString();
}

std::string User::everything() const {
    QStringList texts;
    for (const QWidget* widget : window_->findChild<QTabWidget*>("pages")->currentWidget()->findChildren<QWidget*>()) {
        texts << widget->property("text").toString();
    }
    texts.removeAll({});
    return texts.join('\n').toStdString();
}

std::string User::settings() const {
    settings_->sync();
    return contents_of(folder / "settings.ini");
}

void User::photograph(const std::string& name, const std::filesystem::path& file) const {
    REQUIRE(find(name).grab().save(qt(file.string())));
}

void User::look(const std::string& screen) const {
    INFO("on the screen " << screen);
    let_events_run();
    CHECK(window_->minimumSizeHint().width() <= 1280);
    CHECK(window_->minimumSizeHint().height() <= 680);
    for (QWidget* widget : window_->centralWidget()->findChildren<QWidget*>()) {
        INFO(widget->metaObject()->className() << " " << widget->objectName().toStdString());
        if (const auto* text = qobject_cast<QLabel*>(widget); text != nullptr && text->text().contains('<')) {
            CHECK(text->textFormat() == Qt::PlainText);
        }
        if (widget->isVisible() && is_control(*widget)) {
            CHECK_FALSE(
                (widget->accessibleName() + QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name))
                    .isEmpty());
            // Arrow keys, not Tab, lead to the other buttons of a radio group.
            CHECK((widget->inherits("QRadioButton") || (widget->focusPolicy() & Qt::TabFocus) != 0));
        }
    }
    if (const QString pictures = qEnvironmentVariable("CIPHERTALLY_PICTURES"); !pictures.isEmpty()) {
        QElapsedTimer clock;
        clock.start();
        wait_until([&] { return clock.hasExpired(250); });
        QWidget* dialog = search("confirmation");
        dialog = dialog != nullptr ? dialog : search("voter_places");
        dialog = dialog != nullptr ? dialog : search("projector");
        dialog = dialog != nullptr ? dialog : search("ballot_preview");
        CHECK((dialog != nullptr ? dialog : window_.get())
                  ->grab()
                  .save(pictures + '/' + qt(screen) + ".png", nullptr, 0));
    }
}

} // namespace ciphertally::testing
