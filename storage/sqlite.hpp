#pragma once

#include "storage/files.hpp"

#include <map>

struct sqlite3;
struct sqlite3_stmt;

// As much of SQLite as the board needs. Every failure becomes an Error that names the file.

namespace ciphertally::sqlite {

class Connection;

/// Whether the file starts as every SQLite database does. Closing any descriptor of a file drops all of the process's
/// locks on it, and another program may then undo a commit in progress. So even this look goes through SQLite, which
/// puts off its own closing while it holds a lock.
[[nodiscard]] bool is_database(const Path& file);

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
    /// Opens an existing file defensively, for writing where the file allows it: only a writer can undo what a killed
    /// one left half done. Errors name `shown` as the file. The progress sees each wait for a lock, and can cancel a
    /// wait or a long query; it must outlive the connection.
    Connection(const Path& file, Path shown, Progress& progress);
    Connection(const Connection&) = delete;
    Connection& operator=(const Connection&) = delete;
    ~Connection();

    void execute(const char* sql) const;
    /// `sql` must be a string literal: the statement is prepared once and kept under its address.
    [[nodiscard]] Query query(const char* sql) const;
    /// The first column of the first row, or 0.
    [[nodiscard]] std::uint64_t number(const char* sql) const;
    /// Replaces this whole database with the other, as that is at one moment. All or nothing.
    void copy_from(const Connection& source) const;

    void roll_back() const noexcept;
    void check(int status) const;

private:
    static int wait_for_lock(void* connection, int attempts);

    Path shown_;
    Progress& progress_;
    mutable bool is_waiting_ = false;
    sqlite3* handle_ = nullptr;
    mutable std::map<const char*, sqlite3_stmt*> statements_;
};

} // namespace ciphertally::sqlite
