#include "app/election/board/election_file.hpp"

#include "app/election/board/entries/lines.hpp"
#include "app/election/board/replay.hpp"
#include "app/text/reasons/board.hpp"

namespace ciphertally {
namespace {

bool is_bulk(std::string_view line) {
    return starts_as(line, "ballot") || starts_as(line, "voters");
}

Digest hash_at(const BoardFile& board, std::uint64_t position) {
    return position == 0 ? Digest{} : sha256(bytes_of(board.line(position)));
}

} // namespace

ElectionFile::ElectionFile(const Path& file, Access access, Progress& progress)
    : file_(file), board_(file, access, progress) {
    refresh();
    require_started(state_, file_);
}

ElectionFile::ElectionFile(const NewFile& draft, const Path& shown, Progress& progress)
    : file_(shown), board_(draft, shown, progress) {}

Digest ElectionFile::head() const {
    return hash_at(board_, board_.size());
}

RollLookUp ElectionFile::roll() const {
    return [this](const VerifyingKey& credential) {
        const std::optional<VoterRow> row = board_.find_voter(credential);
        return row ? std::optional(CredentialStanding{row->weight, row->style, row->sequence > 0}) : std::nullopt;
    };
}

Turnout ElectionFile::turnout() const {
    Turnout turnout = state_.turnout();
    if (state_.phase != Phase::open) {
        return turnout;
    }
    if (turnout.eligible.weight == turnout.eligible.voters) {
        turnout.voted.weight = turnout.voted.voters = board_.voted_count();
        return turnout;
    }
    for (const VoterClass& voted : board_.voter_classes(true)) {
        turnout.voted += {voted.voters, voted.voters * voted.weight};
    }
    return turnout;
}

void ElectionFile::refresh() {
    naming_file(file_, [&] {
        require(hash_at(board_, replayed_) == replayed_hash_, ErrorCode::storage, reason::restored_meanwhile);
        const std::vector<std::uint64_t> landmarks = board_.landmarks(replayed_);
        if (landmarks.empty()) {
            return;
        }
        auto [state, replayed, hash] = std::tuple(state_, replayed_, replayed_hash_);
        for (const std::uint64_t position : landmarks) {
            // The index is the keeper's word. If it could hide an entry, a false key could stand under a true
            // fingerprint.
            const std::string before = board_.line(position - 1);
            require(position == replayed + 1 || (position > replayed && is_bulk(before)), ErrorCode::refused,
                    reason::index_altered);
            const std::string line = board_.line(position);
            hash = replay(state, {position, line}, position == 1 ? Digest{} : sha256(bytes_of(before))).second;
            replayed = position;
        }
        std::tie(state_, replayed_, replayed_hash_) = std::tuple(std::move(state), replayed, hash);
    });
}

void ElectionFile::amend(const std::function<void()>& action) {
    auto before = std::tuple(state_, replayed_, replayed_hash_);
    try {
        board_.transaction([&] {
            refresh();
            replayed_ = board_.size();
            replayed_hash_ = head();
            before = {state_, replayed_, replayed_hash_};
            action();
        });
    } catch (...) {
        std::tie(state_, replayed_, replayed_hash_) = std::move(before);
        throw;
    }
}

void ElectionFile::append(const Entry& entry) {
    const auto* first = std::get_if<ElectionEntry>(&entry);
    const std::string line = to_line(entry, replayed_hash_, first != nullptr ? first->version : state_.version());
    require(line.size() <= most_line_bytes, ErrorCode::invalid_input, reason::entry_too_long);
    const Digest hash = sha256(bytes_of(line));
    Findings findings(Findings::Mode::stop);
    state_.apply(entry, replayed_hash_, hash, findings);
    board_.append(type_of(entry), line);
    ++replayed_;
    replayed_hash_ = hash;
}

void ElectionFile::begin_again() {
    state_.require_phase(Phase::created, Phase::ready, reason::to_edit);
    board_.clear();
    state_ = {};
    replayed_ = 0;
    replayed_hash_ = {};
}

ElectionState read_state(const BoardLines& lines,
                         const std::function<bool(std::string_view, const ElectionState&)>& other_line) {
    if (lines.is_database()) {
        return ElectionFile(lines.path(), ElectionFile::Access::read, lines.progress()).state();
    }
    ElectionState state;
    std::string before;
    lines.read("Reading the record", [&](const BoardLine& line) {
        const bool claimed = other_line && other_line(line.text, state);
        if (!claimed && !is_bulk(line.text)) {
            replay(state, line, line.position == 1 ? Digest{} : sha256(bytes_of(before)));
        }
        before = line.text;
        return true;
    });
    require_started(state, lines.path());
    return state;
}

void export_record(const Path& election, const Path& record, Overwrite overwrite, Progress& progress) {
    const BoardFile board(election, BoardFile::Access::read, progress);
    NewFile output(record, overwrite);
    progress.begin("Writing the record", board.size());
    board.read_lines([&](std::uint64_t /*position*/, std::string_view line) {
        output.write(line);
        output.write("\n");
        progress.step();
        return true;
    });
    output.commit();
}

} // namespace ciphertally
