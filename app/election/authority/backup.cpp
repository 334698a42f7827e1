#include "app/election/authority/backup.hpp"

#include "app/election/board/replay.hpp"
#include "app/text/reasons/authority.hpp"

#include <numeric>

namespace ciphertally {
namespace {

Message checked_contents(const Path& file, Progress& progress) {
    const BoardFile board(file, BoardFile::Access::read, progress);
    board.require_intact();
    // Closing counts by the index, so it must list just the ballots of the board.
    std::uint64_t ballots = 0;
    bool is_indexed = true;
    const ElectionState state =
        follow_chain(BoardLines(file, progress), [&](std::uint64_t position, const Ballot& ballot) {
            const std::optional<VoterRow> voter = board.find_voter(ballot.header().credential);
            const auto row = voter ? board.find_ballot(voter->number, ballot.tracking_code()) : std::nullopt;
            is_indexed = is_indexed && row && row->position == position && row->number == ++ballots;
        });
    naming_file(file, [&] {
        require(is_indexed && board.ballot_count() == ballots, ErrorCode::refused, reason::ballots_misindexed);
    });
    return reason::backup_contents(state.plan->definition().title, board.ballot_count(), name_of(state.phase));
}

std::optional<Message> loss_to(const BoardFile& target, const BoardFile& source) {
    if (target.line(1) != source.line(1)) {
        return reason::loses_other_election(target.ballot_count());
    }
    // Each line names the hash of the one before it, so two boards agree up to some entry and never after it.
    std::uint64_t shared = 1;
    for (std::uint64_t differs = std::min(target.size(), source.size()) + 1; differs - shared > 1;) {
        const std::uint64_t middle = std::midpoint(shared, differs);
        (target.line(middle) == source.line(middle) ? shared : differs) = middle;
    }
    if (shared == target.size()) {
        return std::nullopt;
    }
    return reason::loses_entries(shared + 1, target.ballots_after(shared));
}

} // namespace

Message back_up(const Path& election, const Path& copy, Overwrite overwrite, Progress& progress) {
    const BoardFile source(election, BoardFile::Access::read, progress);
    // With its two files swapped, a backup would be a restore that nobody asked for.
    if (BoardFile::recognises(copy)) {
        if (const auto loss = loss_to(BoardFile(copy, BoardFile::Access::read, progress), source)) {
            reject(reason::about(copy.string(), reason::backup_would_lose(*loss)));
        }
    }
    NewFile draft(copy, overwrite, Readers::owner, NewFile::Draft::copied_board);
    source.copy_into(draft);
    // The copy is checked, so that nobody waits for it; but its faults are the election file's.
    Message contents = [&] {
        try {
            return checked_contents(draft.draft(), progress);
        } catch (const FileError& error) {
            throw FileError(error.code(), election, error.cause(), error.kind());
        }
    }();
    BoardFile::publish(draft, progress);
    return contents;
}

Restoration restore(const Path& copy, const Path& election, Overwrite overwrite, Progress& progress) {
    require_writable(election, Overwrite::allow);
    Restoration restoration{.contents = checked_contents(copy, progress)};
    const BoardFile source(copy, BoardFile::Access::read, progress);
    const auto may_replace = [&] { return restoration.is_done = !restoration.loss || overwrite == Overwrite::allow; };

    std::error_code unknown;
    require(!std::filesystem::equivalent(copy, election, unknown), ErrorCode::invalid_input,
            reason::restore_onto_itself);
    const bool exists = std::filesystem::exists(std::filesystem::symlink_status(election, unknown));
    try {
        if (exists) {
            BoardFile target(election, BoardFile::Access::write, progress);
            target.replace_with(source, [&] {
                restoration.loss = loss_to(target, source);
                return may_replace();
            });
            return restoration;
        }
    } catch (const FileError& error) {
        if (error.code() == ErrorCode::storage && error.kind() != FileError::Kind::damaged) {
            throw;
        }
        restoration.loss = reason::loses_unknown();
    }
    if (may_replace()) {
        NewFile draft(election, exists ? Overwrite::allow : Overwrite::refuse, Readers::owner,
                      NewFile::Draft::copied_board);
        source.copy_into(draft);
        BoardFile::publish(draft, progress);
    }
    return restoration;
}

} // namespace ciphertally
