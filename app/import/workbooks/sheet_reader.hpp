#pragma once

#include "app/import/workbooks/workbook.hpp"
#include "app/input/user_file.hpp"

#include <deque>

namespace ciphertally::input {

/// Whether the file is a zip archive, as workbooks are. SheetReader refuses any other archive with the way out.
[[nodiscard]] bool is_workbook(const std::filesystem::path& file);

/// The sheets that are not empty, in their order.
[[nodiscard]] std::vector<SheetName> filled_sheets(const WatchedFile& file);

/// Streams the rows that are not empty of one sheet: the one chosen, or else the first visible one with any.
class SheetReader {
public:
    SheetReader(const UserFile& file, Progress& progress);

    /// "xlsx" or "ods".
    [[nodiscard]] std::string_view format() const { return book_->format(); }
    [[nodiscard]] const std::string& sheet() const { return sheet_; }

    /// Gives the row's number, and as many cells as the widest of the first rows and those so far. False after the
    /// last.
    bool next(std::uint64_t& number, std::vector<std::string>& cells);

private:
    bool read_run();
    void look_ahead();

    Package package_;
    std::unique_ptr<Workbook> book_;
    std::string sheet_;
    std::deque<RowRun> runs_; ///< Read, and not yet given.
    std::uint64_t bytes_ = 0;
    std::size_t width_ = 0;
};

} // namespace ciphertally::input
