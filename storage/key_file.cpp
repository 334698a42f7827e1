#include "storage/key_file.hpp"

#include "crypto/arithmetic/random.hpp"
#include "crypto/arithmetic/wire.hpp"

#include <sodium.h>

namespace ciphertally {
namespace {

constexpr std::string_view magic = "CTKEY";
constexpr std::uint8_t version = 1;
constexpr std::size_t most_file_bytes = 16U << 20;
constexpr std::size_t tag_bytes = crypto_aead_xchacha20poly1305_ietf_ABYTES;

// Three passes over 64 MiB, as RFC 9106 advises where memory is limited.
constexpr std::uint32_t usual_passes = 3;
constexpr std::uint32_t usual_kibibytes = 64U << 10;
constexpr std::uint32_t most_passes = 16;
constexpr std::uint32_t most_kibibytes = 1U << 20;

Bytes encode(const KeyFile::Header& header) {
    Writer writer;
    writer.raw(bytes_of(magic)).u8(version).u32(header.passes).u32(header.kibibytes);
    return writer.raw(header.salt).raw(header.nonce).bytes();
}

} // namespace

KeyFile::KeyFile(Path file, const Header& header, ByteView passphrase, Overwrite overwrite)
    : file_(std::move(file)), header_(header), overwrite_(overwrite),
      key_(crypto_aead_xchacha20poly1305_ietf_KEYBYTES) {
    require(!passphrase.empty(), ErrorCode::invalid_input, "the passphrase is empty");
    const std::string_view text = text_of(passphrase);
    require(crypto_pwhash(key_.data(), key_.size(), text.data(), text.size(), header.salt.data(), header.passes,
                          std::size_t{header.kibibytes} << 10U, crypto_pwhash_ALG_ARGON2ID13) == 0,
            ErrorCode::storage, "there is not enough memory to unlock a key file");
}

KeyFile KeyFile::create(const Path& file, ByteView passphrase, Overwrite overwrite) {
    require_writable(file, overwrite);
    Header header{usual_passes, usual_kibibytes};
    system_random().fill(header.salt);
    return {file, header, passphrase, overwrite};
}

KeyFile::Header KeyFile::read_header(ByteView bytes) {
    require(text_of(bytes).starts_with(magic), ErrorCode::invalid_input, "is not a CipherTally key file");
    require(bytes.size() >= encode({}).size() + tag_bytes, ErrorCode::invalid_input, "the key file is cut short");
    Reader reader(bytes.subspan(magic.size()));
    require(reader.u8() == version, ErrorCode::invalid_input,
            "the key file has a newer format than this version of CipherTally reads");
    Header header{reader.u32(), reader.u32(), reader.array<16>(), reader.array<24>()};
    require(header.passes >= 1 && header.passes <= most_passes && header.kibibytes >= 8 &&
                header.kibibytes <= most_kibibytes,
            ErrorCode::invalid_input, "the key file is damaged: its passphrase settings are out of range");
    return header;
}

KeyFile KeyFile::open(const Path& file, ByteView passphrase) {
    const SecretBytes bytes = read_file(file, most_file_bytes);
    return naming_file(file, [&] {
        KeyFile opened(file, read_header(bytes), passphrase, Overwrite::allow);
        opened.unseal(bytes);
        return opened;
    });
}

void KeyFile::unseal(ByteView bytes) {
    const Header found = read_header(bytes);
    const Bytes header = encode(found);
    const ByteView sealed = bytes.subspan(header.size());
    SecretBytes contents(sealed.size());
    require(crypto_aead_xchacha20poly1305_ietf_decrypt(contents.data(), nullptr, nullptr, sealed.data(), sealed.size(),
                                                       header.data(), header.size(), found.nonce.data(),
                                                       key_.data()) == 0,
            ErrorCode::invalid_input, "the passphrase is wrong, or the key file is damaged");
    contents.resize(sealed.size() - tag_bytes);
    contents_ = std::move(contents);
}

void KeyFile::amend(const std::function<SecretBytes(ByteView)>& change, Progress& progress) {
    const FileLock lock(file_, progress);
    naming_file(file_, [&] {
        unseal(read_file(file_, most_file_bytes));
        if (const SecretBytes changed = change(contents_); changed != contents_) {
            save(changed);
        }
    });
}

void KeyFile::save(ByteView contents) {
    system_random().fill(header_.nonce);
    const Bytes header = encode(header_);
    Bytes sealed(contents.size() + tag_bytes);
    crypto_aead_xchacha20poly1305_ietf_encrypt(sealed.data(), nullptr, contents.data(), contents.size(), header.data(),
                                               header.size(), nullptr, header_.nonce.data(), key_.data());
    write_file(file_, Writer().raw(header).raw(sealed).view(), overwrite_, Readers::owner);
    overwrite_ = Overwrite::allow;
    contents_ = Writer().raw(contents).secret();
}

} // namespace ciphertally
