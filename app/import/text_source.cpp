#include "app/import/text_source.hpp"

#include "app/import/refusal.hpp"
#include "app/model/limits.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <fstream>
#include <sstream>

namespace ciphertally::input {
namespace {

using namespace std::string_view_literals;

constexpr std::size_t block_bytes = 1U << 20;

std::unique_ptr<std::istream> open_file(const std::filesystem::path& file) {
    std::error_code failure;
    const auto status = std::filesystem::status(file, failure);
    if (status.type() == std::filesystem::file_type::not_found) {
        refuse("there is no such file");
    }
    if (std::filesystem::is_directory(status)) {
        refuse("this is a folder; name the file inside it");
    }
    if (!failure && !std::filesystem::is_regular_file(status)) {
        refuse("this is a pipe or a device; save its contents to a file and name that");
    }
    const std::uintmax_t size = std::filesystem::file_size(file, failure);
    if (failure) {
        refuse("the file cannot be read (" + failure.message() + ")");
    }
    check_limit(size, limits::file_bytes, "bytes in the file");
    auto stream = std::make_unique<std::ifstream>(file, std::ios::binary);
    if (!*stream) {
        refuse("the file cannot be read (" + std::generic_category().message(errno) + ")");
    }
    return stream;
}

void refuse_other_kinds(std::string_view start) {
    constexpr auto workbook = "this is a workbook or an office document; open it and save the sheet as CSV";
    constexpr auto archive = "this is a compressed archive; unpack it and name the file inside";
    constexpr auto utf32 = "this is UTF-32 text; save it as UTF-8";
    constexpr auto image = "this is an image; export the data as CSV from the program that holds it";
    static constexpr auto signatures = std::to_array<std::pair<std::string_view, const char*>>({
        {"\xD0\xCF\x11\xE0"sv, workbook},
        {"PK\x03\x04"sv, archive},
        {"PK\x05\x06"sv, archive},
        {"\x1F\x8B"sv, archive},
        {"BZh91AY"sv, archive},
        {"\xFD\x37zXZ"sv, archive},
        {"7z\xBC\xAF"sv, archive},
        {"Rar!\x1A"sv, archive},
        {"\x28\xB5\x2F\xFD"sv, archive},
        {"%PDF-"sv, "this is a PDF document; export the data as CSV from the program that made it"},
        {"{\\rtf"sv, "this is a rich-text document; save it as plain text"},
        {"SQLite format 3"sv, "this is a database, not a text file; export the table as CSV"},
        {"\x89PNG"sv, image},
        {"\xFF\xD8\xFF"sv, image},
        {"\xFF\xFE\0\0"sv, utf32},
        {"\0\0\xFE\xFF"sv, utf32},
    });
    if (start.starts_with("PK\x03\x04")) {
        for (const auto part : {"[Content_Types].xml"sv, "xl/workbook"sv, "opendocument"sv, "Index/Document"sv}) {
            if (start.find(part) != std::string_view::npos) {
                refuse(workbook);
            }
        }
    }
    for (const auto& [signature, cause] : signatures) {
        if (start.starts_with(signature)) {
            refuse(cause);
        }
    }
}

void append_utf8(std::string& text, std::int32_t code) {
    std::array<utf8proc_uint8_t, 4> bytes{};
    const auto size = utf8proc_encode_char(code, bytes.data());
    text.append(bytes.begin(), bytes.begin() + size);
}

void append_windows_1252(std::string& text, std::string_view bytes) {
    // The code page differs from Latin-1 only from 0x80 to 0x9F.
    static constexpr std::u16string_view differing = u"€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8DŽ\x8F\x90‘’“”•–—˜™š›œ\x9DžŸ";
    static_assert(differing.size() == 32);
    for (const unsigned char byte : bytes) {
        append_utf8(text, byte >= 0x80 && byte < 0xA0 ? differing[byte - 0x80] : byte);
    }
}

/// How well bytes read as UTF-8.
struct Utf8Census {
    std::size_t size = 0;      ///< The bytes examined.
    std::size_t sequences = 0; ///< Valid characters beyond ASCII.
    std::size_t strays = 0;
    std::size_t first_sequence = 0;
    std::size_t first_stray = 0;
};

/// Unless the bytes are the file's last, a character that may be cut short is left for the next block.
Utf8Census take_census(std::string_view bytes, bool last) {
    Utf8Census census;
    for (std::size_t& at = census.size; at < bytes.size();) {
        if (static_cast<unsigned char>(bytes[at]) < 0x80) {
            ++at;
            continue;
        }
        if (!last && bytes.size() - at < 4) {
            break;
        }
        utf8proc_int32_t code = 0;
        const auto size = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(bytes.data() + at),
                                           std::ssize(bytes.substr(at)), &code);
        if (size > 0 && census.sequences++ == 0) {
            census.first_sequence = at;
        }
        if (size <= 0 && census.strays++ == 0) {
            census.first_stray = at;
        }
        at += size > 0 ? static_cast<std::size_t>(size) : 1;
    }
    return census;
}

} // namespace

