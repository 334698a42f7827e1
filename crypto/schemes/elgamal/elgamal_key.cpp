#include "crypto/schemes/elgamal/elgamal_key.hpp"

#include "crypto/arithmetic/exponentiation.hpp"
#include "crypto/arithmetic/fixed_base.hpp"
#include "crypto/arithmetic/wire.hpp"
#include "crypto/schemes/ciphertexts.hpp"

namespace ciphertally {
namespace {

using KeyPointer = std::shared_ptr<const ElGamalKey>;

KeyPointer as_elgamal_key(const PublicKeyPointer& key) {
    auto found = std::dynamic_pointer_cast<const ElGamalKey>(key);
    require(found != nullptr, ErrorCode::malformed, "the public key belongs to another scheme");
    return found;
}

/// Montgomery's trick, as a tree: 1/x = y/(x·y), so one inversion and three products each do for all.
std::vector<Element> invert_many(const Group& group, std::span<const Element> elements) {
    std::vector<Element> inverses;
    const std::size_t half = group.inverts_freely() ? 0 : elements.size() / 2;
    if (half > 0) {
        const std::span<const Element> xs = elements.first(half);
        const std::span<const Element> ys = elements.subspan(half, half);
        const std::vector<Element> shared = invert_many(group, multiply_many(group, xs, ys));
        inverses = multiply_many(group, shared, ys);
        std::ranges::move(multiply_many(group, shared, xs), std::back_inserter(inverses));
    }
    for (const Element& x : elements.subspan(2 * half)) {
        inverses.push_back(group.invert(x));
    }
    return inverses;
}

class ElGamalEncryptor final : public KeyEncryptor {
public:
    ElGamalEncryptor(const KeyPointer& key, const Workload& workload, const Progress& progress)
        : KeyEncryptor(key), key_(key), scheme_(key->description()), order_(scheme_.group->prime_order()) {
        const auto table = [&](const Element& base, std::size_t bits) {
            bits += workload.extra_exponent_bits;
            return FixedBase(scheme_.group, base, order_ ? std::min(bits, bit_length(*order_)) : bits,
                             workload.encryptions, progress);
        };
        const std::size_t exponent_bits = bit_length(scheme_.randomness.bound - 1);
        for (const ElGamalKey::Block& block : scheme_.blocks) {
            for (const ElGamalKey::Base& base : block.bases) {
                tables_.push_back(table(base.g, exponent_bits));
            }
            tables_.push_back(table(block.y, exponent_bits));
        }
        if (const std::optional<Element> base = scheme_.messages->base()) {
            message_table_ = table(*base, bit_length(key->capacity() - 1));
        }
    }

    std::vector<Ciphertext> encrypt_many(std::span<const Integer> messages,
                                         std::span<const Randomness> randomness) const override {
        const auto fits = [&](const Randomness& values) { return values.size() == key_->randomness().size(); };
        require(randomness.size() == messages.size() && std::ranges::all_of(randomness, fits), ErrorCode::invalid_input,
                "an encryption has the wrong number of random values for this key");
        const std::vector<Element> embedded = embed(messages);
        std::vector<Ciphertext> ciphertexts(messages.size());
        const auto append = [&](std::vector<Element> column) {
            for (std::size_t row = 0; row < column.size(); ++row) {
                ciphertexts[row].push_back(std::move(column[row]));
            }
        };

        auto table = tables_.begin();
        std::size_t value = 0;
        for (const ElGamalKey::Block& block : scheme_.blocks) {
            std::vector<Integer> sums(messages.size());
            for (std::size_t i = 0; i < block.bases.size(); ++i, ++value) {
                std::vector<Integer> exponents;
                for (std::size_t row = 0; row < sums.size(); ++row) {
                    exponents.push_back(randomness[row][value]);
                    sums[row] += exponents.back();
                }
                append(powers(*table++, std::move(exponents)));
            }
            append(multiply_many(*scheme_.group, embedded, powers(*table++, std::move(sums))));
        }
        return ciphertexts;
    }

    std::size_t table_bytes() const override {
        std::size_t bytes = message_table_ ? message_table_->table_bytes() : 0;
        for (const FixedBase& table : tables_) {
            bytes += table.table_bytes();
        }
        return bytes;
    }

private:
    [[nodiscard]] std::vector<Element> powers(const FixedBase& table, std::vector<Integer> exponents) const {
        if (order_) {
            for (Integer& exponent : exponents) {
                exponent = mod(exponent, *order_);
            }
        }
        return table.power_many(exponents);
    }

    [[nodiscard]] std::vector<Element> embed(std::span<const Integer> messages) const {
        if (message_table_) {
            return powers(*message_table_, {messages.begin(), messages.end()});
        }
        std::vector<Element> embedded;
        for (const Integer& message : messages) {
            embedded.push_back(scheme_.messages->embed(message));
        }
        return embedded;
    }

