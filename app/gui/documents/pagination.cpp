#include "app/gui/documents/pagination.hpp"

#include <algorithm>

namespace ciphertally::gui {
namespace {

/// Of the lines from this one that stay together.
double height_of_run(std::span<const SetLine> lines) {
    double height = 0;
    for (const SetLine& line : lines) {
        height += line.room_above + line.height;
        if (!line.stays_with_next) {
            break;
        }
    }
    return height;
}

} // namespace

std::vector<std::vector<PlacedLine>> paginate(std::span<const SetLine> lines, double height) {
    std::vector<std::vector<PlacedLine>> pages(1);
    double top = 0;
    const auto place = [&](const SetLine& line) {
        top += pages.back().empty() ? 0 : line.room_above;
        pages.back().push_back({&line, top});
        top += line.height;
    };
    for (std::size_t i = 0; i < lines.size(); ++i) {
        const SetLine& line = lines[i];
        const double run = i == 0 || !lines[i - 1].stays_with_next ? height_of_run(lines.subspan(i)) : 0;
        if (top + std::max(line.room_above + line.height, run < 0.7 * height ? run : height / 8) > height) {
            pages.emplace_back();
            top = 0;
            if (line.reminder) {
                std::ranges::for_each(*line.reminder, place);
            }
        }
        place(line);
    }
    return pages;
}

} // namespace ciphertally::gui
