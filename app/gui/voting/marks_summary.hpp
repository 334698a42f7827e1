#pragma once

#include "app/gui/parts/controls.hpp"
#include "app/model/definition.hpp"

namespace ciphertally::gui {

/// What a ballot says, contest by contest, for its voter to read. With `change`, each has a link that calls it with the
/// question's place on this ballot.
[[nodiscard]] QWidget* marks_summary(const Definition& definition, std::size_t style, const Marks& marks,
                                     const std::function<void(std::size_t)>& change = {});

/// Names the questions that are left blank; empty if there are none.
[[nodiscard]] QString unanswered_warning(const Definition& definition, std::size_t style, const Marks& marks);

} // namespace ciphertally::gui
