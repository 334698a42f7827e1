#pragma once

#include "app/election/inspection/inspected_entry.hpp"
#include "storage/record.hpp"

// Looking inside a record. It decodes, and verifies nothing: that is the audit's work.

namespace ciphertally {

struct Backdrop;

/// Every type of entry, in the order of a record, and last "unknown" for any other line.
[[nodiscard]] std::span<const std::string_view> entry_kinds();
/// By how the line starts, as an index into those.
[[nodiscard]] std::size_t kind_of_line(std::string_view line);

/// Never throws for what a line holds.
[[nodiscard]] InspectedEntry inspect(const BoardLine& line, const Backdrop& backdrop);
/// Reads no further than that entry. Throws ErrorCode::invalid_input if there is none.
[[nodiscard]] InspectedEntry inspect(const BoardLines& lines, std::uint64_t position);

/// A few words for a list, such as a ballot's tracking code. Quick, even for a long line.
[[nodiscard]] std::string gist_of(std::string_view line);

/// Entries of one kind that follow each other.
struct EntryRun {
    std::string_view kind;
    std::uint64_t first = 0;
    std::uint64_t last = 0;
};

[[nodiscard]] std::vector<EntryRun> outline_of(const BoardLines& lines);
[[nodiscard]] std::string outline_json(std::span<const EntryRun> outline);

} // namespace ciphertally
