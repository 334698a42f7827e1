#pragma once

#include "app/import/workbooks/package.hpp"

#include <memory>
#include <optional>
#include <vector>

namespace ciphertally::input {

struct SheetName {
    std::string name;
    bool hidden = false;
};

/// Equal rows that follow one another.
struct RowRun {
    std::uint64_t first = 0; ///< From 1.
    std::uint64_t count = 0;
    std::vector<std::string> cells; ///< Trimmed, and up to the last that is not empty.
    std::size_t bytes = 0;          ///< About what the cells take.

    /// Gives the text to `repeats` cells from that column on. Empty cells cost nothing, however many they are.
    void put(std::uint64_t column, std::string_view text, std::uint64_t repeats = 1);
};

/// One pass over a workbook, in either format.
class Workbook {
public:
    virtual ~Workbook() = default;

    [[nodiscard]] virtual std::string_view format() const = 0;
    /// Moves to the start of the next sheet, if there is one.
    [[nodiscard]] virtual std::optional<SheetName> next_sheet() = 0;
    /// The sheet's next rows, which may be empty.
    [[nodiscard]] virtual std::optional<RowRun> next_rows() = 0;
};

/// Each gives null for a package of another kind.
[[nodiscard]] std::unique_ptr<Workbook> open_xlsx(const Package& package);
[[nodiscard]] std::unique_ptr<Workbook> open_ods(const Package& package);

inline constexpr auto is_another_document =
    "this is an office document, but not a workbook; copy its table into a spreadsheet";
inline constexpr auto formula_has_no_value =
    "a formula has no stored value; open the workbook in a spreadsheet and save it again";

} // namespace ciphertally::input
