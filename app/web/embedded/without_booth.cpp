#include "app/web/embedded/web_files.hpp"

namespace ciphertally {

std::span<const WebFile> web_files() {
    return {};
}

bool web_booth_makes(std::string_view /*scheme_name*/) {
    return false;
}

} // namespace ciphertally
