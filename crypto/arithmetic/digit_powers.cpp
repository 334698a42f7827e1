#include "crypto/arithmetic/digit_powers.hpp"

#include <algorithm>

namespace ciphertally {
namespace {

std::vector<std::size_t> starts_of(std::span<const DigitPowers::Row> rows) {
    std::vector<std::size_t> starts = {0};
    for (const DigitPowers::Row& row : rows) {
        starts.push_back(starts.back() + row.windows.entries());
    }
    return starts;
}

} // namespace

std::size_t Windows::entries() const {
    const std::size_t largest = is_signed ? std::size_t{1} << (width - 1) : (std::size_t{1} << width) - 1;
    return sliding ? (largest + 1) / 2 : largest;
}

double Windows::cost(std::size_t bits) const {
    return static_cast<double>(entries() - 1) +
           static_cast<double>(bits) / static_cast<double>(width + (sliding ? 1 : 0));
}

std::vector<Digit> Windows::digits(const Integer& exponent) const {
    if (sliding) {
        return sliding_digits(exponent, width, is_signed);
    }
    std::vector<std::size_t> edges = {0};
    while (edges.back() <= bit_length(exponent)) {
        edges.push_back(edges.back() + width);
    }
    return window_digits(exponent, edges, is_signed);
}

Windows best_windows(const Group& group, std::size_t bits, bool sliding) {
    Windows best = {group.inverts_freely() ? 2U : 1U, group.inverts_freely(), sliding};
    for (Windows wider = best; ++wider.width <= 9 && wider.cost(bits) < best.cost(bits);) {
        best = wider;
    }
    return best;
}

DigitPowers::DigitPowers(const Group& group, std::span<const Row> rows, const Progress& progress)
    : rows_(rows.begin(), rows.end()), starts_(starts_of(rows)), table_(group, starts_.back()) {
    const std::size_t run = 8 * group.lanes();
    for (std::size_t first = 0; first < rows.size(); first += run) {
        progress.check();
        fill(group, first, std::min(first + run, rows.size()));
    }
}

void DigitPowers::fill(const Group& group, std::size_t first, std::size_t end) {
    PackedElements steps(group, end - first); // base^(2·known), for sliding windows.
    for (std::size_t i = first; i < end; ++i) {
        table_.assign(starts_[i], rows_[i].base);
        steps.assign(i - first, rows_[i].base);
    }
    for (std::size_t known = 1;; known *= 2) {
        std::vector<Group::Product> squares;
        std::vector<Group::Product> batch;
        for (std::size_t i = first; i < end; ++i) {
            const std::size_t row = starts_[i];
            const bool sliding = rows_[i].windows.sliding;
            if (sliding && row + known < starts_[i + 1]) {
                squares.push_back({steps[i - first], steps[i - first], steps[i - first]});
            }
            for (std::size_t j = row; j < row + known && j + known < starts_[i + 1]; ++j) {
                batch.push_back({table_[j + known], table_[j], sliding ? steps[i - first] : table_[row + known - 1]});
            }
        }
        if (batch.empty()) {
            return;
        }
        group.square_many(squares);
        group.multiply_many(batch);
    }
}

Factor DigitPowers::factor(std::size_t row, std::int32_t digit) const {
    const auto size = static_cast<std::size_t>(std::abs(digit));
    return {table_[starts_[row] + (rows_[row].windows.sliding ? size / 2 : size - 1)], digit < 0};
}

} // namespace ciphertally
