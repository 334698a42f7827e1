#pragma once

#include "app/gui/parts/page.hpp"
#include "app/model/definition.hpp"

class QCheckBox;
class QListWidget;
class QPlainTextEdit;

namespace ciphertally::gui {

/// Edits a definition: its contests and ballot styles, beside the ballot as voters will see it.
class BallotEditor : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(BallotEditor)

public:
    explicit BallotEditor(Page& page);

    void load(Definition definition);
    /// Throws for one that no election can have.
    [[nodiscard]] Definition definition() const;
    [[nodiscard]] bool is_edited() const { return is_edited_; }

private:
    QWidget* contests_tab();
    QWidget* styles_tab();
    void list_contests(int current);
    void show_contest();
    void read_contest();
    void move_contest(int by);
    void remove_contest();
    void list_styles(int current);
    void show_style();
    void read_style();
    void note_edit();
    void show_preview();

    Definition draft_;
    bool is_edited_ = false;
    bool is_filling_ = false; ///< While the fields are set from the draft, their signals mean nothing.

    QLineEdit* title_;
    QCheckBox* revote_;
    QListWidget* contests_;
    QLineEdit* name_;
    QPlainTextEdit* options_;
    QSpinBox* min_;
    QSpinBox* max_;
    QSpinBox* mark_;
    QSpinBox* seats_;
    QCheckBox* blank_;
    QListWidget* styles_;
    QLineEdit* style_name_;
    QListWidget* style_contests_;
    Stage* preview_;
    QTimer* pause_;
};

} // namespace ciphertally::gui