TextSource::TextSource(const std::filesystem::path& file) : TextSource(open_file(file)) {}

TextSource::TextSource(const WatchedFile& file) : TextSource(file.path) {
    progress_ = &file.progress;
    progress_->begin("Reading the file", std::filesystem::file_size(file.path));
    progress_->step(raw_.size());
}

TextSource TextSource::from_bytes(std::string_view bytes) {
    return TextSource(std::make_unique<std::istringstream>(std::string(bytes)));
}

TextSource TextSource::from_text(std::string_view text) {
    TextSource source;
    source.stream_ = std::make_unique<std::istringstream>();
    source.stream_->setstate(std::ios::eofbit);
    source.text_ = text;
    return source;
}

TextSource::TextSource(std::unique_ptr<std::istream> stream) : stream_(std::move(stream)) {
    read_block();
    refuse_other_kinds(raw_);
    detect_encoding();
}

void TextSource::read_block() {
    const std::size_t kept = raw_.size();
    raw_.resize(kept + block_bytes);
    stream_->read(raw_.data() + kept, block_bytes);
    if (stream_->bad()) {
        refuse("the disk failed while the file was being read");
    }
    raw_.resize(kept + static_cast<std::size_t>(stream_->gcount()));
    progress_->step(raw_.size() - kept);
}

void TextSource::detect_encoding() {
    for (const auto& [mark, encoding] : {std::pair{"\xEF\xBB\xBF"sv, Encoding::utf8},
                                         {"\xFF\xFE"sv, Encoding::utf16_little},
                                         {"\xFE\xFF"sv, Encoding::utf16_big}}) {
        if (raw_.starts_with(mark)) {
            encoding_ = encoding;
            raw_.erase(0, mark.size());
            return;
        }
    }
    // Without a mark, UTF-16 shows by the zero halves of its digits, separators and Latin letters.
    const std::size_t sample = std::min<std::size_t>(raw_.size(), 4096);
    std::array<std::size_t, 2> zeros{};
    for (std::size_t i = 0; i < sample; ++i) {
        zeros.at(i % 2) += raw_[i] == '\0' ? 1 : 0;
    }
    if (zeros[1] > sample / 16 && zeros[0] <= zeros[1] / 8) {
        encoding_ = Encoding::utf16_little;
    } else if (zeros[0] > sample / 16 && zeros[1] <= zeros[0] / 8) {
        encoding_ = Encoding::utf16_big;
    }
}

void TextSource::refill() {
    text_.clear();
    taken_ = 0;
    while (text_.empty() && !(raw_.empty() && stream_->eof())) {
        if (raw_.size() < 4 && !stream_->eof()) {
            read_block();
        }
        if (encoding_ == Encoding::utf16_little || encoding_ == Encoding::utf16_big) {
            decode_utf16();
        } else {
            decode_bytes();
        }
        if (const std::size_t zero = text_.find('\0'); zero != std::string::npos) {
            refuse_after(std::string_view(text_).substr(0, zero),
                         "there is a zero byte, so this is not a text file; save or export the data as CSV or JSON");
        }
        if (stream_->eof() && text_.ends_with('\x1A')) { // The end-of-file mark of DOS programs.
            text_.pop_back();
        }
        unify_line_ends();
    }
    lines_decoded_ += static_cast<std::uint64_t>(std::ranges::count(text_, '\n'));
}

