#pragma once

#include "app/election/board/ballots/codes.hpp"
#include "storage/files.hpp"

// What an auditor holds a record to. Each reader throws ErrorCode::invalid_input with the file and the place.

namespace ciphertally {

/// A row of the published results.
struct PublishedTotal {
    std::uint64_t row = 0;
    std::string contest;
    std::string option;
    std::uint64_t total = 0;
};

/// From a table with the headings contest, option and total, in any order.
[[nodiscard]] std::vector<PublishedTotal> read_published_totals(const Path& file);

/// From a list, or from the column of a table that holds them, which may have a heading.
[[nodiscard]] std::vector<TrackingCode> read_tracking_codes(const Path& file);

/// The files, with the `.receipt` files in and below each folder in its place.
[[nodiscard]] std::vector<Path> receipts_in(std::span<const Path> files_and_folders);

} // namespace ciphertally
