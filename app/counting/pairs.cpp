#include "app/counting/pairs.hpp"

#include <algorithm>
#include <numeric>

namespace ciphertally {
namespace {

struct WinsAndLosses {
    std::size_t wins = 0;
    std::size_t losses = 0;
};

WinsAndLosses record_of(const PairTable& table, std::size_t i) {
    WinsAndLosses record;
    for (std::size_t j = 0; j < table.size(); ++j) {
        record.wins += table[i][j] > table[j][i] ? 1 : 0;
        record.losses += table[i][j] < table[j][i] ? 1 : 0;
    }
    return record;
}

/// Floyd and Warshall's closure, where a path is as strong as its weakest link.
PairTable strongest_paths(const PairTable& pairs) {
    const std::size_t options = pairs.size();
    PairTable paths = pairs;
    for (std::size_t i = 0; i < options; ++i) {
        for (std::size_t j = 0; j < options; ++j) {
            paths[i][j] = pairs[i][j] > pairs[j][i] ? pairs[i][j] : 0;
        }
    }
    for (std::size_t via = 0; via < options; ++via) {
        for (std::size_t i = 0; i < options; ++i) {
            for (std::size_t j = 0; j < options; ++j) {
                paths[i][j] = std::max(paths[i][j], std::min(paths[i][via], paths[via][j]));
            }
        }
    }
    return paths;
}

} // namespace

std::vector<std::uint64_t> borda_points(const PairTable& pairs) {
    std::vector<std::uint64_t> points;
    points.reserve(pairs.size());
    for (const auto& row : pairs) {
        points.push_back(std::accumulate(row.begin(), row.end(), std::uint64_t{0}));
    }
    return points;
}

std::optional<std::size_t> beats_every_other(const PairTable& pairs) {
    for (std::size_t i = 0; i < pairs.size(); ++i) {
        if (record_of(pairs, i).wins + 1 == pairs.size()) {
            return i;
        }
    }
    return std::nullopt;
}

SchulzeOrder schulze_order(const PairTable& pairs, std::size_t seats) {
    const bool has_votes = std::ranges::max(borda_points(pairs)) > 0;
    const PairTable paths = strongest_paths(pairs);
    SchulzeOrder order;
    for (std::size_t i = 0; i < pairs.size(); ++i) {
        const auto [wins, losses] = record_of(paths, i);
        order.places.push_back(1 + losses);
        if (!has_votes || losses >= seats) {
            order.placings.push_back(Placing::none);
        } else {
            order.placings.push_back(pairs.size() - 1 - wins < seats ? Placing::leads : Placing::tied);
        }
    }
    return order;
}

} // namespace ciphertally
