#include "app/gui/voting/ranks.hpp"

#include <algorithm>
#include <set>

namespace ciphertally::gui {

std::uint32_t Ranks::last() const {
    return std::ranges::max(marks_);
}

bool Ranks::is_tied(std::size_t option) const {
    return of(option) > 0 && std::ranges::count(marks_, of(option)) > 1;
}

void Ranks::place(std::size_t option, Side side, std::uint32_t rank) {
    // Doubling leaves a free place on either side of each rank.
    for (std::uint32_t& mark : marks_) {
        mark *= 2;
    }
    marks_.at(option) = 2 * rank + (side == Side::after ? 1 : 0) - (side == Side::before ? 1 : 0);
    std::set<std::uint32_t> taken(marks_.begin(), marks_.end());
    taken.insert(0);
    for (std::uint32_t& mark : marks_) {
        mark = static_cast<std::uint32_t>(std::distance(taken.begin(), taken.find(mark)));
    }
}

void Ranks::raise(std::size_t option) {
    if (of(option) == 0) {
        append(option);
    } else if (is_tied(option)) {
        place(option, Side::before, of(option));
    } else if (of(option) > 1) {
        place(option, Side::before, of(option) - 1);
    }
}

void Ranks::lower(std::size_t option) {
    if (is_tied(option)) {
        place(option, Side::after, of(option));
    } else if (of(option) == last()) {
        remove(option);
    } else if (of(option) > 0) {
        place(option, Side::after, of(option) + 1);
    }
}

void Ranks::switch_tie(std::size_t option) {
    if (is_tied(option)) {
        place(option, Side::after, of(option));
    } else if (of(option) != 1) {
        place(option, Side::level, of(option) == 0 ? last() : of(option) - 1);
    }
}

} // namespace ciphertally::gui
