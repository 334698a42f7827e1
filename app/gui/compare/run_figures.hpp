#pragma once

#include "app/compare/run.hpp"
#include "app/gui/charts/charts.hpp"
#include "app/gui/parts/table.hpp"

// A comparison's measurements, as bars, curves and rows.

namespace ciphertally::gui {

enum class Against { security, message_bits };

/// The throughput of one operation, by level and then quickest first.
[[nodiscard]] std::vector<Bar> bars_of(const Run& run, Operation operation);

/// Empty unless some scheme was measured at two values of `against`.
[[nodiscard]] std::vector<Curve> curves_of(const Run& run, Operation operation, Against against);

void fill_with_measurements(Table& table, const Run& run);

[[nodiscard]] Cell standing_cell(const Standing& standing);

} // namespace ciphertally::gui