void TextSource::decode_bytes() {
    const Utf8Census census = take_census(raw_, stream_->eof());
    const std::string_view bytes = std::string_view(raw_).substr(0, census.size);
    // Windows-1252 forms a UTF-8 sequence only by rare accident, so more than a few mean that two files were joined.
    const bool reads_as_1252 = census.sequences <= census.strays / 16;
    if (encoding_ == Encoding::ascii_so_far && census.sequences + census.strays > 0) {
        encoding_ = reads_as_1252 ? Encoding::windows_1252 : Encoding::utf8;
    }
    const bool windows = encoding_ == Encoding::windows_1252;
    if ((windows ? !reads_as_1252 : census.strays > 0) && bytes.find('\0') == std::string_view::npos) {
        refuse_after(bytes.substr(0, windows ? census.first_sequence : census.first_stray),
                     "the file mixes UTF-8 with another encoding, or is damaged; check its accented letters and save "
                     "it again as UTF-8");
    }
    if (windows) {
        append_windows_1252(text_, bytes);
    } else {
        text_ = bytes;
    }
    raw_.erase(0, census.size);
}

void TextSource::decode_utf16() {
    const std::size_t high = encoding_ == Encoding::utf16_little ? 1 : 0;
    const auto unit = [&](std::size_t at) {
        return static_cast<unsigned char>(raw_[at + high]) * 256 + static_cast<unsigned char>(raw_[at + 1 - high]);
    };
    std::size_t at = 0;
    while (at + (stream_->eof() ? 2 : 4) <= raw_.size()) {
        std::int32_t code = unit(at);
        if (code >> 10 == 0x36 && at + 4 <= raw_.size() && unit(at + 2) >> 10 == 0x37) {
            at += 2;
            code = 0x10000 + (code - 0xD800) * 0x400 + (unit(at) - 0xDC00);
        } else if (code >= 0xD800 && code <= 0xDFFF) {
            break;
        }
        append_utf8(text_, code);
        at += 2;
    }
    raw_.erase(0, at);
    if (raw_.size() >= (stream_->eof() ? 1U : 4U)) {
        refuse_after(text_, "the UTF-16 text is damaged or cut short; save the file again as UTF-8");
    }
}

void TextSource::unify_line_ends() {
    if (!after_return_ && text_.find('\r') == std::string::npos) {
        return;
    }
    std::size_t size = 0;
    for (const char byte : text_) {
        if (byte != '\n' || !after_return_) {
            text_[size++] = byte == '\r' ? '\n' : byte;
        }
        after_return_ = byte == '\r';
    }
    text_.resize(size);
}

void TextSource::refuse_after(std::string_view before, const std::string& cause) const {
    const auto ends = std::max(std::ranges::count(before, '\n'), std::ranges::count(before, '\r'));
    refuse("line " + std::to_string(lines_decoded_ + static_cast<std::uint64_t>(ends) + 1) + ": " + cause);
}

bool TextSource::read_line(std::string& line) {
    line.clear();
    if (peek().empty()) {
        return false;
    }
    ++lines_read_;
    for (std::string_view part = peek(); !part.empty(); part = peek()) {
        const std::size_t end = part.find('\n');
        line += part.substr(0, end);
        if (line.size() > limits::line_bytes) {
            at_place([&] { return "line " + std::to_string(lines_read_); },
                     [&] { check_limit(line.size(), limits::line_bytes, "bytes in the line"); });
        }
        take(end == std::string_view::npos ? part.size() : end + 1);
        if (end != std::string_view::npos) {
            break;
        }
    }
    return true;
}

} // namespace ciphertally::input
