#pragma once

#include "app/election/board/rules/state.hpp"
#include "storage/record.hpp"

namespace ciphertally {

/// An election's SQLite file, with what its board has established. Nothing is appended but through the rules. Opening
/// it reads neither the roll nor the ballots. For one thread at a time; each thread or process opens its own.
class ElectionFile {
public:
    using Access = BoardFile::Access;

    /// The progress must outlive this object: it sees each wait for another program, and can cancel it.
    ElectionFile(const Path& file, Access access, Progress& progress);
    /// An empty board, in the draft.
    ElectionFile(const NewFile& draft, const Path& shown, Progress& progress);

    [[nodiscard]] const Path& path() const { return file_; }
    [[nodiscard]] const ElectionState& state() const { return state_; }
    [[nodiscard]] const BoardFile& board() const { return board_; }
    [[nodiscard]] BoardFile& board() { return board_; }

    /// The hash of the latest entry.
    [[nodiscard]] Digest head() const;

    /// By the keeper's own index. It must not outlive this object.
    [[nodiscard]] RollLookUp roll() const;
    /// So far, likewise.
    [[nodiscard]] Turnout turnout() const;

    /// Catches up with what others have appended.
    void refresh();

    /// Runs the action as the only writer, on an up-to-date state. If it throws, neither the file nor the state
    /// changes.
    void amend(const std::function<void()>& action);

    /// Within amend(). Throws ErrorCode::refused if the entry breaks a rule.
    void append(const Entry& entry);
    /// Within amend(), and before voting opens: empties the file.
    void begin_again();

private:
    Path file_;
    BoardFile board_;
    ElectionState state_;
    std::uint64_t replayed_ = 0; ///< The position of the last entry that the state has seen.
    Digest replayed_hash_{};     ///< Of that entry.
};

/// What a board has established, from an election file or a record, with every rule checked but those of the roll and
/// the ballots, and the chain only around its other entries. `other_line` sees each line of a record first, with the
/// state so far, and those that it claims by returning true are passed over.
[[nodiscard]] ElectionState
read_state(const BoardLines& lines, const std::function<bool(std::string_view, const ElectionState&)>& other_line = {});

/// Writes the public record.
void export_record(const Path& election, const Path& record, Overwrite overwrite, Progress& progress);

} // namespace ciphertally
