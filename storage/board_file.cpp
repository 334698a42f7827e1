#include "storage/board_file.hpp"

#include "storage/sqlite.hpp"

#include <sqlite3.h>
#include <unistd.h>

#include <algorithm>

namespace ciphertally {
namespace {

using sqlite::Connection;
using sqlite::Query;

constexpr std::uint64_t application_id = 0x43544c59; // "CTLY"
constexpr std::uint64_t format_version = 1;

// This text is part of the format, to the last space: has_our_tables() compares files with it.
//
// Tracking codes have no index: they arrive in random order, so each commit would rewrite most of it, and a scan of a
// million takes a tenth of a second. The insert trigger also stops INSERT OR REPLACE, which fires no delete trigger.
constexpr const char* schema = R"(
CREATE TABLE entries(position INTEGER PRIMARY KEY, type TEXT NOT NULL, line TEXT NOT NULL);
CREATE INDEX landmarks ON entries(position) WHERE type <> 'ballot' AND type <> 'voters';
CREATE TRIGGER entries_follow BEFORE INSERT ON entries
    WHEN NEW.position <> (SELECT coalesce(max(position), 0) + 1 FROM entries)
    BEGIN SELECT RAISE(ABORT, 'the board is append-only'); END;
CREATE TRIGGER entries_stay BEFORE DELETE ON entries BEGIN SELECT RAISE(ABORT, 'the board is append-only'); END;
CREATE TRIGGER entries_keep BEFORE UPDATE ON entries BEGIN SELECT RAISE(ABORT, 'the board is append-only'); END;
CREATE TABLE voters(number INTEGER PRIMARY KEY, credential BLOB NOT NULL UNIQUE, name TEXT NOT NULL,
                    weight INTEGER NOT NULL, style INTEGER NOT NULL);
CREATE TABLE ballots(number INTEGER PRIMARY KEY, position INTEGER NOT NULL, code BLOB NOT NULL,
                     voter INTEGER NOT NULL, sequence INTEGER NOT NULL, voted INTEGER NOT NULL);
CREATE INDEX ballots_by_voter ON ballots(voter);
CREATE TABLE letters(topic TEXT NOT NULL, sender INTEGER NOT NULL, recipient INTEGER NOT NULL, data BLOB NOT NULL,
                     PRIMARY KEY(topic, sender, recipient));
)";

#define IS_REPLACED "EXISTS(SELECT 1 FROM ballots AS later WHERE later.voter = b.voter AND later.number > b.number)"

std::vector<BallotRow> ballot_rows(Query& query) {
    std::vector<BallotRow> rows;
    while (query.next()) {
        BallotRow& row = rows.emplace_back(BallotRow{query.number(0), query.number(1), {}, query.number(3) != 0});
        const ByteView code = query.bytes(2);
        std::copy_n(code.begin(), std::min(code.size(), row.code.size()), row.code.begin());
    }
    return rows;
}

struct PagedRow {
    std::uint64_t key;
    std::string line;
    std::uint64_t number;
};

/// Reads rows of (key, line, number) with keys in (0, last]. The visitor runs between reads, with no lock held.
void read_pages(const Connection& connection, const char* sql, std::uint64_t last,
                const std::function<bool(const PagedRow&)>& visit) {
    constexpr std::size_t page_bytes = 4U << 20;
    for (std::uint64_t after = 0;;) {
        std::vector<PagedRow> rows;
        {
            Query query = connection.query(sql);
            query.with(after, last);
            for (std::size_t size = 0; size < page_bytes && query.next();
                 size += sizeof(PagedRow) + rows.back().line.size()) {
                rows.push_back({query.number(0), std::string(query.text(1)), query.number(2)});
            }
        }
        if (rows.empty() || !std::ranges::all_of(rows, visit) || rows.back().key <= after) {
            return;
        }
        after = rows.back().key;
    }
}

/// With other tables, a query by position and a scan could see different boards. Triggers are not asked for: a file
/// whose entries were changed should still reach the audit that names them.
bool has_our_tables(const Connection& connection) {
    constexpr std::size_t tables_and_indexes = 6;
    Query definitions = connection.query("SELECT DISTINCT sql FROM sqlite_schema WHERE type IN ('table', 'index')");
    std::size_t found = 0;
    while (definitions.next()) {
        found +=
            std::string_view(schema).find("\n" + std::string(definitions.text(0)) + ";\n") != std::string_view::npos
                ? 1
                : 0;
    }
    return found == tables_and_indexes;
}

/// A draft needs no journal on disk and no syncing: NewFile discards it whole, or syncs it.
std::unique_ptr<Connection> open_draft(const NewFile& draft, const Path& shown, Progress& progress) {
    auto connection = std::make_unique<Connection>(draft.draft(), shown, progress);
    connection->execute("PRAGMA page_size = 8192; PRAGMA journal_mode = MEMORY; PRAGMA synchronous = OFF");
    return connection;
}

void run_between(const Connection& connection, const char* begin, const std::function<void()>& action) {
    connection.execute(begin);
    try {
        action();
        connection.execute("COMMIT");
    } catch (...) {
        connection.roll_back();
        throw;
    }
}

} // namespace

