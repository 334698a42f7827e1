#pragma once

#include "crypto/proofs/signature.hpp"
#include "storage/board_file.hpp"

namespace ciphertally {

/// The box's signed word that a ballot stands at one place on its board. The entry's hash commits to the whole board so
/// far, so a record that contradicts a receipt proves that the keeper dropped a ballot or showed two boards.
struct Receipt {
    Digest fingerprint{};
    std::uint64_t entry = 0;
    Digest hash{};
    TrackingCode code{};
    Signature signature{};

    /// What the box signs.
    [[nodiscard]] Digest digest() const;
    [[nodiscard]] bool is_signed_by(const VerifyingKey& box) const;

    /// One line of JSON.
    [[nodiscard]] std::string encode() const;
    /// Throws ErrorCode::invalid_input for anything but a receipt.
    [[nodiscard]] static Receipt decode(std::string_view text);
    /// "TRACKING-CODE.receipt".
    [[nodiscard]] Path file_name() const;
};

/// Its signature is not checked.
[[nodiscard]] Receipt read_receipt(const Path& file);

} // namespace ciphertally
