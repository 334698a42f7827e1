#pragma once

#include "app/input/byte_source.hpp"
#include "app/input/decoder.hpp"
#include "app/input/user_file.hpp"

#include <cstdint>
#include <string>
#include <string_view>

namespace ciphertally::input {

/// A user's file as a stream of valid UTF-8 whose lines end in \n, however it was saved. It holds one block at a time.
/// Folders, workbooks, archives and other files that are not text are refused, each with the way out.
class TextSource {
public:
    explicit TextSource(const UserFile& file);
    explicit TextSource(const WatchedFile& file);
    [[nodiscard]] static TextSource from_bytes(std::string_view bytes);

    /// For text that another source has decoded.
    [[nodiscard]] static TextSource from_text(std::string_view text);

    /// The next part of the text, without taking it. It is empty only at the end, and lasts until the next call.
    [[nodiscard]] std::string_view peek() {
        if (taken_ == text_.size()) {
            refill();
        }
        return std::string_view(text_).substr(taken_);
    }

    /// Takes the first `size` bytes of what peek() gave.
    void take(std::size_t size) { taken_ += size; }

    /// Reads a line, without its end. False after the last one.
    bool read_line(std::string& line);

    /// The lines that read_line() has given.
    [[nodiscard]] std::uint64_t lines_read() const { return lines_read_; }

    /// Of the text so far, as iconv names it. Empty while there has been only ASCII, which shows none.
    [[nodiscard]] const std::string& encoding() const { return decoder_.encoding(); }
    [[nodiscard]] bool encoding_is_assumed() const { return decoder_.is_assumed(); }

private:
    TextSource() = default;
    TextSource(ByteSource bytes, std::string_view encoding);

    void read_block();
    void refill();
    void decode_block();
    void unify_line_ends();
    [[noreturn]] void refuse_after(std::string_view before, const std::string& cause) const;

    ByteSource bytes_;
    bool all_read_ = false;
    Progress* progress_ = &no_progress();
    Decoder decoder_;
    std::string raw_; ///< Read, and not yet decoded.
    std::string text_;
    std::size_t taken_ = 0;
    bool after_return_ = false;
    std::uint64_t lines_decoded_ = 0;
    std::uint64_t lines_read_ = 0;
};

} // namespace ciphertally::input