bool BoardFile::recognises(const Path& file) {
    return sqlite::is_database(file);
}

BoardFile::BoardFile(const Path& file, Access access, Progress& progress) : progress_(progress) {
    if (!recognises(file)) {
        const InputFile readable(file); // If it is not even that, the system's reason is the better one.
        throw FileError(ErrorCode::invalid_input, file, "is not a CipherTally election file");
    }
    connection_ = std::make_unique<Connection>(file, file, progress);
    if (connection_->number("PRAGMA application_id") != application_id) {
        throw FileError(ErrorCode::invalid_input, file, "is another program's database, not a CipherTally election");
    }
    if (const std::uint64_t version = connection_->number("PRAGMA user_version"); version != format_version) {
        throw FileError(ErrorCode::invalid_input, file,
                        "has format version " + std::to_string(version) + ", which needs a newer CipherTally");
    }
    if (!has_our_tables(*connection_)) {
        throw FileError(ErrorCode::invalid_input, file,
                        "the database is not as CipherTally left it: its tables were altered");
    }
    connection_->execute("PRAGMA cell_size_check = ON; PRAGMA cache_size = -16384");
    connection_->execute(access == Access::write
                             ? "PRAGMA journal_mode = DELETE; PRAGMA synchronous = EXTRA; PRAGMA secure_delete = ON"
                             : "PRAGMA query_only = ON");
}

BoardFile::BoardFile(const NewFile& draft, const Path& shown, Progress& progress)
    : progress_(progress), connection_(open_draft(draft, shown, progress)) {
    const std::string settings = "PRAGMA application_id = " + std::to_string(application_id) +
                                 "; PRAGMA user_version = " + std::to_string(format_version) + ";";
    connection_->execute((settings + schema).c_str());
}

BoardFile::BoardFile(BoardFile&&) noexcept = default;
BoardFile::~BoardFile() = default;

void BoardFile::publish(NewFile& draft, Progress& progress, const std::function<void()>& just_before) {
    const Path& file = draft.destination();
    require_writable(file, draft.overwrite());
    std::optional<Connection> replaced;
    try {
        if (recognises(file)) {
            // This waits for its writers and keeps new ones out, and it stays whole if the commit below never comes.
            replaced.emplace(file, file, progress).execute("BEGIN EXCLUSIVE");
        }
    } catch (const FileError& error) {
        // Nobody is writing to a file that is damaged or read-only.
        if (error.kind() == FileError::Kind::locked) {
            throw;
        }
    }
    if (just_before) {
        just_before();
    }
    for (const char* ending : {"-journal", "-wal"}) {
        if (const Path leftover = file.string() + ending;
            unlink(leftover.c_str()) != 0 && errno != ENOENT && errno != ENAMETOOLONG) {
            throw system_error(ErrorCode::storage, leftover, "removed");
        }
    }
    draft.commit();
}

void BoardFile::copy_into(const NewFile& draft) const {
    open_draft(draft, draft.destination(), progress_)->copy_from(*connection_);
}

void BoardFile::replace_with(const BoardFile& other, const std::function<bool()>& may_replace) {
    // A copy cannot begin inside a transaction, so the lock is kept beyond it, until this file is closed.
    bool is_allowed = false;
    run_between(*connection_, "BEGIN EXCLUSIVE; PRAGMA locking_mode = EXCLUSIVE", [&] { is_allowed = may_replace(); });
    if (is_allowed) {
        connection_->copy_from(*other.connection_);
    }
}

void BoardFile::require_intact() const {
    progress_.begin("Checking the file", 0);
    if (Query verdict = connection_->query("PRAGMA integrity_check(1)"); !verdict.next() || verdict.text(0) != "ok") {
        connection_->check(SQLITE_CORRUPT);
    }
}

void BoardFile::transaction(const std::function<void()>& action) {
    run_between(*connection_, "BEGIN IMMEDIATE", action);
}

void BoardFile::snapshot(const std::function<void()>& reads) const {
    run_between(*connection_, "BEGIN", reads);
}

std::uint64_t BoardFile::size() const {
    return connection_->number("SELECT max(position) FROM entries");
}

std::string BoardFile::line(std::uint64_t position) const {
    Query query = connection_->query("SELECT line FROM entries WHERE position = ?");
    return query.with(position).next() ? std::string(query.text(0)) : std::string();
}

