#pragma once

#include <memory>
#include <string>
#include <string_view>

namespace ciphertally::input {

/// A block of a file as UTF-8.
struct Decoded {
    enum class Fault { none, mixed_encodings, damaged_utf16, other_encoding };

    std::string text;     ///< With a fault, only what comes before it.
    std::size_t size = 0; ///< The bytes used. The rest, at most 3, may be the start of a character.
    Fault fault = Fault::none;
};

/// Turns a file's blocks into UTF-8, from the encoding that the user names, or else from UTF-8, UTF-16 or Windows-1252.
class Decoder {
public:
    /// Looks at the file's first block, and returns the length of its byte-order mark.
    std::size_t begin(std::string_view start, std::string_view named);

    [[nodiscard]] Decoded decode(std::string_view bytes, bool is_last);

    /// As iconv names it. Empty while there has been only ASCII.
    [[nodiscard]] const std::string& encoding() const { return encoding_; }
    /// Whether the bytes show only that they are not Unicode.
    [[nodiscard]] bool is_assumed() const;

private:
    [[nodiscard]] Decoded decode_narrow(std::string_view bytes, bool is_last);

    std::string encoding_;
    std::shared_ptr<void> converter_; ///< For UTF-16 or a named encoding. It carries shifts from block to block.
};

} // namespace ciphertally::input
