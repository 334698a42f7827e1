#pragma once

#include "storage/board_file.hpp"

namespace ciphertally {

inline constexpr std::size_t most_line_bytes = 32U << 20;

struct BoardLine {
    std::uint64_t position = 0; ///< From 1.
    std::string_view text;      ///< Without its line end.
    bool is_unended = false;    ///< The file stops here without a line end, as a download that broke off does.
};

/// The lines of a board, from an election file or from its exported record, streamed and never loaded whole.
class BoardLines {
public:
    /// Whether the file starts as one of the two does.
    [[nodiscard]] static bool recognises(const Path& file);

    /// Throws ErrorCode::invalid_input if the file is neither. The progress must outlive this object.
    BoardLines(Path file, Progress& progress);

    [[nodiscard]] const Path& path() const { return file_; }
    [[nodiscard]] bool is_database() const { return is_database_; }
    [[nodiscard]] Progress& progress() const { return progress_; }

    /// How much there is to read: entries of a database, bytes of a record.
    [[nodiscard]] std::uint64_t extent() const;

    /// Reads, as a stage of the progress, for as long as the visitor returns true. Every error names the file. A
    /// record's byte-order mark and empty lines are passed over, and a line of more than most_line_bytes is cut just
    /// past that length.
    void read(std::string_view stage, const std::function<bool(const BoardLine&)>& visit) const;

private:
    Path file_;
    Progress& progress_;
    bool is_database_ = false;
};

} // namespace ciphertally
