#pragma once

#include "app/model/limits.hpp"
#include "app/text/escaping.hpp"
#include "app/text/names.hpp"
#include "app/text/numbers.hpp"
#include "crypto/arithmetic/error.hpp"

// The sentences with which the readers refuse input. A reader states the cause, and each caller that knows more of the
// place puts it in front.

namespace ciphertally::input {

[[noreturn]] inline void refuse(const std::string& cause) {
    throw Error(ErrorCode::invalid_input, cause);
}

[[noreturn]] void refuse_at_line(std::uint64_t line, const std::string& cause);

/// "line 1200", "row 1200": as an editor or a spreadsheet numbers them, without commas.
[[nodiscard]] std::string line_name(std::uint64_t line);
[[nodiscard]] std::string row_name(std::uint64_t row);

/// `what` is a plural, such as "contests".
inline void check_limit(std::uint64_t count, std::uint64_t limit, const char* what) {
    if (count > limit) {
        refuse("there are more than " + with_commas(limit) + " " + what + ", which is the limit");
    }
}

/// The clean form of a name from a file, which must be within the limit.
inline std::string bounded_name(std::string_view text) {
    std::string name = clean_name(text);
    check_limit(name.size(), limits::name_bytes, "bytes in a name");
    return name;
}

/// Runs the action. If it refuses, `place()` is put before the cause.
template <typename Place, typename Action>
auto at_place(const Place& place, const Action& action) {
    try {
        return action();
    } catch (const Error& error) {
        if (error.code() != ErrorCode::invalid_input) {
            throw;
        }
        throw Error(error.code(), place() + ": " + error.what());
    }
}

template <typename Action>
auto at_line(std::uint64_t line, const Action& action) {
    return at_place([&] { return line_name(line); }, action);
}

template <typename Action>
auto at_row(std::uint64_t row, const Action& action) {
    return at_place([&] { return row_name(row); }, action);
}

/// Runs all the reading of one file, so that every refusal names it.
template <typename Action>
auto in_file(std::string_view name, const Action& action) {
    try {
        return at_place([&] { return printable(name); }, action);
    } catch (const std::bad_alloc&) {
        refuse(printable(name) + ": there is not enough memory to read this file");
    }
}

} // namespace ciphertally::input
