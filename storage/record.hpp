#pragma once

#include "storage/board_file.hpp"

namespace ciphertally {

inline constexpr std::size_t most_line_bytes = 32U << 20;

struct BoardLine {
    std::uint64_t position = 0; ///< From 1.
    std::string_view text;      ///< Without its line end.
    bool is_unended = false;    ///< The file stops here without a line end, as a download that broke off does.
    std::uint64_t offset = 0;   ///< Of the text in a record, once that is unpacked.
};

/// Of a file as it was given, packed or not.
struct FileDigest {
    std::uint64_t bytes = 0;
    Digest sha256{}; ///< to_hex() of it is what `sha256sum` prints.
};

/// The lines of a board, from an election file or from its exported record, streamed and never loaded whole. A record
/// may be packed with gzip, xz, zstd or zip, and the name "-" stands for standard input.
class BoardLines {
public:
    /// Whether the file starts as one of the two does, once it is unpacked.
    [[nodiscard]] static bool recognises(const Path& file);

    /// Looks only at the start. Throws ErrorCode::invalid_input if the file is neither. The progress must outlive this
    /// object.
    BoardLines(Path file, Progress& progress);

    /// To show: for "-" it is "standard input".
    [[nodiscard]] const Path& path() const { return name_; }
    [[nodiscard]] bool is_database() const { return is_database_; }
    /// Whether a line's offset is also its place in the file at path().
    [[nodiscard]] bool is_plain_record() const { return is_plain_record_; }
    [[nodiscard]] Progress& progress() const { return progress_; }

    /// How much there is to read: entries of a database, unpacked bytes of a record. The first call runs through a
    /// packed record or standard input, as a stage of the progress, and throws if that is cut, damaged or endless.
    [[nodiscard]] std::uint64_t extent() const;

    /// Reads, as a stage of the progress, for as long as the visitor returns true; but no line before extent() has
    /// answered. Every error names the file. A record's byte-order mark and empty lines are passed over, and a line of
    /// more than most_line_bytes is cut just past that length.
    void read(std::string_view stage, const std::function<bool(const BoardLine&)>& visit) const;

    /// Hashes a record, as a stage of the progress; there is none for an election file, which only SQLite may open.
    /// Call it after reading: it throws if the file has been written to since this object was made.
    [[nodiscard]] std::optional<FileDigest> file_digest() const;

private:
    Path file_;
    Path name_;
    Progress& progress_;
    bool is_database_ = false;
    bool is_plain_record_ = false;
    std::filesystem::file_time_type written_;
    mutable std::optional<std::uint64_t> checked_extent_;
};

} // namespace ciphertally
