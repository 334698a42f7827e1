#pragma once

#include "app/gui/parts/page.hpp"
#include "app/model/results.hpp"

namespace ciphertally::gui {

/// Each contest's decision and figures, and the exports. `plain_totals`, if any, stand beside the decrypted ones.
[[nodiscard]] QWidget* results_view(Page& page, Results results, const Path& election_or_record,
                                    std::vector<std::uint64_t> plain_totals = {});

} // namespace ciphertally::gui
