#pragma once

#include <string>
#include <string_view>

namespace ciphertally::input {

/// A block of a file as UTF-8.
struct Decoded {
    enum class Fault { none, mixed_encodings, damaged_utf16 };

    std::string text;     ///< With a fault, only what comes before it.
    std::size_t size = 0; ///< The bytes used. The rest, at most 3, may be the start of a character.
    Fault fault = Fault::none;
};

/// Turns a file's blocks into UTF-8, from UTF-8, UTF-16 or Windows-1252.
class Decoder {
public:
    /// Looks at the file's first block, and returns the length of its byte-order mark.
    std::size_t begin(std::string_view start);

    [[nodiscard]] Decoded decode(std::string_view bytes, bool is_last);

private:
    [[nodiscard]] Decoded decode_narrow(std::string_view bytes, bool is_last);

    std::string_view encoding_; ///< As iconv names it. Empty while there has been only ASCII.
};

} // namespace ciphertally::input
