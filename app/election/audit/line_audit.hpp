#pragma once

#include "app/election/board/entries/lines.hpp"
#include "app/election/board/rules/checks.hpp"
#include "storage/record.hpp"

namespace ciphertally {

/// A hash of all lines so far that does not lean on their `prev` fields being right.
struct RunningHash {
    std::uint64_t lines = 0;
    Digest all{};
    Digest last{};

    void add(std::string_view line);
};

/// The checks that need no rule of the election: that each line is an entry, and that it names the one before it.
class LineAudit {
public:
    explicit LineAudit(Findings& findings) : findings_(findings) {}

    /// Nothing for a line that cannot be read. Throws for a first line of a newer format.
    [[nodiscard]] std::optional<ParsedLine> take(const BoardLine& line, FormatVersion version);

    [[nodiscard]] const RunningHash& read() const { return read_; }

private:
    Findings& findings_;
    RunningHash read_;
    bool last_is_whole_ = true; ///< A line past the limit is cut, so its hash is unknown.
};

} // namespace ciphertally
