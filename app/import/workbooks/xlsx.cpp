#include "app/import/workbooks/cell_text.hpp"
#include "app/import/workbooks/workbook.hpp"
#include "app/import/workbooks/workbook_limits.hpp"
#include "app/import/workbooks/xml_reader.hpp"
#include "app/input/numbers.hpp"
#include "app/input/refusal.hpp"

#include <algorithm>
#include <charconv>
#include <deque>
#include <map>
#include <utility>

// The cells of an Office Open XML workbook (ECMA-376).

namespace ciphertally::input {
namespace {

struct Relation {
    std::string id;
    std::string type;   ///< The last word of its address.
    std::string target; ///< From the package's root.
};

std::vector<Relation> relations_of(const Package& package, const std::filesystem::path& part) {
    const std::filesystem::path folder = part.parent_path();
    XmlReader xml(package.part((folder / "_rels" / (part.filename().string() + ".rels")).string()));
    std::vector<Relation> relations;
    while (const XmlNode* node = xml.find("Relationship")) {
        const std::string_view type = node->attribute("Type");
        relations.push_back({bounded_name(node->attribute("Id")), bounded_name(type.substr(type.rfind('/') + 1)),
                             (folder / bounded_name(node->attribute("Target"))).lexically_normal().relative_path()});
        check_limit(relations.size(), workbook_limits::parts, "parts in the workbook");
    }
    return relations;
}

std::string target_of(const std::vector<Relation>& relations, std::string_view type) {
    const auto found = std::ranges::find(relations, type, &Relation::type);
    return found == relations.end() ? "" : found->target;
}

/// By the number of a cell's style.
std::vector<NumberFormat> formats_in(XmlReader xml) {
    std::map<std::uint64_t, NumberFormat> by_id;
    for (const auto& [first, last] : {std::pair(14, 22), {27, 36}, {45, 47}, {50, 58}}) { // The built-in dates.
        for (int id = first; id <= last; ++id) {
            by_id[id].is_date = true;
        }
    }
    std::vector<NumberFormat> formats;
    std::string section;
    while (const XmlNode* node = xml.next()) {
        if (node->depth == 2) {
            section = node->name;
        } else if (section == "numFmts" && node->name == "numFmt") {
            by_id[node->number("numFmtId", 0)] = number_format(node->attribute("formatCode"));
        } else if (section == "cellXfs" && node->name == "xf") {
            formats.push_back(by_id[node->number("numFmtId", 0)]);
        }
        check_limit(std::max(formats.size(), by_id.size()), workbook_limits::styles, "styles of cells");
    }
    return formats;
}

/// Undoes escapes such as _x000D_, which stand for what XML cannot hold. Returns and zeros are dropped.
std::string unescaped(std::string_view text) {
    std::string plain;
    for (std::size_t at = 0; (at = text.find("_x00")) != std::string_view::npos && text.size() >= at + 7;) {
        unsigned code = 0;
        const char* end = std::from_chars(&text[at + 4], &text[at + 6], code, 16).ptr;
        const bool is_escape = end == &text[at + 6] && *end == '_' && code < 0x80;
        plain.append(text.substr(0, at))
            .append(is_escape && (code == 0 || code == '\r') ? 0 : 1, is_escape ? static_cast<char>(code) : '_');
        text.remove_prefix(at + (is_escape ? 7 : 1));
    }
    return plain.append(text);
}

/// The runs of a text in several fonts, without the readings that stand above East Asian names.
std::string rich_text(XmlReader& xml, std::size_t inside) {
    std::string text;
    while (const XmlNode* node = xml.next(inside)) {
        if (const bool is_run = node->name == "t"; is_run || node->name == "rPh") {
            const std::string run = xml.text(node->depth);
            extend_cell(text, is_run ? run : "");
        }
    }
    return unescaped(text);
}

/// The texts that cells name by number.
class SharedTexts {
public:
    void read(XmlReader xml) {
        while (const XmlNode* node = xml.find("si")) {
            const std::string text = rich_text(xml, node->depth);
            bytes_.insert(bytes_.end(), text.begin(), text.end());
            starts_.push_back(static_cast<std::uint32_t>(bytes_.size()));
            check_limit(bytes_.size() + sizeof(std::uint32_t) * starts_.size(), workbook_limits::shared_text_bytes,
                        "bytes in the workbook's texts");
        }
    }

