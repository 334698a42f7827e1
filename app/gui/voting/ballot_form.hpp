#pragma once

#include "app/gui/parts/controls.hpp"
#include "app/model/method.hpp"

class QCheckBox;

namespace ciphertally::gui {

/// The contests of one ballot style, to be marked. It never lets a contest get more than its maximum.
class BallotForm : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(BallotForm)

public:
    BallotForm(Definition definition, std::size_t style, Marks start = {});

    [[nodiscard]] const Marks& marks() const { return marks_; }

    /// Throws for the first contest whose marks break its rules, and gives that contest the focus.
    void require_complete();
    void focus_first();

    /// Called after each change, with why it was taken back, or with nothing if it stands.
    std::function<void(const QString& refusal)> on_change;

private:
    struct Section {
        std::size_t contest = 0;
        MarkingForm form;
        QLabel* count = nullptr;
        std::vector<QCheckBox*> boxes; ///< One for each option, where marks are ticks.
        std::vector<QSpinBox*> points; ///< One for each option, where they are points.

        [[nodiscard]] QWidget* first() const;
    };

    QWidget* section_card(std::size_t index);
    void take_mark(std::size_t index, std::size_t option, std::uint32_t mark);
    void show_marks(const Section& section);

    Definition definition_;
    Marks marks_;
    std::vector<Section> sections_;
};

/// What a ballot says, contest by contest, for its voter to read.
[[nodiscard]] QWidget* marks_summary(const Definition& definition, std::size_t style, const Marks& marks);

} // namespace ciphertally::gui
