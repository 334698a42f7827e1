#pragma once

#include "crypto/schemes/cl/design.hpp"

namespace ciphertally::compare {

inline constexpr std::array<std::string_view, 4> conductor_variants = {"cl-basic", "cl-variant", "cl-basic-plus",
                                                                       "cl-variant-plus"};
/// How many powers are tried, from the least that fits.
inline constexpr std::size_t powers_tried = 5;

[[nodiscard]] bool has_conductor(const Choice& choice);

/// What rivals share: the options but for those that the search varies, in one spelling.
[[nodiscard]] std::string conditions_of(const Choice& choice);

/// The choice's conditions under this variant and conductor. A power of 0 is the least that fits.
[[nodiscard]] Choice with_conductor(const Choice& choice, std::string_view variant, std::size_t primes,
                                    std::size_t power, std::size_t crt = 0);

/// A choice with its sizes for one length of message.
struct Candidate {
    /// Empty where the options cannot go together, or the messages do not fit.
    [[nodiscard]] static std::optional<Candidate> of(const Choice& choice, std::size_t message_bits);

    /// Whether the two make the same keys and run the same code.
    [[nodiscard]] bool is_same_as(const Candidate& other) const;

    /// Of one composition in each element of a ciphertext, in units that only compare.
    [[nodiscard]] double addition_cost() const;
    /// Of an encryption and a decryption, in those units.
    [[nodiscard]] double round_trip_cost() const;

    Choice choice;
    cl::Dimensions size;
};

} // namespace ciphertally::compare
