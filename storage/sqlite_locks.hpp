#pragma once

namespace ciphertally::sqlite {

/// The name of SQLite's own file layer, but for one thing: no thread closes a database while another is locking one.
///
/// Closing any descriptor of a file drops all of the process's locks on it. SQLite puts off a close while it holds a
/// lock, but in 3.40 it lets go of its mutex between that look and the close. A lock that another thread takes just
/// then is lost, and two writers overwrite each other's commits.
[[nodiscard]] const char* file_layer();

} // namespace ciphertally::sqlite
