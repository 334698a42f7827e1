#pragma once

#include "app/election/board/election_file.hpp"

// Codes from the reserve, between the making of the key and the close of voting.

namespace ciphertally {

/// A code that exists nowhere else, and whose credential is on disk.
struct IssuedCode {
    std::string voter;
    VoterCode code;
};

/// Why no code at all can be issued now, if none can.
[[nodiscard]] std::optional<Message> obstacle_to_new_codes(const ElectionState& state);

/// The name must be new. `style` may be empty where the election has only one.
[[nodiscard]] IssuedCode add_voter(ElectionFile& election, std::string_view name, std::uint64_t weight,
                                   std::string_view style);

/// Withdraws the code of a voter who has not voted. The name is that on the roll; its case does not matter, and of
/// "name (id)" either part will do if only one voter has it. The reason stays in the election file.
[[nodiscard]] IssuedCode reissue_code(ElectionFile& election, std::string_view name, std::string_view why);

/// For the authority alone: whose code each amendment was, and why, in their order.
[[nodiscard]] Messages new_code_notes(const ElectionFile& election);

} // namespace ciphertally
