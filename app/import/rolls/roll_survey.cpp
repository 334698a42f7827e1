#include "app/import/rolls/roll_survey.hpp"

#include "app/import/rolls/roll_header.hpp"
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

/// Whether a column holds amounts that differ, and not codes such as 0042 or +44 20 7946 0000.
class Amounts {
public:
    void see(std::string_view cell) {
        std::string text = visible_text(cell.substr(0, 40));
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

/// The first column that is headed as addresses, or whose first value looks like one.
std::optional<std::size_t> address_column(const Reading& reading) {
    for (std::size_t i = 0; i < reading.columns.size(); ++i) {
        const auto heading = heading_of(reading.columns[i].heading);
        if ((heading && heading->field == Field::email) ||
            (!reading.rows.empty() && reading.rows[0].cells[i].find('@') != std::string::npos)) {
            return i;
        }
    }
    return std::nullopt;
}

void note_scale(RollPreview& preview, const ScaleFinder& finder) {
    const WeightScale& scale = preview.mapping.scale = finder.scale();
    if (scale.decimals > 0) {
        const std::uint64_t factor = factor_of(scale);
        preview.reading.doubts.push_back({reason::weights_scaled(factor, finder.example(), factor)});
    }
}

} // namespace

bool survey_roll(RollPreview& preview, const WatchedFile& file, std::span<const std::size_t> possible_weights) {
    Reading& reading = preview.reading;
    RollMapping& mapping = preview.mapping;
    const std::optional<std::size_t> address = address_column(reading);
    RepeatFinder addresses([&](const Row& row) { return std::string(address ? row.cell(*address) : ""); });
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
    note_scale(preview, scale);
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
