#include "app/input/decoder.hpp"

#include "app/input/refusal.hpp"

#include <iconv.h>

#include <algorithm>
#include <array>
#include <cerrno>

namespace ciphertally::input {
namespace {

constexpr std::string_view utf8 = "UTF-8";
constexpr std::string_view utf16_little = "UTF-16LE";
constexpr std::string_view utf16_big = "UTF-16BE";
constexpr std::string_view windows_1252 = "Windows-1252";
constexpr std::size_t longest_character = 4;

std::shared_ptr<void> converter(std::string_view from, std::string_view to) {
    iconv_t opened = iconv_open(std::string(to).c_str(), std::string(from).c_str());
    if (reinterpret_cast<std::intptr_t>(opened) == -1) {
        refuse("there is no encoding " + in_quotes(from) + "; name one such as windows-1250, koi8-r or shift_jis");
    }
    return {opened, iconv_close};
}

/// Appends the converted bytes to `text`, and returns how many it used. At a byte that it cannot convert it asks
/// `skip`, with the byte's position, whether to go on after it.
template <typename Skip>
std::size_t convert(std::string_view bytes, const std::shared_ptr<void>& by, std::string& text, const Skip& skip) {
    std::array<char, 1U << 16> buffer{};
    std::size_t left = bytes.size();
    while (left > 0) {
        char* in = const_cast<char*>(bytes.data()) + (bytes.size() - left);
        char* out = buffer.data();
        std::size_t room = buffer.size();
        const bool stuck = iconv(by.get(), &in, &left, &out, &room) == static_cast<std::size_t>(-1) && errno != E2BIG;
        text.append(buffer.data(), out);
        if (stuck && !skip(bytes.size() - left)) {
            break;
        }
        left -= stuck ? 1 : 0;
    }
    return bytes.size() - left;
}

/// Some converters hold a letter back, in case an accent follows.
void flush(const std::shared_ptr<void>& by, std::string& text) {
    std::array<char, 4 * longest_character> buffer{};
    char* out = buffer.data();
    std::size_t room = buffer.size();
    iconv(by.get(), nullptr, nullptr, &out, &room);
    text.append(buffer.data(), out);
}

/// Without a mark, UTF-16 shows by the zero halves of its digits, separators and Latin letters.
std::string_view unmarked_utf16(std::string_view start) {
    const std::size_t sample = std::min<std::size_t>(start.size(), 4096);
    std::array<std::size_t, 2> zeros{};
    for (std::size_t i = 0; i < sample; ++i) {
        zeros.at(i % 2) += start[i] == '\0' ? 1 : 0;
    }
    const auto mostly_in = [&](std::size_t half) {
        return zeros.at(half) > sample / 16 && zeros.at(1 - half) <= zeros.at(half) / 8;
    };
    return mostly_in(1) ? utf16_little : mostly_in(0) ? utf16_big : "";
}

} // namespace

std::size_t Decoder::begin(std::string_view start, std::string_view named) {
    using Mark = std::pair<std::string_view, std::string_view>;
    encoding_ = named.empty() ? unmarked_utf16(start) : named;
    std::size_t mark_size = 0;
    for (const auto& [mark, encoding] :
         {Mark{"\xEF\xBB\xBF", utf8}, {"\xFF\xFE", utf16_little}, {"\xFE\xFF", utf16_big}}) {
        if (start.starts_with(mark)) {
            encoding_ = encoding;
            mark_size = mark.size();
        }
    }
    if (!encoding_.empty() && encoding_ != utf8) {
        converter_ = converter(encoding_, utf8);
    }
    return mark_size;
}

bool Decoder::is_assumed() const {
    return !converter_ && encoding_ == windows_1252;
}

Decoded Decoder::decode(std::string_view bytes, bool is_last) {
    if (!converter_) {
        return decode_narrow(bytes, is_last);
    }
    Decoded block;
    block.size = convert(bytes, converter_, block.text, [](std::size_t) { return false; });
    if (bytes.size() - block.size >= (is_last ? 1 : longest_character) || !is_utf8(block.text)) {
        const bool is_utf16 = encoding_ == utf16_little || encoding_ == utf16_big;
        block.fault = is_utf16 ? Decoded::Fault::damaged_utf16 : Decoded::Fault::other_encoding;
    } else if (is_last) {
        flush(converter_, block.text);
    }
    return block;
}

Decoded Decoder::decode_narrow(std::string_view bytes, bool is_last) {
    if (std::ranges::all_of(bytes, [](unsigned char byte) { return byte < 0x80; })) {
        return {std::string(bytes), bytes.size()};
    }
    // Read as UTF-8, with a question mark for each stray byte. Only a conversion to another form checks the range.
    std::string text(bytes);
    std::string unused;
    std::ptrdiff_t strays = 0;
    text.resize(convert(bytes, converter(utf8, utf16_little), unused, [&](std::size_t at) {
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
        convert(bytes, converter(windows_1252, utf8), text, [&](std::size_t at) {
            text += {'\xC2', bytes[at]};
            return true;
        });
    }
    return {std::move(text), bytes.size()};
}

} // namespace ciphertally::input
