#include "storage/sqlite_locks.hpp"

#include "crypto/arithmetic/error.hpp"

#include <map>
#include <mutex>
#include <sqlite3.h>

namespace ciphertally::sqlite {
namespace {

std::mutex closing_or_locking;

/// SQLite finds these by its own table's address, which is that of the first member.
struct GuardedMethods {
    sqlite3_io_methods guarded;
    const sqlite3_io_methods* plain;
};

const sqlite3_io_methods& plain_methods(const sqlite3_file* file) {
    return *reinterpret_cast<const GuardedMethods*>(file->pMethods)->plain;
}

int close_guarded(sqlite3_file* file) {
    const std::scoped_lock guard(closing_or_locking);
    return plain_methods(file).xClose(file);
}

int lock_guarded(sqlite3_file* file, int level) {
    const std::scoped_lock guard(closing_or_locking);
    return plain_methods(file).xLock(file, level);
}

sqlite3_vfs* system_layer() {
    return sqlite3_vfs_find(nullptr);
}

int open_guarded(sqlite3_vfs* /*layer*/, const char* name, sqlite3_file* file, int flags, int* granted) {
    const int status = system_layer()->xOpen(system_layer(), name, file, flags, granted);
    if (status == SQLITE_OK && (flags & SQLITE_OPEN_MAIN_DB) != 0) {
        static std::map<const sqlite3_io_methods*, GuardedMethods> tables;
        const std::scoped_lock guard(closing_or_locking);
        const auto [table, is_new] =
            tables.try_emplace(file->pMethods, GuardedMethods{*file->pMethods, file->pMethods});
        if (is_new) {
            table->second.guarded.xClose = close_guarded;
            table->second.guarded.xLock = lock_guarded;
        }
        file->pMethods = &table->second.guarded;
    }
    return status;
}

} // namespace

const char* file_layer() {
    static sqlite3_vfs layer = *system_layer();
    static const bool is_registered = [] {
        layer.zName = "ciphertally";
        layer.xOpen = open_guarded;
        return sqlite3_vfs_register(&layer, 0) == SQLITE_OK;
    }();
    require(is_registered, ErrorCode::storage, "SQLite cannot be set up");
    return layer.zName;
}

} // namespace ciphertally::sqlite
