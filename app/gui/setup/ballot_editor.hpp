#pragma once

#include "app/gui/parts/page.hpp"
#include "app/gui/setup/contest_editor.hpp"
#include "app/gui/setup/details_editor.hpp"
#include "app/gui/setup/styles_editor.hpp"

namespace ciphertally::gui {

/// Edits a definition: its contests, details and ballot styles, beside that part as voters will see it.
class BallotEditor : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(BallotEditor)

public:
    explicit BallotEditor(Page& page);

    void load(const Definition& definition);
    /// Throws for one that no election can have.
    [[nodiscard]] Definition definition() const;
    /// The same, but it first turns to the contest or the details at fault.
    Definition checked();
    [[nodiscard]] bool is_edited() const { return is_edited_; }

    void turn_to_contest(std::size_t index);
    /// One more tab, for a page that edits more than the definition.
    void add_part(const QString& caption, QWidget* part);
    /// Opens the whole ballot in a dialog, or says why it cannot.
    [[nodiscard]] QPushButton* preview_button();

    Action on_change;

private:
    enum Part { contests_part, details_part, styles_part };

    QWidget* contests_tab();
    QLayout* file_links();
    void list_contests(std::size_t current);
    [[nodiscard]] std::size_t current_contest() const;
    void move_contest(int by);
    void remove_contest();
    void note_edit();
    void show_sample();
    [[nodiscard]] QLayout* sample() const;

    Page& page_;
    std::vector<ContestDraft> drafts_;
    std::string title_text_;
    bool is_edited_ = false;

    QLineEdit* title_;
    QCheckBox* revote_;
    QTabWidget* parts_;
    QListWidget* contests_;
    ContestEditor* contest_;
    DetailsEditor* details_;
    StylesEditor* styles_;
    Stage* sample_;
    QTimer* pause_;
};

} // namespace ciphertally::gui
