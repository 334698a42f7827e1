#pragma once

#include "app/gui/reading/reading_view.hpp"
#include "app/import/rolls/roll_file.hpp"
#include "app/model/electorate.hpp"

class QRadioButton;

namespace ciphertally::gui {

class Table;

struct GivenRoll {
    Roll roll;
    RollSheet sheet;
};

/// Who may vote: a count, or a roll from a table whose columns the user can correct.
class VotersEditor : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(VotersEditor)

public:
    explicit VotersEditor(Page& page);

    /// A roll is checked again if the styles have changed.
    void set_definition(const Definition& definition);

    void open(const Path& roll);

    /// Throws while there is no sound roll.
    [[nodiscard]] std::vector<Electorate> electorate() const;
    /// Of all styles; nothing while there is no sound roll.
    [[nodiscard]] std::optional<Electorate> total() const;
    /// That a column has made the votes unequal, if one has.
    [[nodiscard]] Messages cautions() const;
    /// Gives each voter one vote, and checks the roll again.
    void drop_weights();
    /// Gives the roll when it is called, on any thread.
    [[nodiscard]] std::function<std::shared_ptr<const GivenRoll>()> roll_source() const;

    Action on_change;

private:
    [[nodiscard]] ReadingView::Reader prepare_reader();
    void show_verdict(const RollPreview& preview, const RollReport& report);

    Definition definition_;
    Messages cautions_;
    std::shared_ptr<const GivenRoll> roll_;
    std::vector<Electorate> by_style_;

    QRadioButton* by_count_;
    QRadioButton* by_roll_;
    QSpinBox* count_;
    FileField* file_;
    QWidget* details_;
    ReadingView* reading_;
    Notice* verdict_;
    Table* errors_;
};

} // namespace ciphertally::gui
