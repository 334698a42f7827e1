#pragma once

#include "app/cli/command.hpp"

namespace ciphertally::cli {

[[nodiscard]] Command audit_command();

/// For the commands that audit before they decrypt.
[[nodiscard]] Argument checkpoint_argument();

void print_audit(const Invocation& invocation, const AuditReport& report);

} // namespace ciphertally::cli
