#pragma once

#include "app/gui/parts/controls.hpp"
#include "app/gui/parts/table.hpp"
#include "crypto/schemes/scheme.hpp"

// Text, numbers and ciphertexts in type that a class can read from a projector.

namespace ciphertally::gui {

/// Wraps its lines, and can be selected if it has a name.
[[nodiscard]] QLabel* large_label(const QString& text, Look look = Look::body, const char* name = "");
[[nodiscard]] QWidget* large_notice(const char* name, Tone tone, const QString& text);
[[nodiscard]] Table* large_table(const char* name, const QString& spoken);

/// A long number without its middle. Its tooltip has all of it.
[[nodiscard]] Cell integer_cell(const Integer& number);
/// How a ciphertext starts.
[[nodiscard]] Cell ciphertext_cell(const PublicKey& key, const Ciphertext& ciphertext);

/// Its elements a line each, with long numbers cut short, under a caption and a link that copies it whole.
[[nodiscard]] QWidget* ciphertext_card(const char* name, const QString& caption, const PublicKey& key,
                                       const Ciphertext& ciphertext);

} // namespace ciphertally::gui
