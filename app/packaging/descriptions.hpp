#pragma once

#include "app/cli/command.hpp"

// The command line described for other programs.

namespace ciphertally::packaging {

/// ciphertally(1), in roff.
[[nodiscard]] std::string manual_page(std::span<const cli::Command> commands);

[[nodiscard]] std::string bash_completion(std::span<const cli::Command> commands);

[[nodiscard]] inline bool is_option(const cli::Argument& argument) {
    return argument.name.starts_with("--");
}

} // namespace ciphertally::packaging
