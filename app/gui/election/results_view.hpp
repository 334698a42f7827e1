#pragma once

#include "app/gui/parts/page.hpp"
#include "app/model/results.hpp"

namespace ciphertally::gui {

/// A chart and a table for each contest, and the exports. `plain_totals`, if any, stand beside the decrypted ones.
[[nodiscard]] QWidget* results_view(Page& page, Results results, const Path& election_or_record,
                                    std::vector<std::uint64_t> plain_totals = {});

/// Asks where, and writes the election's public record there.
void export_record_from(Page& page, const Path& election, const std::string& title);

} // namespace ciphertally::gui
