#include "app/text/version.hpp"

namespace ciphertally {

std::string_view program_version() {
    return CIPHERTALLY_VERSION;
}

} // namespace ciphertally
