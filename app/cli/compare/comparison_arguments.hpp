#pragma once

#include "app/cli/command.hpp"

// What the comparing commands share.

namespace ciphertally::cli {

/// Throws if any of the options was given.
void forbid(const Invocation& in, std::initializer_list<std::string> options, const std::string& beside);

/// From --scheme, or else the command's default.
[[nodiscard]] std::vector<std::string> schemes_to_measure(const Invocation& in);

/// --format, with LaTeX and Markdown.
[[nodiscard]] Argument table_format_argument();
/// What --format or --json asks for. Throws if they disagree.
[[nodiscard]] std::string table_format(const Invocation& invocation);

[[nodiscard]] Command sweep_command();

} // namespace ciphertally::cli
