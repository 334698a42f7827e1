#pragma once

#include "app/cli/command.hpp"

namespace ciphertally::cli {

[[nodiscard]] std::vector<Command> browsing_commands();

} // namespace ciphertally::cli
