#include "crypto/schemes/ciphertexts.hpp"

#include "crypto/arithmetic/exponentiation.hpp"
#include "crypto/arithmetic/wire.hpp"

namespace ciphertally {
namespace {

const Element& element_of(const PublicKey& key, const Ciphertext& ciphertext, std::size_t index) {
    require(ciphertext.size() == key.groups().size(), ErrorCode::malformed,
            "a ciphertext has the wrong number of elements for this key");
    return ciphertext[index];
}

std::vector<Element> column(const PublicKey& key, std::span<const Ciphertext> ciphertexts, std::size_t index) {
    std::vector<Element> elements;
    elements.reserve(ciphertexts.size());
    for (const Ciphertext& ciphertext : ciphertexts) {
        elements.push_back(element_of(key, ciphertext, index));
    }
    return elements;
}

template <typename Function>
Ciphertext for_each_group(const PublicKey& key, const Function& element) {
    Ciphertext result;
    result.reserve(key.groups().size());
    for (const GroupPointer& group : key.groups()) {
        result.push_back(element(*group, result.size()));
    }
    return result;
}

template <typename Function>
std::vector<Ciphertext> for_each_column(const PublicKey& key, std::size_t rows, const Function& elements) {
    std::vector<Ciphertext> results(rows, Ciphertext(key.groups().size()));
    for (std::size_t i = 0; i < key.groups().size(); ++i) {
        std::vector<Element> values = elements(*key.groups()[i], i);
        for (std::size_t row = 0; row < rows; ++row) {
            results[row][i] = std::move(values[row]);
        }
    }
    return results;
}

} // namespace

Ciphertext empty_sum(const PublicKey& key) {
    return for_each_group(key, [](const Group& group, std::size_t) { return group.identity(); });
}

Ciphertext add(const PublicKey& key, const Ciphertext& x, const Ciphertext& y) {
    return for_each_group(key, [&](const Group& group, std::size_t i) {
        return group.multiply(element_of(key, x, i), element_of(key, y, i));
    });
}

std::vector<Ciphertext> add_many(const PublicKey& key, std::span<const Ciphertext> left,
                                 std::span<const Ciphertext> right) {
    require(left.size() == right.size(), ErrorCode::invalid_input, "the two lists of ciphertexts differ in length");
    return for_each_column(key, left.size(), [&](const Group& group, std::size_t i) {
        return multiply_many(group, column(key, left, i), column(key, right, i));
    });
}

std::vector<Ciphertext> scale_many(const PublicKey& key, std::span<const Ciphertext> ciphertexts,
                                   std::span<const Integer> factors) {
    return for_each_column(key, ciphertexts.size(), [&](const Group& group, std::size_t i) {
        return power_many(group, column(key, ciphertexts, i), factors);
    });
}

Ciphertext negate(const PublicKey& key, const Ciphertext& x) {
    return for_each_group(key, [&](const Group& group, std::size_t i) { return group.invert(element_of(key, x, i)); });
}

Ciphertext scale(const PublicKey& key, const Ciphertext& x, const Integer& factor) {
    return for_each_group(
        key, [&](const Group& group, std::size_t i) { return power(group, element_of(key, x, i), factor); });
}

Ciphertext weighted_sum(const PublicKey& key, std::span<const Ciphertext* const> terms,
                        std::span<const Integer> factors) {
    return for_each_group(key, [&](const Group& group, std::size_t i) {
        std::vector<Element> bases;
        bases.reserve(terms.size());
        for (const Ciphertext* term : terms) {
            bases.push_back(element_of(key, *term, i));
        }
        return multi_power(group, bases, factors);
    });
}

std::vector<Ciphertext> rerandomise_many(const PublicKey& key, const Encryptor& encryptor,
                                         std::span<const Ciphertext> ciphertexts, Random& random) {
    return add_many(key, ciphertexts, encryptor.encrypt_fresh(std::vector<Integer>(ciphertexts.size()), random));
}

bool equivalent(const PublicKey& key, const Ciphertext& x, const Ciphertext& y) {
    for (std::size_t i = 0; i < key.groups().size(); ++i) {
        if (!key.groups()[i]->equivalent(element_of(key, x, i), element_of(key, y, i))) {
            return false;
        }
    }
    return true;
}

std::size_t ciphertext_size(const PublicKey& key) {
    std::size_t size = 0;
    for (const GroupPointer& group : key.groups()) {
        size += group->encoded_size();
    }
    return size;
}

Bytes encode_ciphertext(const PublicKey& key, const Ciphertext& ciphertext) {
    Writer writer;
    for (std::size_t i = 0; i < key.groups().size(); ++i) {
        writer.raw(key.groups()[i]->encode(element_of(key, ciphertext, i)));
    }
    return writer.bytes();
}

Ciphertext decode_ciphertext(const PublicKey& key, ByteView bytes) {
    Reader reader(bytes);
    Ciphertext ciphertext = for_each_group(
        key, [&](const Group& group, std::size_t) { return group.decode(reader.raw(group.encoded_size())); });
    reader.finish();
    return ciphertext;
}

std::vector<std::optional<Ciphertext>> decode_ciphertexts(const PublicKey& key, std::span<const ByteView> encodings) {
    const std::size_t size = ciphertext_size(key);
    std::vector<std::optional<Ciphertext>> ciphertexts(encodings.size(), Ciphertext());
    std::size_t offset = 0;
    for (const GroupPointer& group : key.groups()) {
        std::vector<ByteView> parts;
        parts.reserve(encodings.size());
        for (const ByteView bytes : encodings) {
            parts.push_back(bytes.size() == size ? bytes.subspan(offset, group->encoded_size()) : ByteView());
        }
        std::vector<std::optional<Element>> elements = group->decode_many(parts);
        for (std::size_t row = 0; row < elements.size(); ++row) {
            if (ciphertexts[row] && elements[row]) {
                ciphertexts[row]->push_back(std::move(*elements[row]));
            } else {
                ciphertexts[row].reset();
            }
        }
        offset += group->encoded_size();
    }
    return ciphertexts;
}

Randomness draw_randomness(std::span<const RandomnessKind> kinds, Random& random) {
    Randomness values;
    values.reserve(kinds.size());
    for (const RandomnessKind& kind : kinds) {
        values.push_back(kind.law == RandomnessKind::Law::unit ? random.unit(kind.bound) : random.below(kind.bound));
    }
    return values;
}

void KeyEncryptor::require_fit(std::span<const Integer> messages) const {
    for (const Integer& message : messages) {
        require(message >= 0, ErrorCode::invalid_input, "a message cannot be negative");
        if (message >= key_->capacity()) {
            throw Error(ErrorCode::invalid_input, "a message of " + std::to_string(bit_length(message)) +
                                                      " bits does not fit this key, which holds any message of up to " +
                                                      std::to_string(bit_length(key_->capacity()) - 1) + " bits");
        }
    }
}

std::vector<Ciphertext> KeyEncryptor::encrypt_fresh(std::span<const Integer> messages, Random& random) const {
    require_fit(messages);
    std::vector<Randomness> randomness(messages.size());
    for (Randomness& values : randomness) {
        values = draw_randomness(key_->randomness(), random);
    }
    return encrypt_many(messages, randomness);
}

} // namespace ciphertally
