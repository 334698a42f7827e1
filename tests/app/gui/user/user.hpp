#pragma once

#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"

#include <functional>
#include <memory>
#include <vector>

class QApplication;
class QSettings;
class QTimer;
class QWidget;

namespace ciphertally::gui {
class Window;
}

namespace ciphertally::testing {

/// Someone at the real window, off screen. It reaches only widgets that are in view and enabled, by object name, and
/// after each act waits until no page is at work.
class User {
public:
    using Paths = std::vector<std::filesystem::path>;

    User();
    User(const User&) = delete;
    User& operator=(const User&) = delete;
    ~User();

    ScratchFolder folder;

    void click(const std::string& name);
    /// Returns while the work that it starts is still running.
    void start(const std::string& name);
    /// Clicks, and answers the file dialog.
    void click(const std::string& name, const Paths& answer);
    /// Clicks, and agrees in the dialog.
    void confirm(const std::string& name);
    /// Agrees in the dialog that is showing.
    void agree();
    /// Replaces the text of a field, and leaves the field.
    void type(const std::string& name, const std::string& text);
    /// Picks the item of a drop-down list, or the tab, or ticks the item of a list, that starts with this text.
    void pick(const std::string& name, const std::string& start);
    /// Presses a key such as "Tab" or "Ctrl+W" on whatever has the focus.
    void press(const std::string& keys);
    void menu(const std::string& name);
    void drop(const Paths& files);
    /// Waits until the open file dialog lists this name.
    void wait_for_listing(const std::string& name) const;
    void sort(const std::string& table, int column);
    void select(const std::string& table, int row);
    void scroll_to_end(const std::string& table);
    /// Lets a timer of the current page run out now.
    void expire(const std::string& timer);
    /// Stops a repeating timer of the current page, so that nothing happens behind the test's back.
    void hold(const std::string& timer);
    /// Lets that timer fire once.
    void fire(const std::string& timer);
    /// Drags one widget with the mouse, and lets go so far down another, from 0 to 1.
    void drag(const std::string& from, const std::string& to, double share);
    void close_window();

    [[nodiscard]] bool sees(const std::string& name) const;
    /// Whether some of it is really drawn, and neither squeezed to nothing nor scrolled away.
    [[nodiscard]] bool is_drawn(const std::string& name) const;
    [[nodiscard]] double type_size(const std::string& name) const;
    [[nodiscard]] bool is_window_open() const;
    [[nodiscard]] std::string focus() const;
    /// What a label, field or chart says; or a table, with "|" between cells and a line for each of its first rows.
    [[nodiscard]] std::string read(const std::string& name) const;
    [[nodiscard]] std::string cell(const std::string& table, int row, int column) const;
    /// The text of every label and field of the current page, hidden ones too.
    [[nodiscard]] std::string everything() const;
    [[nodiscard]] std::string settings() const;

    void wait_until(const std::function<bool()>& condition) const;
    void wait_for_work() const;

    /// Checks what holds for every screen: it fits 1280x720, and each control has a spoken name and takes the keyboard.
    /// If CIPHERTALLY_PICTURES names a folder, a picture goes there.
    void look(const std::string& screen) const;
    /// Of one widget, as a PNG file.
    void photograph(const std::string& name, const std::filesystem::path& file) const;

private:
    [[nodiscard]] QWidget* search(const std::string& name) const;
    [[nodiscard]] QTimer& timer_of_page(const std::string& name) const;
    [[nodiscard]] QWidget& find(const std::string& name) const;

    std::unique_ptr<QApplication> application_;
    std::unique_ptr<QSettings> settings_;
    std::unique_ptr<gui::Window> window_;
};

} // namespace ciphertally::testing
