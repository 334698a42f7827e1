#pragma once

#include "storage/files.hpp"

namespace ciphertally {

/// Shows other threads and programs that someone is at a file, for as long as this object and its process live. It is a
/// lock on the file's folder, so it leaves nothing behind and never opens the file.
class Presence {
public:
    explicit Presence(const Path& file);
    Presence(const Presence&) = delete;
    Presence& operator=(const Presence&) = delete;
    ~Presence();

    [[nodiscard]] static bool is_at(const Path& file);

private:
    int folder_;
};

} // namespace ciphertally
