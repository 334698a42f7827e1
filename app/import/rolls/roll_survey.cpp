#include "app/import/rolls/roll_columns.hpp"
#include "app/import/rolls/roll_rows.hpp"
#include "app/import/rolls/stray_rows.hpp"
#include "app/import/rolls/weights.hpp"
#include "app/import/tables/headings.hpp"
#include "app/input/numbers.hpp"
#include "app/text/reasons/rolls.hpp"

#include <algorithm>

namespace ciphertally::input {
namespace {

constexpr std::size_t most_unused_columns = 5;

/// The number in "EUR 300", "72 m²" or "125/1000".
std::string without_unit(std::string text) {
    if (text.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ") == 3 && text[3] == ' ') {
        text.erase(0, 4);
    } else if (const std::size_t space = text.rfind(' '); space != std::string::npos && text[space + 1] > '9') {
        text.erase(space);
    }
    if (std::ranges::count(text, '/') == 1) {
        std::erase(text, '/');
    }
    return text;
}

/// Whether a column holds amounts that differ, and not codes such as 0042 or +44 20 7946 0000.
class Amounts {
public:
    void see(std::string_view cell) {
        std::string text = without_unit(visible_text(cell.substr(0, 40)));
        std::erase_if(text, [](unsigned char byte) {
            return byte >= 0x80 || byte == ' ' || byte == '\'' || byte == '%' || byte == '$';
        });
        const bool is_code =
            text.starts_with('+') || (text.size() > 1 && text[0] == '0' && text[1] >= '0') || text.size() > 20;
        const bool is_amount = looks_numeric(text) && !is_code;
        lead_ += is_amount ? 1 : cell.empty() ? 0 : -1;
        differ_ = differ_ || (first_ && *first_ != text);
        first_ = first_.value_or(text);
    }

    [[nodiscard]] bool could_be_weights() const { return lead_ > 0 && differ_; }

private:
    std::int64_t lead_ = 0; ///< Of amounts over other values.
    std::optional<std::string> first_;
    bool differ_ = false;
};

/// The first in any cell, also of "Ada <ada@example.org>". Or else the login, where that is the id.
std::string address_in(const Row& row, std::optional<std::size_t> login) {
    for (const std::string& cell : row.cells) {
        if (const std::size_t at = cell.find('@'); at != std::string::npos && at > 0 && cell[at - 1] != ' ') {
            const std::size_t start = cell.find_last_of(" <(", at) + 1;
            return cell.substr(start, cell.find_first_of(" >),;", at) - start);
        }
    }
    return std::string(login ? row.cell(*login) : "");
}

} // namespace

bool survey_roll(RollPreview& preview, const WatchedFile& file, std::span<const std::size_t> possible_weights) {
    Reading& reading = preview.reading;
    RollMapping& mapping = preview.mapping;
    const auto id_heading = heading_of(mapping.id ? reading.columns[*mapping.id].heading : "");
    const auto login = id_heading && id_heading->field == Field::email ? mapping.id : std::nullopt;
    RepeatFinder addresses([&](const Row& row) { return address_in(row, login); });
    ScaleFinder scale(!reading.sheet.empty());
    StrayRows strays;
    std::vector<Amounts> amounts(possible_weights.size());

    RollRows rows(file.path, mapping, file.progress);
    std::uint64_t count = 0;
    rows.scan([&](const Row& row) {
        addresses.see(row);
        strays.see(row);
        scale.see(mapping.weight ? row.cell(*mapping.weight) : "");
        for (std::size_t i = 0; i < amounts.size(); ++i) {
            amounts[i].see(row.cell(possible_weights[i]));
        }
        return ++count <= limits::voters;
    });

    if (auto doubt = std::move(strays).doubt()) {
        reading.doubts.push_back({std::move(*doubt)});
    }
    mapping.scale = scale.scale();
    if (const std::uint64_t factor = factor_of(mapping.scale); factor > 1) {
        reading.doubts.push_back({reason::weights_scaled(factor, scale.example(), factor)});
    }
    for (std::size_t i = 0, shown = 0; i < amounts.size() && shown < most_unused_columns; ++i) {
        if (amounts[i].could_be_weights()) {
            const std::size_t column = possible_weights[i];
            reading.doubts.push_back(
                {reason::unused_numbers(column_title(reading, column)), {role_for(reading, column, Role::weight)}});
            ++shown;
        }
    }
    const auto shared = std::move(addresses).find(rows, RollReport::most_errors);
    if (!shared.empty()) {
        const Argument others = shared.size() > 1 ? Argument(reason::further_addresses(shared.size() - 1)) : "";
        reading.doubts.push_back({reason::shared_address(shared[0].first_row, shared[0].row, shared[0].value, others)});
    }
    return !shared.empty();
}

} // namespace ciphertally::input
