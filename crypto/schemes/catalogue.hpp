#pragma once

#include "crypto/schemes/scheme.hpp"

#include <map>

namespace ciphertally {

inline constexpr std::string_view default_scheme = "cl-hsm";
inline constexpr std::size_t default_security = 128;
inline constexpr std::array<std::size_t, 4> security_levels = {112, 128, 192, 256};

/// The bits of an RSA-type modulus, and of a fundamental discriminant, at one of the security levels.
[[nodiscard]] std::size_t modulus_bits(std::size_t security);
[[nodiscard]] std::size_t discriminant_bits(std::size_t security);

/// One option of a scheme. It takes one of `words`, or a number from `least` to `most` if `most` is not 0. An option
/// whose words are "no" and "yes" may be named alone, for "yes".
struct OptionSpec {
    std::string name;
    std::string meaning;
    std::string fallback;
    std::vector<std::string> words;
    std::size_t least = 0;
    std::size_t most = 0;
};

/// A scheme's name with a checked value for each of its options.
struct Choice {
    std::string name;
    std::size_t security = default_security;
    std::map<std::string, std::string, std::less<>> options;

    [[nodiscard]] bool is(std::string_view option, std::string_view word) const;
    /// The option's number, or 0 if it is a word.
    [[nodiscard]] std::size_t number(std::string_view option) const;
    /// The one spelling: the name, then the options that differ from their fallback, in alphabetical order.
    [[nodiscard]] std::string text() const;
};

struct CatalogueEntry {
    std::string name;
    std::string family;
    std::string paper;
    std::string summary;
    std::vector<OptionSpec> options;
    /// Throws ErrorCode::invalid_input, saying why, for a combination that cannot be.
    SchemePointer (*make)(const Choice& choice);
};

[[nodiscard]] const std::vector<CatalogueEntry>& catalogue();

/// Reads "cl-basic,primes=3,crt=2". An unknown name, option, value or level throws ErrorCode::invalid_input and lists
/// the right ones.
[[nodiscard]] Choice parse_choice(std::string_view text, std::size_t security = default_security);

[[nodiscard]] SchemePointer make_scheme(const Choice& choice);

} // namespace ciphertally
