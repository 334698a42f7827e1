#pragma once

#include "app/text/message.hpp"

// What is said of a file's encoding and its sheets.

namespace ciphertally::reason {

inline constexpr Reason<1> encoding_assumed = "the file does not state its encoding, so Windows-1252 is assumed, which "
                                              "gives {}; if that is misspelled, choose another encoding";
inline constexpr Reason<2> sheets_passed_over =
    "only the sheet {:quoted} is read, and the workbook also has {}; if that is the wrong one, choose another";

} // namespace ciphertally::reason
