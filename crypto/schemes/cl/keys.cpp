#include "crypto/schemes/cl/keys.hpp"

#include "crypto/arithmetic/exponentiation.hpp"
#include "crypto/arithmetic/fixed_base.hpp"
#include "crypto/schemes/ciphertexts.hpp"

#include <algorithm>

namespace ciphertally::cl {
namespace {

void require_shape(const Key& key, const Ciphertext& ciphertext) {
    require(ciphertext.size() == key.groups().size(), ErrorCode::malformed,
            "a ciphertext has the wrong number of elements for this key");
}

class TableEncryptor final : public KeyEncryptor {
public:
    TableEncryptor(const std::shared_ptr<const Key>& key, const Workload& workload, const Progress& progress)
        : KeyEncryptor(key), key_(key) {
        // ψ(h^r) = ψ(h)^r, so a compact key is lifted once here and never in an encryption.
        std::vector<Element> bases;
        for (const SecretRelation& relation : key->relations()) {
            bases.push_back(relation.value);
        }
        bases = key->to_masks(std::move(bases));
        bases.insert(bases.begin(), key->parameters().generator);
        const std::size_t bits = key->parameters().size.exponent_bits() + workload.extra_exponent_bits;
        for (std::size_t i = 0; i < bases.size(); ++i) {
            tables_.emplace_back(key->groups()[i], bases[i], bits, workload.encryptions, progress);
        }
    }

    [[nodiscard]] std::vector<Ciphertext> encrypt_many(std::span<const Integer> messages,
                                                       std::span<const Randomness> randomness) const override {
        require(messages.size() == randomness.size(), ErrorCode::invalid_input, "each message needs its randomness");
        std::vector<Integer> exponents;
        exponents.reserve(messages.size());
        for (const Randomness& values : randomness) {
            require(values.size() == 1, ErrorCode::invalid_input, "this scheme's randomness is one exponent");
            exponents.push_back(values.front());
        }
        std::vector<Ciphertext> ciphertexts(messages.size(), Ciphertext(tables_.size()));
        for (std::size_t i = 0; i < tables_.size(); ++i) {
            std::vector<Element> column = tables_[i].power_many(exponents);
            if (i > 0) {
                column = multiply_many(*key_->groups()[i], column, message_factors(messages, i - 1));
            }
            for (std::size_t row = 0; row < column.size(); ++row) {
                ciphertexts[row][i] = std::move(column[row]);
            }
        }
        return ciphertexts;
    }

    [[nodiscard]] std::size_t table_bytes() const override {
        std::size_t bytes = 0;
        for (const FixedBase& table : tables_) {
            bytes += table.table_bytes();
        }
        return bytes;
    }

private:
    [[nodiscard]] std::vector<Element> message_factors(std::span<const Integer> messages, std::size_t index) const {
        std::vector<Element> factors;
        factors.reserve(messages.size());
        for (const Integer& message : messages) {
            factors.push_back(key_->code().encode(message, index));
        }
        return factors;
    }

    std::shared_ptr<const Key> key_;
    std::vector<FixedBase> tables_;
};

} // namespace

Key::Key(ParametersPointer parameters, const std::vector<Element>& keys)
    : parameters_(std::move(parameters)), code_(parameters_),
      randomness_{RandomnessKind::Law::exponent, power_of_two(parameters_->size.exponent_bits())},
      groups_{parameters_->key_group} {
    const Group& group = *parameters_->key_group;
    for (const Element& key : keys) {
        require(key != group.identity(), ErrorCode::malformed, "the public key is the identity, which hides nothing");
        require(std::ranges::count(keys, key) == 1, ErrorCode::malformed, "two parts of the public key are the same");
        groups_.push_back(parameters_->group);
        relations_.push_back({0, parameters_->generator, key, randomness_.bound});
    }
}

std::unique_ptr<const Encryptor> Key::encryptor(const Workload& workload, const Progress& progress) const {
    return std::make_unique<TableEncryptor>(std::static_pointer_cast<const Key>(shared_from_this()), workload,
                                            progress);
}

std::vector<Element> Key::to_masks(std::vector<Element> classes) const {
    return parameters_->size.design.compact ? parameters_->easy.lift_many(classes) : std::move(classes);
}

Integer Key::unmask(const Ciphertext& ciphertext, std::span<const Element> masks) const {
    require_shape(*this, ciphertext);
    require(masks.size() == relations_.size(), ErrorCode::malformed, "a decryption has the wrong number of parts");
    const Group& group = *parameters_->group;
    std::vector<Element> factors;
    factors.reserve(masks.size());
    for (const Element& mask : masks) {
        factors.push_back(group.multiply(ciphertext[factors.size() + 1], group.invert(mask)));
    }
    return code_.solve(factors);
}

Integer Key::solve(const Ciphertext& ciphertext, std::span<const Element> powers) const {
    return unmask(ciphertext, to_masks({powers.begin(), powers.end()}));
}

Bytes Key::encode() const {
    Writer writer;
    writer.raw(parameters_->encoding);
    for (const SecretRelation& relation : relations_) {
        writer.raw(parameters_->key_group->encode(relation.value));
    }
    return writer.bytes();
}

std::vector<Integer> Secret::decrypt_many(std::span<const Ciphertext> ciphertexts) const {
    std::vector<Element> first_elements;
    first_elements.reserve(ciphertexts.size());
    for (const Ciphertext& ciphertext : ciphertexts) {
        require_shape(*key_, ciphertext);
        first_elements.push_back(ciphertext.front());
    }
    std::vector<std::vector<Element>> masks(ciphertexts.size());
    for (const Integer& exponent : exponents_) {
        std::vector<Element> column = key_->to_masks(power_many(*key_->groups().front(), first_elements, exponent));
        for (std::size_t row = 0; row < column.size(); ++row) {
            masks[row].push_back(std::move(column[row]));
        }
    }
    std::vector<Integer> messages;
    messages.reserve(ciphertexts.size());
    for (std::size_t row = 0; row < ciphertexts.size(); ++row) {
        messages.push_back(key_->unmask(ciphertexts[row], masks[row]));
    }
    return messages;
}

SecretBytes Secret::encode() const {
    Writer writer;
    for (const Integer& exponent : exponents_) {
        writer.fixed(exponent, bytes_below(key_->randomness().front().bound));
    }
    return writer.secret();
}

} // namespace ciphertally::cl
