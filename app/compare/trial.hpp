#pragma once

#include "crypto/schemes/catalogue.hpp"

// What to measure. bench.hpp measures it.

namespace ciphertally {

enum class Operation {
    keygen,
    encrypt,
    encrypt_one,
    add,
    scale,
    decrypt,
    decrypt_one,
    ballot,
    verify,
    compose,
    compose_one,
};

/// Every operation, in the order above.
[[nodiscard]] std::vector<Operation> all_operations();
/// Key generation, encryption, addition, decryption, and making and verifying a ballot.
[[nodiscard]] std::vector<Operation> usual_operations();

/// As users type it: "encrypt-one".
[[nodiscard]] std::string_view name_of(Operation operation);
/// In a few words: "Verify a ballot".
[[nodiscard]] std::string_view meaning_of(Operation operation);
/// An unknown name throws ErrorCode::invalid_input and lists the right ones.
[[nodiscard]] Operation parse_operation(std::string_view name);

/// Whether the operation runs on a whole ballot, whose options decide the message size.
[[nodiscard]] constexpr bool uses_ballots(Operation operation) {
    return operation == Operation::ballot || operation == Operation::verify;
}

/// As a message size: default_message_bits, or the most that an election packs into a ciphertext if that is less.
inline constexpr std::size_t usual_message_bits = 0;
inline constexpr std::size_t default_message_bits = 256;
inline constexpr std::size_t most_message_bits = 65'536;
inline constexpr std::size_t default_ballot_options = 10;
/// A trial's tables are sized for so many encryptions or ballots. The ballots belong to an election of so many voters,
/// who each pick one option.
inline constexpr std::uint64_t trial_voters = 10'000;

/// What a paper printed for a trial, measured by its authors on other hardware. 0 stands for a figure that it lacks.
struct Published {
    std::string source; ///< "Table 3".
    double seconds = 0; ///< For one operation.
    double table_seconds = 0;
    std::size_t ciphertext_bits = 0;

    bool operator==(const Published&) const = default;
};

/// One operation of one choice at one size.
struct Trial {
    Choice choice;
    Operation operation = Operation::encrypt;
    std::size_t message_bits = usual_message_bits; ///< Ignored where uses_ballots().
    std::size_t options = default_ballot_options;  ///< Only where uses_ballots().
    std::optional<Published> published;
    std::uint64_t voters = trial_voters;
};

/// Every combination of these.
struct Comparison {
    std::vector<std::string> schemes; ///< As parse_choice() reads them.
    std::vector<std::size_t> levels = {default_security};
    std::vector<std::size_t> message_bits = {usual_message_bits};
    std::vector<Operation> operations = usual_operations();
    std::size_t options = default_ballot_options;
    std::uint64_t voters = trial_voters;
};

/// Without repeats, and in an order that lets trials share a key. Throws ErrorCode::invalid_input for an unknown name,
/// option or level, or a size out of range. Whether a combination can exist shows only when it is run.
[[nodiscard]] std::vector<Trial> trials_of(const Comparison& comparison);

} // namespace ciphertally