void BoardFile::append(std::string_view type, std::string_view line) {
    connection_->query("INSERT INTO entries VALUES(?, ?, ?)").with(size() + 1, type, line).next();
}

void BoardFile::clear() {
    connection_->execute("DROP TABLE entries; DROP TABLE voters; DROP TABLE ballots; DROP TABLE letters");
    connection_->execute(schema);
}

void BoardFile::read_lines(const LineVisitor& visit) const {
    std::uint64_t position = 0;
    read_pages(*connection_, "SELECT position, line, 0 FROM entries WHERE position > ? AND position <= ? ORDER BY 1",
               size(), [&](const PagedRow& row) { return visit(++position, row.line); });
}

std::vector<std::uint64_t> BoardFile::landmarks(std::uint64_t after) const {
    Query query = connection_->query("SELECT position FROM entries INDEXED BY landmarks "
                                     "WHERE type <> 'ballot' AND type <> 'voters' AND position > ? ORDER BY 1");
    std::vector<std::uint64_t> positions;
    for (query.with(after); query.next();) {
        positions.push_back(query.number(0));
    }
    return positions;
}

void BoardFile::add_ballot(const TrackingCode& code, ByteView credential, std::uint64_t sequence) {
    connection_
        ->query("INSERT INTO ballots VALUES(NULL, ?1, ?2, ?3, ?4, "
                "?5 + NOT EXISTS(SELECT 1 FROM ballots WHERE voter = ?3))")
        .with(size(), ByteView(code), find_voter(credential).value().number, sequence, voted_count())
        .next();
}

std::optional<BallotRow> BoardFile::find_ballot(std::uint64_t voter, const TrackingCode& code) const {
    const std::vector<BallotRow> rows = ballot_rows(
        connection_
            ->query("SELECT number, position, code, " IS_REPLACED " FROM ballots AS b WHERE voter = ? AND code = ?")
            .with(voter, ByteView(code)));
    return rows.empty() ? std::nullopt : std::optional(rows.front());
}

std::uint64_t BoardFile::ballot_count() const {
    return connection_->number("SELECT max(number) FROM ballots");
}

std::uint64_t BoardFile::ballots_after(std::uint64_t position) const {
    Query query = connection_->query("SELECT count(*) FROM ballots WHERE position > ?");
    return query.with(position).next() ? query.number(0) : 0;
}

std::uint64_t BoardFile::voted_count() const {
    return connection_->number("SELECT voted FROM ballots ORDER BY number DESC LIMIT 1");
}

std::uint64_t BoardFile::revoter_count() const {
    return connection_->number("SELECT count(*) FROM (SELECT 1 FROM ballots GROUP BY voter HAVING count(*) > 1)");
}

std::vector<BallotRow> BoardFile::ballots(std::uint64_t first_number, std::size_t count) const {
    return ballot_rows(connection_
                           ->query("SELECT number, position, code, " IS_REPLACED
                                   " FROM ballots AS b WHERE number >= ? ORDER BY 1 LIMIT ?")
                           .with(first_number, count));
}

std::vector<BallotRow> BoardFile::find_ballots(const TrackingCode& least, const TrackingCode& most,
                                               std::size_t count) const {
    return ballot_rows(connection_
                           ->query("SELECT number, position, code, " IS_REPLACED
                                   " FROM ballots AS b WHERE code BETWEEN ? AND ? ORDER BY 1 LIMIT ?")
                           .with(ByteView(least), ByteView(most), count));
}

void BoardFile::read_counted(const std::function<void(std::string_view line, std::uint64_t weight)>& visit) const {
    read_pages(*connection_,
               "SELECT b.number, line, weight FROM ballots AS b CROSS JOIN entries USING(position) "
               "CROSS JOIN voters ON voters.number = b.voter "
               "WHERE b.number > ? AND b.number <= ? AND NOT " IS_REPLACED " ORDER BY 1",
               ballot_count(), [&](const PagedRow& row) {
                   visit(row.line, row.number);
                   return true;
               });
}

void BoardFile::post(std::string_view topic, const Letter& letter) {
    connection_->query("INSERT OR REPLACE INTO letters VALUES(?, ?, ?, ?)")
        .with(topic, letter.sender, letter.recipient, ByteView(letter.data))
        .next();
}

std::vector<Letter> BoardFile::letters(std::string_view topic) const {
    Query query = connection_->query("SELECT sender, recipient, data FROM letters WHERE topic = ? ORDER BY 1, 2");
    std::vector<Letter> found;
    for (query.with(topic); query.next();) {
        const ByteView data = query.bytes(2);
        found.push_back({query.number(0), query.number(1), {data.begin(), data.end()}});
    }
    return found;
}

void BoardFile::shred(std::string_view topic) {
    connection_->query("DELETE FROM letters WHERE topic = ?").with(topic).next();
}

} // namespace ciphertally
