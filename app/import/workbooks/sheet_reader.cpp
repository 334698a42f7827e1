#include "app/import/workbooks/sheet_reader.hpp"

#include "app/import/workbooks/workbook_limits.hpp"
#include "app/input/numbers.hpp"
#include "app/input/other_kinds.hpp"
#include "app/input/refusal.hpp"
#include "app/text/words.hpp"

#include <algorithm>
#include <array>

namespace ciphertally::input {
namespace {

std::unique_ptr<Workbook> open_workbook(const Package& package) {
    for (const auto open : {open_xlsx, open_ods}) {
        if (auto book = open(package)) {
            return book;
        }
    }
    refuse(package.part("Index/Document.iwa") ? "this is an Apple Numbers file; export it as .xlsx or CSV"
                                              : is_an_archive);
}

std::size_t find_sheet(const Package& package, const std::string& choice) {
    const auto book = open_workbook(package);
    std::vector<std::string> names;
    while (const auto sheet = book->next_sheet()) {
        if (folded_name(sheet->name) == folded_name(choice)) {
            return names.size();
        }
        names.push_back(in_quotes(sheet->name));
    }
    const std::uint64_t number = decimal_whole_number(choice).value_or(0);
    if (number == 0 || number > names.size()) {
        refuse("there is no sheet " + in_quotes(choice) + "; the workbook has " + listed(names));
    }
    return number - 1;
}

std::optional<RowRun> filled_rows(Workbook& book) {
    std::optional<RowRun> run = book.next_rows();
    while (run && run->cells.empty()) {
        run = book.next_rows();
    }
    return run;
}

/// A fault in a sheet is told only to whoever chooses it.
bool may_hold_rows(Workbook& book) {
    try {
        return filled_rows(book).has_value();
    } catch (const Error& error) {
        if (error.code() != ErrorCode::invalid_input) {
            throw;
        }
        return true;
    }
}

} // namespace

bool is_workbook(const std::filesystem::path& file) {
    std::array<char, 4> start{};
    return std::string_view(start.data(), bytes_of_file(file)(start)) == "PK\x03\x04";
}

std::vector<SheetName> filled_sheets(const WatchedFile& file) {
    const auto book = open_workbook({file.path, file.progress});
    std::vector<SheetName> sheets;
    while (auto sheet = book->next_sheet()) {
        if (may_hold_rows(*book)) {
            sheets.push_back(std::move(*sheet));
        }
    }
    return sheets;
}

SheetReader::SheetReader(const UserFile& file, Progress& progress) : package_(file.path, progress) {
    const std::optional<std::size_t> chosen =
        file.sheet.empty() ? std::nullopt : std::optional(find_sheet({file.path, progress}, file.sheet));
    book_ = open_workbook(package_);
    for (std::size_t index = 0; const auto sheet = book_->next_sheet(); ++index) {
        sheet_ = sheet->name;
        if ((chosen ? index == *chosen : !sheet->hidden) && read_run()) {
            look_ahead();
            return;
        }
    }
    refuse(chosen ? "the sheet " + in_quotes(file.sheet) + " is empty" : "every visible sheet is empty");
}

bool SheetReader::next(std::uint64_t& number, std::vector<std::string>& cells) {
    if (runs_.empty() && !read_run()) {
        return false;
    }
    RowRun& run = runs_.front();
    number = run.first++;
    cells = run.cells;
    cells.resize(width_);
    if (--run.count == 0) {
        runs_.pop_front();
    }
    return true;
}

/// A sheet stores no empty cells at a row's end, so only the rows below show a last column that has no heading.
void SheetReader::look_ahead() {
    constexpr std::size_t most_runs = 1'000;
    constexpr std::size_t most_bytes = 1U << 20;
    for (bool more = true; more && runs_.size() < most_runs && bytes_ < most_bytes;) {
        more = read_run();
    }
}

bool SheetReader::read_run() {
    std::optional<RowRun> run = filled_rows(*book_);
    if (!run) {
        return false;
    }
    width_ = std::max(width_, run->cells.size());
    // Repeats and shared texts are paid for before any is spelled out.
    at_row(run->first, [&] {
        check_limit(run->first - 1 + run->count, workbook_limits::rows, "rows in the sheet");
        package_.check_unpacked(bytes_ += run->count * (run->bytes + width_));
    });
    runs_.push_back(std::move(*run));
    return true;
}

} // namespace ciphertally::input
