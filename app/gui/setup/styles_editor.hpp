#pragma once

#include "app/gui/setup/fields.hpp"
#include "app/model/definition.hpp"

namespace ciphertally::gui {

/// Which contests each kind of voter gets. It is told what becomes of the contests, and keeps the styles in step.
class StylesEditor : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(StylesEditor)

public:
    StylesEditor();

    void load(std::vector<Style> styles);
    void name_contests(const QStringList& names);
    void swap_contests(std::size_t first, std::size_t second);
    void remove_contest(std::size_t removed);

    [[nodiscard]] const std::vector<Style>& styles() const { return styles_; }
    /// Null while there are no styles.
    [[nodiscard]] const Style* current() const;

    Action on_change;
    Action on_turn; ///< To another style.

private:
    void list_styles(int current);
    void show_style();
    void read_style();

    std::vector<Style> styles_;
    QStringList contest_names_;
    bool is_filling_ = false; ///< While the fields are set from the styles, their signals mean nothing.

    QListWidget* list_;
    QLineEdit* name_;
    QListWidget* contests_;
};

} // namespace ciphertally::gui
