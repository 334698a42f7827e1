#include "crypto/arithmetic/transcript.hpp"

#include "crypto/arithmetic/wire.hpp"

#include <sodium.h>

namespace ciphertally {
namespace {

constexpr std::uint8_t absorbing = 0;
constexpr std::uint8_t drawing = 1;

template <std::size_t Size>
crypto_hash_sha512_state* as_hash(std::array<std::uint8_t, Size>& state) {
    static_assert(sizeof(crypto_hash_sha512_state) <= Size);
    return reinterpret_cast<crypto_hash_sha512_state*>(state.data());
}

} // namespace

Transcript::Transcript(std::string_view purpose) {
    crypto_hash_sha512_init(as_hash(state_));
    absorb_text("ciphertally/1", purpose);
}

Transcript::~Transcript() {
    wipe(state_.data(), state_.size());
}

void Transcript::append(std::uint8_t kind, std::string_view label, std::uint64_t size, ByteView bytes) {
    Writer header;
    header.u8(kind).sized(bytes_of(label)).u64(size);
    crypto_hash_sha512_update(as_hash(state_), header.view().data(), header.view().size());
    crypto_hash_sha512_update(as_hash(state_), bytes.data(), bytes.size());
}

Transcript& Transcript::absorb(std::string_view label, ByteView bytes) {
    append(absorbing, label, bytes.size(), bytes);
    return *this;
}

Transcript& Transcript::absorb_text(std::string_view label, std::string_view text) {
    return absorb(label, bytes_of(text));
}

Transcript& Transcript::absorb_integer(std::string_view label, const Integer& value) {
    return absorb(label, Writer().fixed(value, bytes_for_bits(bit_length(value))).view());
}

SecretBytes Transcript::draw(std::string_view label, std::size_t size) {
    append(drawing, label, size, {});
    constexpr std::size_t block = crypto_hash_sha512_BYTES;
    SecretBytes seed(block);
    Transcript finished = *this;
    crypto_hash_sha512_final(as_hash(finished.state_), seed.data());

    SecretBytes output((size + block - 1) / block * block);
    for (std::size_t i = 0; i * block < size; ++i) {
        Writer input;
        input.raw(seed).u32(i);
        crypto_hash_sha512(&output[i * block], input.view().data(), input.view().size());
    }
    output.resize(size);
    return output;
}

Digest Transcript::draw_digest(std::string_view label) {
    return Reader(draw(label, sizeof(Digest))).array<sizeof(Digest)>();
}

Integer Transcript::draw_bits(std::string_view label, std::size_t count) {
    Integer value = integer_from_bytes(draw(label, bytes_for_bits(count)));
    mpz_fdiv_r_2exp(value.get_mpz_t(), value.get_mpz_t(), count);
    return value;
}

Integer Transcript::draw_below(std::string_view label, const Integer& bound) {
    return mod(draw_bits(label, bit_length(bound) + 128), bound);
}

} // namespace ciphertally