    KeyPointer key_;
    const ElGamalKey::Description& scheme_;
    std::optional<Integer> order_;
    std::vector<FixedBase> tables_; ///< One for each element of a ciphertext.
    std::optional<FixedBase> message_table_;
};

class ElGamalSecret final : public ExponentSecret {
public:
    ElGamalSecret(KeyPointer key, std::vector<Integer> exponents)
        : key_(std::move(key)), exponents_(std::move(exponents)) {
        const auto holds = [&](const SecretRelation& relation, const Integer& w) {
            return power(group(), relation.base, w) == relation.value;
        };
        require(std::ranges::equal(key_->relations(), exponents_, holds), ErrorCode::malformed,
                "the secret key belongs to another public key");
    }

    PublicKeyPointer public_key() const override { return key_; }
    std::span<const Integer> exponents() const override { return exponents_; }

    std::vector<Integer> decrypt_many(std::span<const Ciphertext> ciphertexts) const override {
        std::vector<std::vector<Element>> powers;
        for (const SecretRelation& relation : key_->relations()) {
            const Integer& w = exponents_[powers.size()];
            powers.push_back(power_many(group(), key_->column(ciphertexts, relation.component), w));
        }
        return key_->solve_many(ciphertexts, powers);
    }

    SecretBytes encode() const override {
        Writer writer;
        for (std::size_t i = 0; i < exponents_.size(); ++i) {
            writer.fixed(exponents_[i], bytes_below(key_->relations()[i].bound));
        }
        return writer.secret();
    }

private:
    [[nodiscard]] const Group& group() const { return *key_->description().group; }

    KeyPointer key_;
    std::vector<Integer> exponents_;
};

} // namespace

ElGamalKey::ElGamalKey(Description description) : description_(std::move(description)) {
    const Group& group = *description_.group;
    const auto add_element = [&](const Element& base) {
        require(!group.equivalent(base, group.identity()), ErrorCode::malformed,
                "the key holds the identity, which would hide nothing");
        groups_.push_back(description_.group);
    };
    for (const auto& [bases, y] : description_.blocks) {
        const Element value = is_generalized(description_.variant) ? group.invert(y) : y;
        for (const Base& base : bases) {
            relations_.push_back({groups_.size(), base.g, value, base.secret_bound});
            randomness_.push_back(description_.randomness);
            add_element(base.g);
        }
        add_element(y);
    }
}

std::unique_ptr<const Encryptor> ElGamalKey::encryptor(const Workload& workload, const Progress& progress) const {
    return std::make_unique<ElGamalEncryptor>(as_elgamal_key(shared_from_this()), workload, progress);
}

std::vector<Element> ElGamalKey::column(std::span<const Ciphertext> ciphertexts, std::size_t index) const {
    std::vector<Element> elements;
    for (const Ciphertext& ciphertext : ciphertexts) {
        require(ciphertext.size() == groups_.size(), ErrorCode::malformed,
                "a ciphertext has the wrong number of elements for this key");
        elements.push_back(ciphertext[index]);
    }
    return elements;
}

Integer ElGamalKey::solve(const Ciphertext& ciphertext, std::span<const Element> powers) const {
    std::vector<std::vector<Element>> columns;
    for (const Element& element : powers) {
        columns.push_back({element});
    }
    return solve_many({&ciphertext, 1}, columns).front();
}

std::vector<Integer> ElGamalKey::solve_many(std::span<const Ciphertext> ciphertexts,
                                            std::span<const std::vector<Element>> powers) const {
    require(powers.size() == relations_.size(), ErrorCode::malformed,
            "a decryption has the wrong number of elements for this key");
    const Group& group = *description_.group;
    std::optional<std::vector<Element>> embedded;
    std::size_t end = 0;
    for (const Block& block : description_.blocks) {
        std::vector<Element> masks = powers.front();
        for (std::size_t i = 1; i < block.bases.size(); ++i) {
            masks = multiply_many(group, masks, powers[i]);
        }
        powers = powers.subspan(block.bases.size());
        end += block.bases.size() + 1;
        std::vector<Element> unmasked =
            multiply_many(group, column(ciphertexts, end - 1),
                          is_generalized(description_.variant) ? masks : invert_many(group, masks));
        // The root of the blocks' product, which the paper takes, is a message only if they agree.
        require(!embedded || *embedded == unmasked, ErrorCode::malformed,
                "the parts of the ciphertext hold different messages");
        embedded = std::move(unmasked);
    }
    std::vector<Integer> messages;
    for (const Element& x : *embedded) {
        messages.push_back(description_.messages->solve(x));
    }
    return messages;
}

SecretKeyPointer elgamal_secret(const PublicKeyPointer& key, std::vector<Integer> exponents) {
    return std::make_shared<ElGamalSecret>(as_elgamal_key(key), std::move(exponents));
}

SecretKeyPointer load_elgamal_secret(const PublicKeyPointer& key, ByteView bytes) {
    Reader reader(bytes);
    std::vector<Integer> exponents;
    for (const SecretRelation& relation : as_elgamal_key(key)->relations()) {
        exponents.push_back(reader.below(relation.bound));
    }
    reader.finish();
    return elgamal_secret(key, std::move(exponents));
}

} // namespace ciphertally
