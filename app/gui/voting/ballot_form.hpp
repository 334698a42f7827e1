#pragma once

#include "app/gui/voting/marking.hpp"

namespace ciphertally::gui {

/// The contests of one ballot style, each with its options in the order that `order_of` gives for its index.
[[nodiscard]] std::vector<Question> questions_of(const Definition& definition, std::size_t style,
                                                 const std::function<std::vector<std::size_t>(std::size_t)>& order_of);

/// A ballot to mark, one question at a time. It goes on only from an answer that keeps its contest's rule.
class BallotForm : public Stage {
public:
    /// `marks` has a place for each contest of the definition.
    BallotForm(std::vector<Question> questions, Marks marks);

    void turn_to(std::size_t question);
    /// For a voter who has seen them all: every question then leads straight to the review.
    void allow_review() { may_review_ = true; }

    // Set these before the first question. Any may stay empty.
    std::function<void(const Marks&)> on_review;
    Action on_leave;
    Action on_activity;

private:
    [[nodiscard]] QLayout* buttons();
    [[nodiscard]] std::optional<Message> objection_at(std::size_t question) const;
    void go_on();
    void review();

    std::vector<Question> questions_;
    Marks marks_;
    std::size_t current_ = 0;
    bool may_review_ = false;
    Notice* limit_ = nullptr;
};

} // namespace ciphertally::gui
