#include "crypto/arithmetic/transcript.hpp"
#include "crypto/arithmetic/wire.hpp"
#include "crypto/schemes/ciphertexts.hpp"
#include "crypto/schemes/laboratory.hpp"
#include "crypto/schemes/laboratory/toy_keys.hpp"

#include <mutex>

namespace ciphertally::laboratory {
namespace {

constexpr std::string_view toy_mark = "toy key";

/// All that is random in a toy key derives from this, so loading a key is making it again.
using ToySeed = std::array<std::uint8_t, 8>;

class ToyRandom final : public Random {
public:
    explicit ToyRandom(const ToySeed& seed) { transcript_.absorb("seed", seed); }

    void fill(std::span<std::uint8_t> bytes) override {
        const std::scoped_lock lock(mutex_);
        std::ranges::copy(transcript_.draw("bytes", bytes.size()), bytes.begin());
    }

private:
    std::mutex mutex_;
    Transcript transcript_{toy_mark};
};

SecretKeyPointer toy_key(const ToyRequest& request) {
    const std::string& name = request.choice.name;
    if (name.starts_with("cl-")) {
        return toy_class_group_key(request);
    }
    if (name.starts_with("elgamal")) {
        return toy_elgamal_key(request);
    }
    if (name.starts_with("paillier")) {
        return toy_paillier_key(request);
    }
    return name == "bcp" || name == "camenisch-shoup" ? toy_key_modulo_square(request)
                                                      : toy_okamoto_uchiyama_key(request);
}

class ToyScheme final : public Scheme {
public:
    explicit ToyScheme(Choice choice) : choice_(std::move(choice)) {}

    Standing standing() const override {
        return {false, "A toy key is small enough to work with by hand, and so to break by hand."};
    }
    bool adds_messages() const override { return !choice_.is("messages", "multiplicative"); }
    std::size_t widest_message_bits() const override { return most_toy_message_bits; }

    Sizes sizes(std::size_t message_bits) const override {
        const PublicKeyPointer key = derive(message_bits, {})->public_key();
        return {.capacity_bits = bit_length(key->capacity()) - 1,
                .rounds = key->rounds(),
                .ciphertext_bytes = ciphertext_size(*key),
                .randomness = {key->randomness().begin(), key->randomness().end()},
                .modulus = "a toy, for messages below " + key->capacity().get_str(),
                .reason = "A toy key has the least primes that hold the messages."};
    }

    SecretKeyPointer generate_key(const KeyRequest& request, Random& random, Progress& /*progress*/) const override {
        ToySeed seed{};
        random.fill(seed);
        return derive(request.message_bits, seed);
    }

    PublicKeyPointer load_public_key(const KeyRequest& request, ByteView bytes) const override {
        require(bytes.size() > toy_mark.size() && bytes[toy_mark.size()] == request.message_bits, ErrorCode::malformed,
                "this is not a toy key for messages of this size");
        return derive_again(bytes)->public_key();
    }

    SecretKeyPointer load_secret_key(const PublicKeyPointer& key, ByteView bytes) const override {
        SecretKeyPointer secret = derive_again(key->encode());
        require(std::ranges::equal(secret->encode(), bytes), ErrorCode::malformed,
                "the secret key belongs to another public key");
        return secret;
    }

private:
    [[nodiscard]] SecretKeyPointer derive(std::size_t message_bits, const ToySeed& seed) const {
        if (message_bits > most_toy_message_bits) {
            throw Error(ErrorCode::invalid_input, "messages of " + std::to_string(message_bits) +
                                                      " bits do not fit a toy key, which holds at most " +
                                                      std::to_string(most_toy_message_bits));
        }
        ToyRandom random(seed);
        Writer encoding;
        encoding.raw(bytes_of(toy_mark)).u8(message_bits).raw(seed).sized(bytes_of(choice_.text()));
        return toy_key({choice_, std::max<std::size_t>(message_bits, 1), random, encoding.bytes()});
    }

    [[nodiscard]] SecretKeyPointer derive_again(ByteView bytes) const {
        Reader reader(bytes);
        const bool is_marked = std::ranges::equal(reader.raw(toy_mark.size()), bytes_of(toy_mark));
        const std::size_t message_bits = reader.u8();
        require(is_marked && message_bits <= most_toy_message_bits, ErrorCode::malformed, "this is not a toy key");
        SecretKeyPointer secret = derive(message_bits, reader.array<ToySeed().size()>());
        require(std::ranges::equal(secret->public_key()->encode(), bytes), ErrorCode::malformed,
                "this is not a toy key of this scheme");
        return secret;
    }

    Choice choice_;
};

} // namespace
} // namespace ciphertally::laboratory

namespace ciphertally {

SchemePointer make_toy_scheme(const Choice& choice) {
    require(!choice.is("group", "ristretto255"), ErrorCode::invalid_input,
            "ristretto255 has no toy size; choose group=modp");
    return std::make_shared<const laboratory::ToyScheme>(choice);
}

} // namespace ciphertally
