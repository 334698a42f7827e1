#pragma once

#include "app/cli/command.hpp"
#include "app/import/rolls/roll_file.hpp"

namespace ciphertally::cli {

struct GivenVoters {
    Roll roll;
    RollPreview table; ///< Without columns, for --voters.
};

/// The command's own arguments, and then those that say how to read a roll.
[[nodiscard]] std::vector<Argument> with_roll_arguments(std::vector<Argument> arguments);

/// From --roll, whose reading is summed up, or else from --voters.
[[nodiscard]] GivenVoters voters_for(const Invocation& in, const Definition& definition);

/// Throws if a flag says how to read a roll, and there is none.
void require_roll_for_its_flags(const Invocation& in);

} // namespace ciphertally::cli
