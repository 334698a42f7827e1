#include "storage/sqlite.hpp"

#include <sqlite3.h>

namespace ciphertally::sqlite {
namespace {

constexpr int patience_milliseconds = 120'000;
constexpr int most_value_bytes = 64 << 20;

} // namespace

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
    if (status != SQLITE_ROW && status != SQLITE_DONE) {
        connection_.check(status);
    }
    return status == SQLITE_ROW;
}

std::uint64_t Query::number(int column) const {
    return static_cast<std::uint64_t>(sqlite3_column_int64(statement_, column));
}

ByteView Query::bytes(int column) const {
    const auto* data = static_cast<const std::uint8_t*>(sqlite3_column_blob(statement_, column));
    return {data, static_cast<std::size_t>(sqlite3_column_bytes(statement_, column))};
}

Connection::Connection(const Path& file, bool writable, Path shown) : shown_(std::move(shown)) {
    // An absolute path is never read as ":memory:" or as a URI.
    const int status = sqlite3_open_v2(std::filesystem::absolute(file).c_str(), &handle_,
                                       writable ? SQLITE_OPEN_READWRITE : SQLITE_OPEN_READONLY, nullptr);
    if (status != SQLITE_OK) {
        sqlite3_close(handle_);
        throw FileError(ErrorCode::storage, shown_, std::string("cannot be opened: ") + sqlite3_errstr(status));
    }
    sqlite3_extended_result_codes(handle_, 1);
    sqlite3_busy_timeout(handle_, patience_milliseconds);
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

void Connection::roll_back() const noexcept {
    sqlite3_exec(handle_, "ROLLBACK", nullptr, nullptr, nullptr);
}

void Connection::check(int status) const {
    const auto fail = [&](const std::string& cause) { throw FileError(ErrorCode::storage, shown_, cause); };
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
    case SQLITE_BUSY:
        return fail("another program has kept it locked for two minutes; repeat this step when that has finished");
    case SQLITE_CORRUPT:
    case SQLITE_NOTADB:
        return fail("the database is damaged or cut short; restore it from a copy");
    default:
        return fail(std::string("the database is not as CipherTally left it: ") + sqlite3_errmsg(handle_));
    }
}

} // namespace ciphertally::sqlite
