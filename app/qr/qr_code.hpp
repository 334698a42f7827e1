#pragma once

#include "crypto/arithmetic/bytes.hpp"

namespace ciphertally {

/// A square of modules, with the white border that a camera needs.
class QrCode {
public:
    /// Throws ErrorCode::invalid_input for a text that no QR code can hold.
    explicit QrCode(const std::string& text);

    [[nodiscard]] int size() const { return size_; }
    /// Row by row, a byte for each: 0 for black and 255 for white.
    [[nodiscard]] const SecretBytes& modules() const { return modules_; }

    [[nodiscard]] SecretBytes png() const;

private:
    int size_ = 0;
    SecretBytes modules_;
};

} // namespace ciphertally
