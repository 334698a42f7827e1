#pragma once

#include "storage/new_file.hpp"

#include <functional>

namespace ciphertally {

/// A secret in a file of its own, under a passphrase: Argon2id, then XChaCha20-Poly1305. Only its owner can read the
/// file, and it is always replaced whole.
class KeyFile {
public:
    /// Prepares a new file, which the first save() writes. Throws for an empty passphrase.
    [[nodiscard]] static KeyFile create(const Path& file, ByteView passphrase, Overwrite overwrite);

    /// Throws ErrorCode::invalid_input for a wrong passphrase, or a damaged or foreign file.
    [[nodiscard]] static KeyFile open(const Path& file, ByteView passphrase);

    /// What stands before the encrypted contents.
    struct Header {
        std::uint32_t passes = 0;
        std::uint32_t kibibytes = 0;
        std::array<std::uint8_t, 16> salt{};
        std::array<std::uint8_t, 24> nonce{};
    };

    /// Throws for another kind of file, a newer version, or a cost that would exhaust the machine.
    [[nodiscard]] static Header read_header(ByteView bytes);

    [[nodiscard]] const Path& path() const { return file_; }
    [[nodiscard]] const SecretBytes& contents() const { return contents_; }

    /// Returns once the contents are safely on disk.
    void save(ByteView contents);

    /// Reads the file again and saves what `change` makes of its contents, while no other process can do so.
    void amend(const std::function<SecretBytes(ByteView)>& change, Progress& progress);

private:
    KeyFile(Path file, const Header& header, ByteView passphrase, Overwrite overwrite);

    void unseal(ByteView bytes);

    Path file_;
    Header header_;
    Overwrite overwrite_;
    SecretBytes key_;
    SecretBytes contents_;
};

} // namespace ciphertally
