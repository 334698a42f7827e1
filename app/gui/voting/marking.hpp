#pragma once

#include "app/gui/parts/controls.hpp"
#include "app/model/method.hpp"

namespace ciphertally::gui {

/// A contest as it is put to one voter.
struct Question {
    Contest contest;
    std::size_t index = 0;          ///< Of the contest in its definition.
    std::vector<std::size_t> order; ///< Of its options on the screen.

    /// The object name of an option's control.
    [[nodiscard]] QString name_of(std::size_t option, const QString& part = {}) const;
    /// An option's name, with its description below and its cost beside it.
    [[nodiscard]] QLayout* caption_of(std::size_t option) const;
};

using Answer = std::vector<std::uint32_t>;

/// Called after each change, with the marks, and with why the change was cut short if it was.
using OnAnswer = std::function<void(const Answer& marks, const QString& refusal)>;

// Each takes a mark for every option, and hands the focus on to its first control.

/// Ticks, points or scores. It never lets a contest get more than its maximum.
[[nodiscard]] QWidget* option_list(const Question& question, const Answer& start, const OnAnswer& on_answer);
/// Ranks, by dragging or by keyboard.
[[nodiscard]] QWidget* ranking_list(const Question& question, const Answer& start, const OnAnswer& on_answer);
/// The contest's name, description and rule, above whichever of the two it needs.
[[nodiscard]] QWidget* question_card(const Question& question, Answer start, const OnAnswer& on_answer);

} // namespace ciphertally::gui
