#pragma once

#include "app/cli/command.hpp"
#include "app/import/reading/reading.hpp"

// The flags that say how to read a file, and what is printed of the reading.

namespace ciphertally::cli {

/// The command's own arguments, and then --column, --encoding and --sheet.
[[nodiscard]] std::vector<Argument> with_reading_arguments(std::vector<Argument> arguments);
[[nodiscard]] Argument contest_argument();
[[nodiscard]] ReadingChoices reading_choices(const Invocation& invocation);

/// How to choose the other reading, to follow the doubt's text. Empty if no flag does.
[[nodiscard]] std::string flags_for(const Doubt& doubt);

/// The doubt, and the flags that choose the other reading.
[[nodiscard]] std::string doubt_text(const Doubt& doubt);

/// The reading in a few lines, and its doubts as warnings. All go to standard error.
void sum_up(const Reading& reading);

} // namespace ciphertally::cli
