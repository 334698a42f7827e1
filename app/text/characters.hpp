#pragma once

#include <utf8proc.h>

#include <string_view>

// UTF-8 one character at a time, for this folder alone.

namespace ciphertally::characters {

inline constexpr std::int32_t stray_byte = -1;

struct Character {
    std::int32_t code = stray_byte;
    std::size_t size = 1;
};

inline const utf8proc_uint8_t* units_of(std::string_view text) {
    return reinterpret_cast<const utf8proc_uint8_t*>(text.data());
}

/// The text must not be empty.
inline Character first_character(std::string_view text) {
    if (static_cast<unsigned char>(text[0]) < 0x80) {
        return {text[0], 1};
    }
    utf8proc_int32_t code = 0;
    const auto size = utf8proc_iterate(units_of(text), std::ssize(text), &code);
    return size > 0 ? Character{code, static_cast<std::size_t>(size)} : Character{};
}

/// Where the character that holds this byte starts.
inline std::size_t character_start(std::string_view text, std::size_t at) {
    for (int steps = 0; steps < 3 && at > 0 && (static_cast<unsigned char>(text[at]) & 0xC0U) == 0x80; ++steps) {
        --at;
    }
    return at;
}

} // namespace ciphertally::characters
