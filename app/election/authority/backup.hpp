#pragma once

#include "app/text/message.hpp"
#include "storage/new_file.hpp"

namespace ciphertally {

/// Copies the election as it is at one moment, even while ballots are being cast, and checks the copy before it
/// appears. Says what it holds. It never replaces an election that holds anything more.
Message back_up(const Path& election, const Path& copy, Overwrite overwrite, Progress& progress);

struct Restoration {
    bool is_done = false;
    /// What the election file held that the copy does not. Unless overwriting is allowed, nothing is done if there is
    /// any.
    std::optional<Message> loss;
    Message contents;
};

/// Checks the copy, and makes the election file equal to it, all at once. The file may be missing or damaged, may have
/// a journal beside it, and may be in use.
[[nodiscard]] Restoration restore(const Path& copy, const Path& election, Overwrite overwrite, Progress& progress);

} // namespace ciphertally
