#include "app/election/election_file.hpp"

namespace ciphertally {
namespace {

/// Applies an entry that is already on a board. `before` is the line before it.
void replay(ElectionState& state, std::uint64_t position, std::string_view line, std::string_view before) {
    Findings findings(Findings::Mode::stop);
    findings.turn_to(position);
    try {
        const ParsedLine parsed = parse_line(line);
        if (!parsed.canonical || parsed.prev != (position == 1 ? Digest{} : sha256(bytes_of(before)))) {
            findings.fail(Check::chain, "it, or the entry before it, was altered");
        }
        state.apply(parsed.entry, parsed.prev, sha256(bytes_of(line)), findings);
    } catch (const Error& error) {
        if (error.code() != ErrorCode::malformed) {
            throw;
        }
        findings.fail(Check::entries, error.what());
    }
}

bool is_bulk(std::string_view line) {
    return starts_as(line, "ballot") || starts_as(line, "voters");
}

void require_started(const ElectionState& state) {
    require(state.phase != Phase::empty, ErrorCode::invalid_input, "holds no election");
}

} // namespace

ElectionFile::ElectionFile(const Path& file, Access access) : file_(file), board_(file, access) {
    refresh();
    naming_file(file_, [&] { require_started(state_); });
}

ElectionFile::ElectionFile(const NewFile& draft, const Path& shown) : file_(shown), board_(draft, shown) {}

Digest ElectionFile::head() const {
    const std::uint64_t size = board_.size();
    return size == 0 ? Digest{} : sha256(bytes_of(board_.line(size)));
}

void ElectionFile::refresh() {
    naming_file(file_, [&] {
        for (const std::uint64_t position : board_.landmarks(replayed_)) {
            // The index is the keeper's word. If it could hide an entry, a false key could stand under a true
            // fingerprint.
            const std::string before = board_.line(position - 1);
            require(position == replayed_ + 1 || (position > replayed_ && is_bulk(before)), ErrorCode::refused,
                    "its index of entries was altered");
            ElectionState next = state_;
            replay(next, position, board_.line(position), before);
            state_ = std::move(next);
            replayed_ = position;
        }
    });
}

void ElectionFile::amend(const std::function<void()>& action) {
    ElectionState before = state_;
    std::uint64_t replayed_before = replayed_;
    try {
        board_.transaction([&] {
            refresh();
            before = state_;
            replayed_before = replayed_;
            head_ = head();
            action();
            replayed_ = board_.size();
        });
    } catch (...) {
        state_ = std::move(before);
        replayed_ = replayed_before;
        throw;
    }
}

void ElectionFile::append(const Entry& entry) {
    const std::string line = to_line(entry, head_);
    require(line.size() <= most_line_bytes, ErrorCode::invalid_input, "an entry would pass the limit of 32 MiB");
    const Digest hash = sha256(bytes_of(line));
    Findings findings(Findings::Mode::stop);
    state_.apply(entry, head_, hash, findings);
    board_.append(type_of(entry), line);
    head_ = hash;
}

ElectionState read_state(const BoardLines& lines, const std::function<bool(std::string_view)>& other_line) {
    if (lines.is_database()) {
        return ElectionFile(lines.path(), ElectionFile::Access::read).state();
    }
    return naming_file(lines.path(), [&] {
        ElectionState state;
        std::string before;
        lines.read([&](std::uint64_t position, std::string_view line) {
            const bool claimed = other_line && other_line(line);
            if (!claimed && !is_bulk(line)) {
                replay(state, position, line, before);
            }
            before = line;
            return true;
        });
        require_started(state);
        return state;
    });
}

void export_record(const Path& election, const Path& record, Overwrite overwrite, Progress& progress) {
    const BoardFile board(election, BoardFile::Access::read);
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
