#include "app/lab/keys/operations.hpp"

#include "app/lab/decimals.hpp"
#include "app/text/reasons/lab.hpp"
#include "crypto/schemes/ciphertexts.hpp"

namespace ciphertally::lab {
namespace {

std::string briefly(const Integer& number) {
    constexpr std::size_t most = 40;
    const std::size_t digits = number.get_str().size();
    return digits <= most ? decimal(number) : reason::lab_long_number(decimal(number, most / 2), digits).text();
}

std::string largest_of(const LabKey& key) {
    return briefly(key.key->capacity() - 1);
}

Randomness checked_or_drawn(const PublicKey& key, Randomness given) {
    const std::span<const RandomnessKind> kinds = key.randomness();
    if (given.empty()) {
        return draw_randomness(kinds, system_random());
    }
    if (given.size() != kinds.size()) {
        reject(reason::lab_randomness_count(kinds.size()));
    }
    for (std::size_t i = 0; i < given.size(); ++i) {
        if (given[i] < 0 || given[i] >= kinds[i].bound) {
            reject(reason::lab_randomness_range(briefly(kinds[i].bound)));
        }
        if (kinds[i].law == RandomnessKind::Law::unit && gcd(given[i], kinds[i].bound) != 1) {
            reject(reason::lab_randomness_unit(briefly(kinds[i].bound)));
        }
    }
    return given;
}

Randomness no_randomness(const PublicKey& key) {
    Randomness values;
    values.reserve(key.randomness().size());
    for (const RandomnessKind& kind : key.randomness()) {
        values.emplace_back(kind.law == RandomnessKind::Law::unit ? 1 : 0);
    }
    return values;
}

Integer message_in(const LabKey& key, const Ciphertext& x) {
    try {
        return key.secret->decrypt_many({&x, 1}).front();
    } catch (const Error& error) {
        if (error.code() != ErrorCode::malformed) {
            throw;
        }
        reject(reason::lab_undecryptable());
    }
}

Messages cautions_about(const LabKey& key, const std::optional<Integer>& truth) {
    if (!key.adds_messages()) {
        return {reason::lab_multiplies()};
    }
    if (truth && *truth >= key.key->capacity()) {
        return {reason::lab_wraps(briefly(*truth), largest_of(key))};
    }
    return {};
}

/// Where every residue is a ciphertext, another key's decrypts to a number drawn from the whole capacity.
bool looks_random(const LabKey& key, const Integer& message) {
    constexpr std::size_t margin = 32;
    const std::size_t meant = key.recipe ? key.recipe->message_bits : usual_message_bits;
    return bit_length(message) > meant + margin && bit_length(message) + margin > bit_length(key.key->capacity());
}

} // namespace

Computed encrypt(const LabKey& key, const Integer& message, Randomness randomness, Progress& progress) {
    if (message < 0 || message >= key.key->capacity()) {
        reject(reason::lab_message_too_large(largest_of(key)));
    }
    randomness = checked_or_drawn(*key.key, std::move(randomness));
    return {key.key->encryptor({}, progress)->encrypt_many({&message, 1}, {&randomness, 1}).front(), randomness};
}

Computed rerandomise(const LabKey& key, const Ciphertext& x, Randomness randomness, Progress& progress) {
    require_own(key, x);
    const PublicKey& public_key = *key.key;
    randomness = checked_or_drawn(public_key, std::move(randomness));
    // Where messages multiply, 0 is not their identity, so it is divided out again.
    const std::vector<Ciphertext> zeros =
        public_key.encryptor({2}, progress)
            ->encrypt_many(std::vector<Integer>(2), std::array{randomness, no_randomness(public_key)});
    return {add(public_key, x, add(public_key, zeros[0], negate(public_key, zeros[1]))), randomness};
}

Computed sum(const LabKey& key, const Ciphertext& x, const Ciphertext& y) {
    const std::optional<Integer> truth =
        key.secret ? std::optional<Integer>(message_in(key, x) + message_in(key, y)) : std::nullopt;
    return {add(*key.key, x, y), {}, cautions_about(key, truth)};
}

Computed multiple(const LabKey& key, const Ciphertext& x, const Integer& factor) {
    const std::optional<Integer> truth =
        key.secret ? std::optional<Integer>(message_in(key, x) * factor) : std::nullopt;
    Messages cautions = cautions_about(key, truth);
    if (!truth && factor >= key.key->capacity()) {
        cautions.push_back(reason::lab_may_wrap(largest_of(key)));
    }
    return {scale(*key.key, x, factor), {}, cautions};
}

Decrypted decrypt(const LabKey& key, const Ciphertext& x) {
    require(key.secret != nullptr, ErrorCode::invalid_input, reason::lab_no_secret);
    Decrypted decrypted{message_in(key, x)};
    if (looks_random(key, decrypted.message)) {
        decrypted.cautions.push_back(reason::lab_looks_random());
    }
    return decrypted;
}

void require_own(const LabKey& key, const Ciphertext& x) {
    if (key.secret) {
        (void)message_in(key, x);
    }
}

} // namespace ciphertally::lab
