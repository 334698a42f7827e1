#include "app/import/rolls/stray_rows.hpp"

#include "app/import/tables/clues.hpp"
#include "app/input/numbers.hpp"
#include "app/text/reasons/rolls.hpp"

#include <algorithm>

namespace ciphertally::input {
namespace {

constexpr std::size_t most_examples = 5;
constexpr std::string_view title_words =
    "voters members shareholders delegates names eligible election membership register roster updated exported printed "
    "liste électeurs mitglieder wählerverzeichnis";

} // namespace

bool StrayRows::is_unlike_name(std::string_view text) {
    text = text.substr(0, limits::name_bytes);
    if (is_markup(text) || text.find('=') != std::string_view::npos || text.find(" > ") != std::string_view::npos) {
        return true;
    }
    if (text.find(' ') == std::string_view::npos) {
        return false;
    }
    // Names have capitals throughout or none, but for a few small words. A sentence has one, at its start.
    const std::vector<std::string_view> words = list_items(text, ' ');
    const auto small =
        std::ranges::count_if(words, [](std::string_view word) { return word[0] >= 'a' && word[0] <= 'z'; });
    const bool has_stop = std::string_view(".!?").find(text.back()) != std::string_view::npos;
    const bool ends_as_name = words.back()[0] < 'a' && (small < 2 || words.back().size() < 6); // Jr., Ltd.
    return (has_stop && words.size() > 2 && !ends_as_name) || small > 4 || words.size() > 9 ||
           std::ranges::count(text, ',') > 2 || (text[0] > '9' && std::ranges::count_if(words, looks_numeric) > 1) ||
           has_word(text, title_words);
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
    single_words_ += text.find(' ') == std::string::npos ? 1 : 0;
    if (is_unlike_name(text)) {
        if (++strays_ <= most_examples) {
            examples_.push_back(reason::row_and_text(row.number, text));
        }
    } else if (rows_ == 1) {
        first_ = {row.number, {text}};
    }
}

std::optional<Message> StrayRows::doubt() && {
    // An empty line sets a title apart, unless there is one after every name. So does being the only single word.
    const bool is_lone_word = single_words_ == 1 && first_.cell(0).find(' ') == std::string_view::npos;
    if (((first_stands_apart_ && 2 * gaps_ <= rows_) || (is_lone_word && first_.number == 1)) &&
        !first_.cells.empty() && rows_ > 2) {
        ++strays_;
        examples_.insert(examples_.begin(), reason::row_and_text(first_.number, first_.cell(0)));
    }
    if (2 * strays_ > rows_) {
        return reason::no_list_of_names(examples_);
    }
    if (strays_ > examples_.size()) {
        examples_.push_back(reason::further_rows(strays_ - examples_.size()));
    }
    return examples_.empty() ? std::nullopt : std::optional(reason::rows_unlike_names(examples_));
}

} // namespace ciphertally::input
