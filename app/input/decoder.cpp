#include "app/input/decoder.hpp"

#include "crypto/arithmetic/error.hpp"

#include <iconv.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <memory>

namespace ciphertally::input {
namespace {

constexpr std::string_view utf8 = "UTF-8";
constexpr std::string_view utf16_little = "UTF-16LE";
constexpr std::string_view utf16_big = "UTF-16BE";
constexpr std::string_view windows_1252 = "WINDOWS-1252";
constexpr std::size_t longest_character = 4;

/// Appends the converted bytes to `text`, and returns how many it used. At a byte that it cannot convert it asks
/// `skip`, with the byte's position, whether to go on after it.
template <typename Skip>
std::size_t convert(std::string_view bytes, std::string_view from, std::string_view to, std::string& text,
                    const Skip& skip) {
    iconv_t opened = iconv_open(std::string(to).c_str(), std::string(from).c_str());
    if (reinterpret_cast<std::intptr_t>(opened) == -1) {
        throw Error(ErrorCode::invalid_input, "this system's iconv cannot read " + std::string(from));
    }
    const std::unique_ptr<std::remove_pointer_t<iconv_t>, int (*)(iconv_t)> closer(opened, iconv_close);
    std::array<char, 1U << 16> buffer{};
    std::size_t left = bytes.size();
    while (left > 0) {
        char* in = const_cast<char*>(bytes.data()) + (bytes.size() - left);
        char* out = buffer.data();
        std::size_t room = buffer.size();
        const bool stuck = iconv(opened, &in, &left, &out, &room) == static_cast<std::size_t>(-1) && errno != E2BIG;
        text.append(buffer.data(), out);
        if (stuck && !skip(bytes.size() - left)) {
            break;
        }
        left -= stuck ? 1 : 0;
    }
    return bytes.size() - left;
}

} // namespace

std::size_t Decoder::begin(std::string_view start) {
    using Mark = std::pair<std::string_view, std::string_view>;
    for (const auto& [mark, encoding] :
         {Mark{"\xEF\xBB\xBF", utf8}, {"\xFF\xFE", utf16_little}, {"\xFE\xFF", utf16_big}}) {
        if (start.starts_with(mark)) {
            encoding_ = encoding;
            return mark.size();
        }
    }
    // Without a mark, UTF-16 shows by the zero halves of its digits, separators and Latin letters.
    const std::size_t sample = std::min<std::size_t>(start.size(), 4096);
    std::array<std::size_t, 2> zeros{};
    for (std::size_t i = 0; i < sample; ++i) {
        zeros.at(i % 2) += start[i] == '\0' ? 1 : 0;
    }
    const auto mostly_in = [&](std::size_t half) {
        return zeros.at(half) > sample / 16 && zeros.at(1 - half) <= zeros.at(half) / 8;
    };
    encoding_ = mostly_in(1) ? utf16_little : mostly_in(0) ? utf16_big : "";
    return 0;
}

Decoded Decoder::decode(std::string_view bytes, bool is_last) {
    if (encoding_ != utf16_little && encoding_ != utf16_big) {
        return decode_narrow(bytes, is_last);
    }
    Decoded block;
    block.size = convert(bytes, encoding_, utf8, block.text, [](std::size_t) { return false; });
    if (bytes.size() - block.size >= (is_last ? 1 : longest_character)) {
        block.fault = Decoded::Fault::damaged_utf16;
    }
    return block;
}

Decoded Decoder::decode_narrow(std::string_view bytes, bool is_last) {
    // Read as UTF-8, with a question mark for each stray byte. Only a conversion to another form checks the range.
    std::string text(bytes);
    std::string unused;
    std::ptrdiff_t strays = 0;
    text.resize(convert(bytes, utf8, utf16_little, unused, [&](std::size_t at) {
        text[at] = '?';
        const bool is_stray = is_last || bytes.size() - at >= longest_character;
        strays += is_stray ? 1 : 0;
        return is_stray;
    }));
    const auto starts_sequence = [](unsigned char byte) { return byte >= 0xC0; };
    if (!is_last &&
        bytes.size() >= longest_character) { // What starts in the last three bytes counts with the next block.
        const auto tail = text.begin() + std::min(text.size(), bytes.size() + 1 - longest_character);
        text.erase(std::find_if(tail, text.end(), starts_sequence), text.end());
    }
    bytes = bytes.substr(0, text.size());
    // Windows-1252 forms a UTF-8 sequence only by rare accident, so more than a few mean that two files were joined.
    const std::ptrdiff_t sequences = std::ranges::count_if(text, starts_sequence);
    const bool reads_as_1252 = sequences <= strays / 16;
    if (encoding_.empty() && sequences + strays > 0) {
        encoding_ = reads_as_1252 ? windows_1252 : utf8;
    }
    const bool is_1252 = encoding_ == windows_1252;
    // Where there is a zero byte, that is the better thing to tell the user.
    if ((is_1252 ? !reads_as_1252 : strays > 0) && bytes.find('\0') == std::string_view::npos) {
        text.erase(is_1252 ? std::ranges::find_if(text, starts_sequence) : std::ranges::mismatch(text, bytes).in1,
                   text.end());
        return {.text = std::move(text), .fault = Decoded::Fault::mixed_encodings};
    }
    if (is_1252) {
        text.clear();
        // Windows takes the code page's five unassigned bytes for the control characters of the same numbers.
        convert(bytes, windows_1252, utf8, text, [&](std::size_t at) {
            text += {'\xC2', bytes[at]};
            return true;
        });
    }
    return {std::move(text), bytes.size()};
}

} // namespace ciphertally::input
