#include "storage/sqlite.hpp"

#include "storage/sqlite_locks.hpp"

#include <sqlite3.h>

#include <utility>

namespace ciphertally::sqlite {
namespace {

constexpr int pause_milliseconds = 10;
constexpr int attempts_in_silence = 50;
constexpr int most_attempts = 12'000; // Two minutes.
constexpr int steps_between_looks = 100'000;
constexpr int pages_at_a_time = 1024;
constexpr int most_value_bytes = 64 << 20;

/// SQLite's own limit, less room for the ending "-journal".
std::size_t longest_path() {
    return sqlite3_vfs_find(nullptr)->mxPathname - 8;
}

} // namespace

bool is_database(const Path& file) {
    std::error_code unknown;
    if (!std::filesystem::is_regular_file(file, unknown)) {
        return false;
    }
    sqlite3_vfs* system = sqlite3_vfs_find(file_layer());
    const auto name = sqlite3_create_filename(std::filesystem::canonical(file, unknown).c_str(), "", "", 0, nullptr);
    std::vector<std::max_align_t> room(system->szOsFile / sizeof(std::max_align_t) + 1);
    auto* opened = reinterpret_cast<sqlite3_file*>(room.data());
    std::array<char, 16> start{};
    if (system->xOpen(system, name, opened, SQLITE_OPEN_MAIN_DB | SQLITE_OPEN_READONLY, nullptr) == SQLITE_OK) {
        opened->pMethods->xRead(opened, start.data(), start.size(), 0);
        opened->pMethods->xClose(opened);
    }
    sqlite3_free_filename(name);
    return std::string_view(start.data(), start.size() - 1) == "SQLite format 3";
}

Query::~Query() {
    sqlite3_reset(statement_);
}

void Query::bind(std::uint64_t value) {
    connection_.check(sqlite3_bind_int64(statement_, ++bound_, static_cast<sqlite3_int64>(value)));
}

// SQLite takes a null pointer for NULL, so an empty value needs a real one.

void Query::bind(std::string_view text) {
    connection_.check(sqlite3_bind_text64(statement_, ++bound_, text.empty() ? "" : text.data(), text.size(),
                                          SQLITE_TRANSIENT, SQLITE_UTF8));
}

void Query::bind(ByteView bytes) {
    connection_.check(sqlite3_bind_blob64(statement_, ++bound_, bytes.empty() ? "" : text_of(bytes).data(),
                                          bytes.size(), SQLITE_TRANSIENT));
}

bool Query::next() {
    const int status = sqlite3_step(statement_);
    connection_.check(status == SQLITE_ROW || status == SQLITE_DONE ? SQLITE_OK : status);
    return status == SQLITE_ROW;
}

std::uint64_t Query::number(int column) const {
    return static_cast<std::uint64_t>(sqlite3_column_int64(statement_, column));
}

ByteView Query::bytes(int column) const {
    const auto* data = static_cast<const std::uint8_t*>(sqlite3_column_blob(statement_, column));
    return {data, static_cast<std::size_t>(sqlite3_column_bytes(statement_, column))};
}

Connection::Connection(const Path& file, Path shown, Progress& progress)
    : shown_(std::move(shown)), progress_(progress) {
    // An absolute path is never read as ":memory:" or as a URI.
    std::error_code unknown;
    const Path full = std::filesystem::weakly_canonical(std::filesystem::absolute(file), unknown);
    if (full.native().size() > longest_path()) {
        throw FileError(ErrorCode::invalid_input, shown_,
                        "its full path is too long: SQLite opens none of more than " + std::to_string(longest_path()) +
                            " bytes, so keep the election in a folder with a shorter path");
    }
    const int status = sqlite3_open_v2(full.c_str(), &handle_, SQLITE_OPEN_READWRITE, file_layer());
    if (status != SQLITE_OK) {
        sqlite3_close(handle_);
        throw FileError(ErrorCode::storage, shown_, std::string("cannot be opened: ") + sqlite3_errstr(status));
    }
    sqlite3_extended_result_codes(handle_, 1);
    sqlite3_busy_handler(handle_, wait_for_lock, this);
    sqlite3_progress_handler(
        handle_, steps_between_looks, [](void* watcher) { return int{static_cast<Progress*>(watcher)->cancelled()}; },
        &progress_);
    sqlite3_limit(handle_, SQLITE_LIMIT_LENGTH, most_value_bytes);
    sqlite3_db_config(handle_, SQLITE_DBCONFIG_DEFENSIVE, 1, nullptr);
    sqlite3_db_config(handle_, SQLITE_DBCONFIG_TRUSTED_SCHEMA, 0, nullptr);
    sqlite3_db_config(handle_, SQLITE_DBCONFIG_ENABLE_VIEW, 0, nullptr);
}

Connection::~Connection() {
    for (const auto& statement : statements_) {
        sqlite3_finalize(statement.second);
    }
    sqlite3_close(handle_);
}

int Connection::wait_for_lock(void* connection, int attempts) {
    auto& self = *static_cast<Connection*>(connection);
    if (self.progress_.cancelled() || attempts >= most_attempts) {
        return 0;
    }
    if (attempts >= attempts_in_silence) {
        self.is_waiting_ = true;
        self.progress_.wait_for("another program to finish with " + self.shown_.string());
    }
    sqlite3_sleep(pause_milliseconds);
    return 1;
}

void Connection::execute(const char* sql) const {
    check(sqlite3_exec(handle_, sql, nullptr, nullptr, nullptr));
}

Query Connection::query(const char* sql) const {
    sqlite3_stmt*& statement = statements_[sql];
    if (statement == nullptr) {
        check(sqlite3_prepare_v3(handle_, sql, -1, SQLITE_PREPARE_PERSISTENT, &statement, nullptr));
    }
    return {*this, statement};
}

std::uint64_t Connection::number(const char* sql) const {
    Query row = query(sql);
    return row.next() ? row.number(0) : 0;
}

void Connection::copy_from(const Connection& source) const {
    // Without a read transaction around it, each commit by another program would start the copy again.
    source.execute("BEGIN");
    const std::unique_ptr<const Connection, void (*)(const Connection*)> reading(
        &source, [](const Connection* held) { held->roll_back(); });
    progress_.begin("Copying the election", source.number("PRAGMA page_count"));
    const std::unique_ptr<sqlite3_backup, int (*)(sqlite3_backup*)> copy(
        sqlite3_backup_init(handle_, "main", source.handle_, "main"), sqlite3_backup_finish);
    check(copy ? SQLITE_OK : sqlite3_extended_errcode(handle_));
    for (int status = 0; (status = sqlite3_backup_step(copy.get(), pages_at_a_time)) != SQLITE_DONE;) {
        check(status);
        progress_.step(pages_at_a_time);
    }
}

void Connection::roll_back() const noexcept {
    sqlite3_exec(handle_, "ROLLBACK", nullptr, nullptr, nullptr);
}

void Connection::check(int status) const {
    const auto fail = [&](const std::string& cause) { throw FileError(ErrorCode::storage, shown_, cause); };
    if (std::exchange(is_waiting_, false)) {
        progress_.wait_for({});
    }
    if (status == SQLITE_READONLY_DBMOVED) {
        return fail("it was moved or replaced while this step was running; repeat the step");
    }
    switch (status & 0xff) {
    case SQLITE_OK:
        return;
    case SQLITE_FULL:
        return fail("the disk is full; what was stored before is safe, so free some space and repeat this step");
    case SQLITE_IOERR:
        return fail("the disk failed or is full; what was stored before is safe, so mend that and repeat this step");
    case SQLITE_READONLY:
    case SQLITE_CANTOPEN:
        return fail("cannot be written, because the file or its folder is read-only");
    case SQLITE_INTERRUPT:
    case SQLITE_BUSY:
        progress_.check();
        throw FileError(ErrorCode::storage, shown_,
                        "another program has kept it locked for two minutes; repeat this step when that has finished",
                        FileError::Kind::locked);
    case SQLITE_CORRUPT:
    case SQLITE_NOTADB:
        throw FileError(ErrorCode::storage, shown_, "the database is damaged or cut short; restore it from a backup",
                        FileError::Kind::damaged);
    default:
        return fail(std::string("the database is not as CipherTally left it: ") + sqlite3_errmsg(handle_));
    }
}

} // namespace ciphertally::sqlite
