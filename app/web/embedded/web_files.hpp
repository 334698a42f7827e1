#pragma once

#include <span>
#include <string_view>

namespace ciphertally {

/// One file of the browser's booth.
struct WebFile {
    std::string_view name; ///< Relative to the server's URL, such as "booth.js". The page itself is "index.html".
    std::string_view content_type;
    std::span<const unsigned char> gzip;
    std::span<const unsigned char> plain; ///< For a client that takes no gzip.
};

/// Empty in a build with CIPHERTALLY_WEB off.
std::span<const WebFile> web_files();

/// Whether this build's booth makes ballots of format 2 under a scheme, given by its name without options.
bool web_booth_makes(std::string_view scheme_name);

} // namespace ciphertally
