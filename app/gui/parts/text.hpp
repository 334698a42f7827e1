#pragma once

#include "app/text/message.hpp"
#include "storage/new_file.hpp"

#include <QString>

#include <optional>

// Text and numbers on their way between the libraries and the screen.

namespace ciphertally::gui {

/// A name or a library's sentence, with control characters and direction overrides spelled out.
[[nodiscard]] QString shown(std::string_view text);
/// As a sentence, with each hash in groups and on one line.
[[nodiscard]] QString shown(const Message& message);
/// One paragraph for each.
[[nodiscard]] QString paragraphs(const Messages& messages);
[[nodiscard]] QString paragraphs(std::span<const std::string> sentences);
[[nodiscard]] QString message_of(const std::exception& error);

[[nodiscard]] QString path_text(const Path& file);
[[nodiscard]] Path path_of(const QString& text);
/// A title as the start of a file's name.
[[nodiscard]] QString file_stem(std::string_view title);

[[nodiscard]] QString number_text(std::uint64_t number);
/// To about three significant digits.
[[nodiscard]] QString figure_text(double value);
[[nodiscard]] QString bytes_text(double bytes);
[[nodiscard]] QString duration_text(double seconds);

/// In groups that two people can read to each other.
[[nodiscard]] QString hash_text(const Digest& hash);
/// Reads that, or plain hex. An empty text gives nothing, and anything else throws.
[[nodiscard]] std::optional<Digest> typed_hash(const QString& text);

/// For tooltips, which Qt would otherwise read as HTML.
[[nodiscard]] QString as_tooltip(const QString& text);
/// For tabs, menus and buttons, where Qt would otherwise take "&" for a shortcut.
[[nodiscard]] QString as_caption(QString text);

/// Throws ErrorCode::invalid_input.
[[noreturn]] void complain(const QString& message);

} // namespace ciphertally::gui
