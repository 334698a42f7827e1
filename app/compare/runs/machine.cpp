#include "app/compare/run.hpp"

#include "app/text/escaping.hpp"
#include "app/text/names.hpp"
#include "app/text/version.hpp"
#include "crypto/arithmetic/vector_level.hpp"

#include <fmt/chrono.h>
#include <sys/utsname.h>

#include <ctime>
#include <fstream>

namespace ciphertally {
namespace {

/// Linux names most processors. For the rest there is only the architecture.
std::string processor_name() {
    std::ifstream description("/proc/cpuinfo");
    for (std::string line; std::getline(description, line);) {
        if (const std::size_t colon = line.find(':'); line.starts_with("model name") && colon != std::string::npos) {
            return printable(trimmed(std::string_view(line).substr(colon + 1)));
        }
    }
    utsname system{};
    return uname(&system) == 0 ? system.machine : "unknown";
}

std::string time_now() {
    return fmt::format("{:%Y-%m-%dT%H:%M:%SZ}", fmt::gmtime(std::time(nullptr)));
}

} // namespace

Machine this_machine() {
    return {processor_name(), std::string(name_of(vector_level())), std::string(program_version()), time_now()};
}

} // namespace ciphertally
