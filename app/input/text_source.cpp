#include "app/input/text_source.hpp"

#include "app/input/other_kinds.hpp"
#include "app/input/refusal.hpp"
#include "app/model/limits.hpp"

#include <algorithm>

namespace ciphertally::input {

TextSource::TextSource(const UserFile& file) : TextSource(bytes_of_file(file.path), file.encoding) {}

TextSource::TextSource(const WatchedFile& file) : TextSource(bytes_of_file(file.path), file.encoding) {
    progress_ = &file.progress;
    progress_->begin("Reading the file", std::filesystem::file_size(file.path));
    progress_->step(raw_.size());
}

TextSource TextSource::from_bytes(std::string_view bytes) {
    return {bytes_in_memory(std::string(bytes)), {}};
}

TextSource TextSource::from_text(std::string_view text) {
    TextSource source;
    source.all_read_ = true;
    source.text_ = text;
    return source;
}

TextSource::TextSource(ByteSource bytes, std::string_view encoding) : bytes_(std::move(bytes)) {
    read_block();
    refuse_other_kinds(raw_);
    raw_.erase(0, decoder_.begin(raw_, encoding));
}

void TextSource::read_block() {
    constexpr std::size_t block_bytes = 1U << 20;
    const std::size_t kept = raw_.size();
    raw_.resize(kept + block_bytes);
    const std::size_t size = bytes_(std::span(raw_).subspan(kept));
    raw_.resize(kept + size);
    all_read_ = size < block_bytes;
    progress_->step(size);
}

void TextSource::refill() {
    text_.clear();
    taken_ = 0;
    while (text_.empty() && !(raw_.empty() && all_read_)) {
        if (raw_.size() < 4 && !all_read_) {
            read_block();
        }
        decode_block();
        if (const std::size_t zero = text_.find('\0'); zero != std::string::npos) {
            refuse_after(std::string_view(text_).substr(0, zero),
                         "there is a zero byte, so this is not a text file; save or export the data as CSV or JSON");
        }
        if (all_read_ && text_.ends_with('\x1A')) { // The end-of-file mark of DOS programs.
            text_.pop_back();
        }
        unify_line_ends();
    }
    lines_decoded_ += static_cast<std::uint64_t>(std::ranges::count(text_, '\n'));
}

void TextSource::decode_block() {
    Decoded block = decoder_.decode(raw_, all_read_);
    if (block.fault == Decoded::Fault::mixed_encodings) {
        refuse_after(block.text, "the file mixes UTF-8 with another encoding, or is damaged; name its encoding, or "
                                 "check its accented letters and save it again as UTF-8");
    }
    if (block.fault == Decoded::Fault::damaged_utf16) {
        refuse_after(block.text, "the UTF-16 text is damaged or cut short; save the file again as UTF-8");
    }
    if (block.fault == Decoded::Fault::other_encoding) {
        refuse_after(block.text, "the text is not in " + printable(encoding()) + "; name another encoding");
    }
    text_ = std::move(block.text);
    raw_.erase(0, block.size);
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
    refuse_at_line(lines_decoded_ + static_cast<std::uint64_t>(ends) + 1, cause);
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
            at_line(lines_read_, [&] { check_limit(line.size(), limits::line_bytes, "bytes in the line"); });
        }
        take(end == std::string_view::npos ? part.size() : end + 1);
        if (end != std::string_view::npos) {
            break;
        }
    }
    return true;
}

} // namespace ciphertally::input
