#pragma once

#include "app/election/audit/report.hpp"
#include "app/gui/parts/controls.hpp"

namespace ciphertally::gui {

using ShowEntry = std::function<void(std::uint64_t entry, const QString& fault)>;

/// Every listed fault of a failed audit, by cause, with the way to each entry at fault.
[[nodiscard]] QWidget* faults_view(const AuditReport& report, const ShowEntry& show);

} // namespace ciphertally::gui
