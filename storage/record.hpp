#pragma once

#include "storage/board_file.hpp"

namespace ciphertally {

inline constexpr std::size_t most_line_bytes = 32U << 20;

/// The lines of a board, from an election file or from its exported record, streamed and never loaded whole.
class BoardLines {
public:
    /// Throws ErrorCode::invalid_input if the file is neither.
    explicit BoardLines(Path file);

    [[nodiscard]] const Path& path() const { return file_; }
    [[nodiscard]] bool is_database() const { return is_database_; }

    /// How much there is to read, and how much of that a line is: entries of a database, bytes of a record.
    [[nodiscard]] std::uint64_t extent() const;
    [[nodiscard]] std::uint64_t extent_of(std::string_view line) const { return is_database_ ? 1 : line.size() + 1; }

    /// Lines come without their line ends. A record's byte-order mark and empty lines are passed over, and a line of
    /// more than most_line_bytes is cut just past that length.
    void read(const LineVisitor& visit) const;

private:
    Path file_;
    bool is_database_;
};

} // namespace ciphertally
