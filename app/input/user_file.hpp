#pragma once

#include "crypto/arithmetic/progress.hpp"

#include <filesystem>
#include <string>

namespace ciphertally::input {

/// A file to import, with the user's word on how to open it. What is left empty is found from the file.
struct UserFile {
    UserFile(std::filesystem::path file, std::string encoding_name = {}, std::string sheet_name = {})
        : path(std::move(file)), encoding(std::move(encoding_name)), sheet(std::move(sheet_name)) {}

    std::filesystem::path path;
    std::string encoding; ///< As iconv names it. A byte-order mark outranks it.
    std::string sheet;    ///< A name, or a number from 1.
};

/// A file that may be long. Each pass over it is a stage of the progress, and can be cancelled.
struct WatchedFile : UserFile {
    Progress& progress;
};

} // namespace ciphertally::input