    [[nodiscard]] std::string at(std::string_view number) const {
        const auto index = decimal_whole_number(number);
        if (!index || *index >= starts_.size() - 1) {
            refuse_damaged("a cell's text is missing");
        }
        return {bytes_.begin() + starts_[*index], bytes_.begin() + starts_[*index + 1]};
    }

private:
    std::deque<char> bytes_; // Unlike a string, it grows without a second copy.
    std::deque<std::uint32_t> starts_{0};
};

/// 0 for A7, and 27 for AB7.
std::uint64_t column_at(std::string_view reference) {
    std::uint64_t number = 0;
    for (const char letter : reference.substr(0, std::min<std::size_t>(reference.find_first_of("0123456789"), 8))) {
        number = 26 * number + (static_cast<unsigned char>(letter) & 31U);
    }
    return number - 1;
}

class Xlsx : public Workbook {
public:
    Xlsx(Package package, const std::string& main)
        : package_(std::move(package)), relations_(relations_of(package_, main)) {
        if (main.ends_with(".bin")) {
            refuse("this is a binary .xlsb workbook; save it as .xlsx, .ods or CSV");
        }
        XmlReader xml(package_.part(main));
        if (const XmlNode* root = xml.next(); root == nullptr || root->name != "workbook") {
            refuse(is_another_document);
        }
        while (const XmlNode* node = xml.next()) {
            note_setting(*node);
        }
        formats_ = formats_in(XmlReader(package_.part(target_of(relations_, "styles"))));
        texts_.read(XmlReader(package_.part(target_of(relations_, "sharedStrings"))));
    }

    [[nodiscard]] std::string_view format() const override { return "xlsx"; }

    std::optional<SheetName> next_sheet() override {
        if (sheets_opened_ == sheets_.size()) {
            return std::nullopt;
        }
        const auto& [name, id] = sheets_[sheets_opened_++];
        const auto relation = std::ranges::find(relations_, id, &Relation::id);
        ByteSource bytes = relation == relations_.end() ? nullptr : package_.part(relation->target);
        if (!bytes) {
            refuse_damaged("the sheet " + in_quotes(name.name) + " is missing");
        }
        sheet_.emplace(std::move(bytes));
        row_ = 0;
        return name;
    }

    std::optional<RowRun> next_rows() override {
        const XmlNode* node = sheet_->find("row");
        if (node == nullptr) {
            return std::nullopt;
        }
        const std::size_t depth = node->depth;
        RowRun run{node->number("r", row_ + 1), 1};
        if (run.first <= std::exchange(row_, run.first)) {
            refuse_damaged("its rows are out of order");
        }
        at_row(row_, [&] {
            for (std::uint64_t column = 0; (node = sheet_->find("c", depth)) != nullptr; ++column) {
                column = node->attribute("r").empty() ? column : column_at(node->attribute("r"));
                run.put(column, read_cell(*node));
            }
        });
        return run;
    }

private:
    void note_setting(const XmlNode& node) {
        const auto is_on = [&](const char* key) { return node.attribute(key) == "1" || node.attribute(key) == "true"; };
        counts_from_1904_ = counts_from_1904_ || (node.name == "workbookPr" && is_on("date1904"));
        awaits_calculation_ = awaits_calculation_ || (node.name == "calcPr" && is_on("fullCalcOnLoad"));
        if (node.name == "sheet") {
            sheets_.emplace_back(
                SheetName{bounded_name(node.attribute("name")), node.attribute("state").ends_with("idden")},
                bounded_name(node.attribute("id")));
            check_limit(sheets_.size(), workbook_limits::sheets, "sheets");
        }
    }

    std::string read_cell(const XmlNode& cell) {
        const std::string type(cell.attribute("t"));
        const std::uint64_t style = cell.number("s", 0);
        const std::size_t depth = cell.depth;
        std::string value;
        bool is_formula = false;
        while (const XmlNode* node = sheet_->next(depth)) {
            is_formula = is_formula || node->name == "f";
            if (node->name == "v" || node->name == "is") {
                value = node->name == "v" ? unescaped(sheet_->text(node->depth)) : rich_text(*sheet_, node->depth);
            }
        }
        // A program that cannot calculate stores nothing, or stores 0 and asks the next one to calculate.
        if (is_formula && type != "str" && (value.empty() || (awaits_calculation_ && type != "b" && value == "0"))) {
            refuse(formula_has_no_value);
        }
        return value.empty() ? value : as_text(value, type, style < formats_.size() ? formats_[style] : NumberFormat());
    }

    [[nodiscard]] std::string as_text(const std::string& value, std::string_view type, NumberFormat format) const {
        if (type.empty() || type == "n") {
            return format.is_date ? plain_date(trimmed(value), counts_from_1904_)
                                  : plain_number(trimmed(value), format.least_digits);
        }
        if (type == "b") {
            return value == "0" || value == "false" ? "FALSE" : "TRUE";
        }
        return type == "s" ? texts_.at(value) : type == "d" ? plain_stamp(value) : value;
    }

    Package package_;
    std::vector<Relation> relations_;
    std::vector<std::pair<SheetName, std::string>> sheets_; ///< Each with the id of its relation.
    std::vector<NumberFormat> formats_;
    SharedTexts texts_;
    bool counts_from_1904_ = false;
    bool awaits_calculation_ = false;

    std::size_t sheets_opened_ = 0;
    std::optional<XmlReader> sheet_;
    std::uint64_t row_ = 0;
};

} // namespace

std::unique_ptr<Workbook> open_xlsx(const Package& package) {
    const std::string main = target_of(relations_of(package, ""), "officeDocument");
    if (main.empty()) {
        return nullptr;
    }
    return std::make_unique<Xlsx>(package, main);
}

} // namespace ciphertally::input
