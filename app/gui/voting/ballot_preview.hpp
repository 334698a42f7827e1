#pragma once

#include "app/model/definition.hpp"

class QWidget;

namespace ciphertally::gui {

/// Opens a dialog with the ballot as voters will see it, in each style. Nothing that is marked there is kept.
void show_ballot_preview(QWidget& parent, const Definition& definition);

} // namespace ciphertally::gui
