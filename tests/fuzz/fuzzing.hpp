#pragma once

#include "crypto/arithmetic/bytes.hpp"
#include "crypto/arithmetic/error.hpp"
#include "tests/support/files.hpp"

#include <cstdlib>
#include <optional>
#include <vector>

namespace ciphertally::testing {

using Seeds = std::vector<std::string>;

/// Making one adds it to the program.
struct FuzzTarget {
    FuzzTarget(std::string_view name, Seeds (*make_seeds)(), void (*try_input)(ByteView));

    Seeds (*seeds)();
    void (*run)(ByteView input);
};

/// A decoder may refuse its input with an Error. Anything else that it throws is a finding.
template <typename Action>
void may_refuse(const Action& action) {
    try {
        action();
    } catch (const Error&) {
        return;
    }
}

/// For a decoder whose result must then stand every use: after it, an Error too is a finding.
template <typename Decode>
std::optional<std::invoke_result_t<Decode>> unless_refused(const Decode& decode) {
    try {
        return decode();
    } catch (const Error&) {
        return std::nullopt;
    }
}

inline void insist(bool condition) {
    if (!condition) {
        std::abort();
    }
}

/// A path below tests/fixtures.
[[nodiscard]] std::filesystem::path fixture(std::string_view name);
/// The files of tests/fuzz/seeds/`folder`.
[[nodiscard]] Seeds seeds_in(std::string_view folder);
/// An honest record on the curve, whose audit is the quickest there is.
[[nodiscard]] std::filesystem::path quick_record();
/// For readers that take only a path. Each call writes the same file anew.
[[nodiscard]] std::filesystem::path file_with(ByteView contents);
/// For the files that end in a hash of the rest, which no mutation would get past.
[[nodiscard]] Bytes with_its_hash(ByteView contents);
/// Without their line feeds.
[[nodiscard]] std::vector<std::string_view> lines_in(std::string_view text);

} // namespace ciphertally::testing
