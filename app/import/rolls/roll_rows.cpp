#include "app/import/rolls/roll_rows.hpp"

#include "app/import/tables/clues.hpp"
#include "app/import/tables/headings.hpp"

#include <algorithm>
#include <map>

namespace ciphertally::input {

void RollRows::scan(const std::function<bool(const Row&)>& action) {
    TableReader table(WatchedFile{file_, progress_}, mapping_.separator);
    for (Row row; table.next(row);) {
        if (row.number == mapping_.header_row) {
            header_ = row.cells;
        } else if (row.number > mapping_.header_row && !is_rule(row) && !action(row)) {
            return;
        }
    }
}

std::string RepeatFinder::key_of(const Row& row) const {
    return folded_name(visible_text(value_of_(row)));
}

void RepeatFinder::see(const Row& row) {
    if (const std::string key = key_of(row); !key.empty()) {
        hashes_.push_back(std::hash<std::string>{}(key));
    }
}

/// Compares the values behind equal hashes, a bounded number of hashes for each pass over the file.
std::vector<RepeatFinder::Repeat> RepeatFinder::find(RollRows& rows, std::size_t most) && {
    constexpr std::size_t suspects_per_pass = 100'000;
    std::ranges::sort(hashes_);
    std::vector<Repeat> repeats;
    for (auto next = hashes_.begin(); repeats.size() < most;) {
        std::vector<std::size_t> suspects;
        while (suspects.size() < suspects_per_pass &&
               (next = std::adjacent_find(next, hashes_.end())) != hashes_.end()) {
            suspects.push_back(*next);
            next = std::upper_bound(next, hashes_.end(), *next);
        }
        if (suspects.empty()) {
            break;
        }
        std::map<std::string, std::uint64_t> first_rows;
        rows.scan([&](const Row& row) {
            const std::string key = key_of(row);
            if (std::ranges::binary_search(suspects, std::hash<std::string>{}(key))) {
                if (const auto [first, is_new] = first_rows.emplace(key, row.number); !is_new) {
                    repeats.push_back({first->second, row.number, value_of_(row)});
                }
            }
            return repeats.size() < most;
        });
    }
    return repeats;
}

} // namespace ciphertally::input
