#include "app/import/workbooks/workbook.hpp"

#include "app/input/refusal.hpp"

#include <algorithm>

namespace ciphertally::input {

void RowRun::put(std::uint64_t column, std::string_view text, std::uint64_t repeats) {
    text = trimmed(text);
    if (text.empty()) {
        return;
    }
    if (column < cells.size()) {
        refuse_damaged("its cells are out of order");
    }
    check_limit(std::max(column, repeats), limits::columns, "columns");
    check_limit(column + repeats, limits::columns, "columns");
    bytes += (column + repeats - cells.size()) * sizeof(void*) + repeats * text.size();
    check_limit(bytes, limits::line_bytes, "bytes in the row");
    cells.resize(column);
    cells.resize(column + repeats, std::string(text));
}

} // namespace ciphertally::input
