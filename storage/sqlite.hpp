#pragma once

#include "storage/files.hpp"

#include <map>

struct sqlite3;
struct sqlite3_stmt;

// As much of SQLite as the board needs. Every failure becomes an Error that names the file.

namespace ciphertally::sqlite {

class Connection;

/// One run of a prepared statement. Values are always bound, never pasted into the SQL.
class Query {
public:
    Query(const Connection& connection, sqlite3_stmt* statement) : connection_(connection), statement_(statement) {}
    Query(const Query&) = delete;
    Query& operator=(const Query&) = delete;
    ~Query();

    /// Binds the next parameters.
    template <typename... Values>
    Query& with(const Values&... values) {
        (bind(values), ...);
        return *this;
    }

    /// Moves to the next row, if there is one.
    bool next();

    [[nodiscard]] std::uint64_t number(int column) const;
    /// Valid until next().
    [[nodiscard]] ByteView bytes(int column) const;
    [[nodiscard]] std::string_view text(int column) const { return text_of(bytes(column)); }

private:
    void bind(std::uint64_t value);
    void bind(std::string_view text);
    void bind(ByteView bytes);

    const Connection& connection_;
    sqlite3_stmt* statement_;
    int bound_ = 0;
};

/// For one thread at a time.
class Connection {
public:
    /// Opens an existing file defensively. Errors name `shown` as the file.
    Connection(const Path& file, bool writable, Path shown);
    Connection(const Connection&) = delete;
    Connection& operator=(const Connection&) = delete;
    ~Connection();

    void execute(const char* sql) const;
    /// `sql` must be a string literal: the statement is prepared once and kept under its address.
    [[nodiscard]] Query query(const char* sql) const;
    /// The first column of the first row, or 0.
    [[nodiscard]] std::uint64_t number(const char* sql) const;
    void roll_back() const noexcept;
    void check(int status) const;

private:
    Path shown_;
    sqlite3* handle_ = nullptr;
    mutable std::map<const char*, sqlite3_stmt*> statements_;
};

} // namespace ciphertally::sqlite
