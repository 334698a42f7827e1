#include "app/import/rolls/stray_rows.hpp"

#include "app/import/tables/headings.hpp"
#include "app/text/reasons/rolls.hpp"

#include <algorithm>

namespace ciphertally::input {
namespace {

constexpr std::string_view title_words =
    "voters members shareholders delegates names eligible election membership register roster updated exported printed";

} // namespace

bool StrayRows::is_unlike_name(std::string_view text) {
    text = text.substr(0, limits::name_bytes);
    const bool is_markup = text.find_first_of("={}") != std::string_view::npos || text.ends_with(':') ||
                           text.find(": ") != std::string_view::npos || text.find(" > ") != std::string_view::npos ||
                           is_among(text.substr(0, text.find(' ')), "- * # ## // --- •");
    if (is_markup || text.find(' ') == std::string_view::npos) {
        return is_markup;
    }
    // Names have capitals throughout or none, but for a few small words. A sentence has one, at its start.
    const std::vector<std::string_view> words = list_items(text, ' ');
    const auto small =
        std::ranges::count_if(words, [](std::string_view word) { return word[0] >= 'a' && word[0] <= 'z'; });
    const bool has_stop = std::string_view(".!?").find(text.back()) != std::string_view::npos;
    const bool ends_as_name = words.back()[0] < 'a' && (small < 2 || words.back().size() < 6); // Jr., Ltd.
    return (has_stop && words.size() > 2 && !ends_as_name) || small > 4 || words.size() > 9 ||
           std::ranges::any_of(words, [](std::string_view word) { return is_among(heading_key(word), title_words); });
}

void StrayRows::see(const Row& row) {
    const bool after_gap = rows_ > 0 && row.number > last_number_ + 1;
    gaps_ += after_gap ? 1 : 0;
    first_stands_apart_ = first_stands_apart_ || (rows_ == 1 && after_gap);
    last_number_ = row.number;
    ++rows_;
    if (row.filled() != 1) {
        return;
    }
    const std::string& text = *std::ranges::find_if_not(row.cells, &std::string::empty);
    if (is_unlike_name(text)) {
        add(row.number, text);
    } else if (rows_ == 1) {
        first_ = {row.number, {text}};
    }
}

void StrayRows::add(std::uint64_t number, std::string_view text) {
    constexpr std::size_t most_examples = 5;
    ++strays_;
    examples_.emplace(number, text);
    if (examples_.size() > most_examples) {
        examples_.erase(std::prev(examples_.end()));
    }
}

std::optional<Message> StrayRows::doubt() && {
    // An empty line sets a title apart, unless there is one after every name.
    if (first_stands_apart_ && !first_.cells.empty() && 2 * gaps_ <= rows_ && rows_ > 2) {
        add(first_.number, first_.cell(0));
    }
    Messages rows;
    rows.reserve(examples_.size() + 1);
    for (const auto& [number, text] : examples_) {
        rows.push_back(reason::row_and_text(number, text));
    }
    if (2 * strays_ > rows_) {
        return reason::no_list_of_names(rows);
    }
    if (strays_ > rows.size()) {
        rows.push_back(reason::further_rows(strays_ - rows.size()));
    }
    return rows.empty() ? std::nullopt : std::optional(reason::rows_unlike_names(rows));
}

} // namespace ciphertally::input
