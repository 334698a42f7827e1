#pragma once

#include "app/lab/count/count_walk.hpp"

// The five screens of "How was this counted?".

class QLayout;
class QWidget;

namespace ciphertally::gui {

/// `another` is the button that asks for another made-up vote.
[[nodiscard]] QLayout* packing_step(const lab::CountWalk& walk, const lab::Twins& twins, QWidget* another);
[[nodiscard]] QLayout* encryption_step(const lab::CountWalk& walk, const lab::Twins& twins, QWidget* another);
[[nodiscard]] QLayout* product_step(const lab::CountWalk& walk, const lab::RunningProduct& running);
[[nodiscard]] QLayout* decryption_step(const lab::CountWalk& walk);
[[nodiscard]] QLayout* digits_step(const lab::CountWalk& walk);

} // namespace ciphertally::gui
