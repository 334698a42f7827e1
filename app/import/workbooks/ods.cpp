#include "app/import/workbooks/cell_text.hpp"
#include "app/import/workbooks/workbook.hpp"
#include "app/import/workbooks/workbook_limits.hpp"
#include "app/import/workbooks/xml_reader.hpp"
#include "app/input/refusal.hpp"

#include <algorithm>
#include <set>

// The cells of an OpenDocument spreadsheet.

namespace ciphertally::input {
namespace {

/// A count that can be added to others without wrapping. It is past every limit if the stated one is.
std::uint64_t repeats_of(const XmlNode& node, std::string_view key) {
    return std::clamp<std::uint64_t>(node.number(key, 1), 1, 1U << 30);
}

/// The paragraphs of a cell, without its comments and drawings.
std::string shown_text(XmlReader& xml, std::size_t cell_depth) {
    std::string text;
    bool in_paragraph = false;
    while (const XmlNode* node = xml.next(cell_depth)) {
        if (node->depth == cell_depth + 1) {
            in_paragraph = node->name == "p" || node->name == "h";
            extend_cell(text, in_paragraph && !text.empty() ? "\n" : "");
        } else if (in_paragraph && node->name == "s") {
            extend_cell(
                text,
                std::string(std::min<std::uint64_t>(repeats_of(*node, "c"), workbook_limits::cell_bytes + 1), ' '));
        } else if (in_paragraph) {
            extend_cell(text, node->name == "tab" ? "\t" : node->name == "line-break" ? "\n" : node->text);
        }
    }
    return text;
}

/// The stored number, with the zeros that the cell shows before it.
std::string number_as_shown(std::string_view stored, std::string shown) {
    const bool has_fraction = shown.find_first_of(".,%") != std::string::npos;
    std::erase_if(shown, [](char byte) { return byte < '0' || byte > '9'; });
    return !has_fraction && plain_number(stored, shown.size()) == shown ? shown : plain_number(stored);
}

std::string read_ods_cell(XmlReader& xml, const XmlNode& cell) {
    const std::string type(cell.attribute("value-type"));
    const bool is_number = type == "float" || type == "percentage" || type == "currency";
    const std::string stored(cell.attribute(is_number ? "value" : type + "-value"));
    const bool is_formula = !cell.attribute("formula").empty();
    const std::size_t depth = cell.depth;
    // An empty paragraph is how a formula stores an empty text.
    const bool is_bare = xml.is_at_end(depth);
    std::string shown = shown_text(xml, depth);
    if (is_formula && is_bare && stored.empty() && type != "string") {
        refuse(formula_has_no_value);
    }
    if (stored.empty() || (type == "time" && !shown.empty())) {
        return shown;
    }
    if (type == "boolean") {
        return stored == "true" ? "TRUE" : "FALSE";
    }
    return is_number ? number_as_shown(stored, std::move(shown)) : type == "date" ? plain_stamp(stored) : stored;
}

class Ods : public Workbook {
public:
    explicit Ods(ByteSource content) : xml_(std::move(content)) {
        std::string style;
        for (const XmlNode* node = xml_.next(); node == nullptr || node->name != "spreadsheet"; node = xml_.next()) {
            if (node == nullptr) {
                refuse(is_another_document);
            }
            if (node->name == "style") {
                style = bounded_name(node->attribute("name"));
            } else if (node->name == "table-properties" && node->attribute("display") == "false") {
                hidden_styles_.insert(style);
                check_limit(hidden_styles_.size(), workbook_limits::sheets, "sheets");
            }
        }
    }

    [[nodiscard]] std::string_view format() const override { return "ods"; }

    std::optional<SheetName> next_sheet() override {
        const XmlNode* node = xml_.find("table");
        while (node != nullptr && node->depth != sheet_depth) {
            node = xml_.find("table");
        }
        if (node == nullptr) {
            return std::nullopt;
        }
        check_limit(++sheets_, workbook_limits::sheets, "sheets");
        rows_ = 0;
        return SheetName{bounded_name(node->attribute("name")), hidden_styles_.contains(node->attribute("style-name"))};
    }

    std::optional<RowRun> next_rows() override {
        const XmlNode* node = xml_.find("table-row", sheet_depth);
        if (node == nullptr) {
            return std::nullopt;
        }
        const std::size_t depth = node->depth;
        RowRun run{rows_ + 1, repeats_of(*node, "number-rows-repeated")};
        rows_ += run.count;
        at_row(run.first, [&] {
            for (std::uint64_t column = 0; (node = xml_.next(depth)) != nullptr;) {
                if (node->name == "table-cell" || node->name == "covered-table-cell") {
                    const std::uint64_t repeats = repeats_of(*node, "number-columns-repeated");
                    run.put(column, read_ods_cell(xml_, *node), repeats);
                    column += repeats;
                }
            }
        });
        return run;
    }

private:
    static constexpr std::size_t sheet_depth = 4; ///< Inside the document, its body and the spreadsheet.

    XmlReader xml_;
    std::set<std::string, std::less<>> hidden_styles_;
    std::size_t sheets_ = 0;
    std::uint64_t rows_ = 0;
};

} // namespace

std::unique_ptr<Workbook> open_ods(const Package& package) {
    if (XmlReader(package.part("META-INF/manifest.xml")).find("encryption-data") != nullptr) {
        refuse(has_a_password);
    }
    ByteSource content = package.part("content.xml");
    return content ? std::make_unique<Ods>(std::move(content)) : nullptr;
}

} // namespace ciphertally::input
