#include "crypto/schemes/cl/cl_scheme.hpp"

#include "crypto/arithmetic/exponentiation.hpp"
#include "crypto/schemes/cl/keys.hpp"
#include "crypto/schemes/options.hpp"
#include "crypto/schemes/outline.hpp"

namespace ciphertally::cl {
namespace {

class Joint final : public JointParameters {
public:
    explicit Joint(ParametersPointer parameters)
        : parameters_(std::move(parameters)), bound_(power_of_two(parameters_->size.full_exponent_bits())) {}

    [[nodiscard]] GroupPointer group() const override { return parameters_->group; }
    [[nodiscard]] const Element& base() const override { return parameters_->generator; }
    [[nodiscard]] const Integer& exponent_bound() const override { return bound_; }
    [[nodiscard]] const Integer& message_order() const override { return parameters_->easy.order(); }
    [[nodiscard]] Integer solve(const Element& x) const override { return parameters_->easy.logarithm(x); }
    [[nodiscard]] Bytes encode() const override { return parameters_->encoding; }

    [[nodiscard]] PublicKeyPointer public_key(const Element& key) const override {
        return std::make_shared<const Key>(parameters_, std::vector{key});
    }

private:
    ParametersPointer parameters_;
    Integer bound_;
};

/// Only the longest of a key's searches count.
std::vector<std::size_t> searched_prime_bits(const Dimensions& size) {
    const Design& design = size.design;
    if (design.family == Family::hsm_binary) {
        return {modulus_bits(design.security) / 2, modulus_bits(design.security) / 2};
    }
    const std::size_t cofactor_bits = size.fundamental_bits - design.primes * size.prime_bits;
    return cofactor_bits > size.prime_bits ? std::vector{cofactor_bits} : std::vector(design.primes, size.prime_bits);
}

class ClScheme final : public OutlinedScheme {
public:
    explicit ClScheme(Design design) : design_(std::move(design)) {}

    [[nodiscard]] Standing standing() const override { return standing_of(design_); }
    [[nodiscard]] std::size_t widest_message_bits() const override { return widest_message_bits_of(design_); }
    [[nodiscard]] Sizes sizes(std::size_t message_bits) const override { return sizes_of(design_, message_bits); }

    [[nodiscard]] KeyOutline outline(std::size_t message_bits, std::size_t extra_bits) const override {
        const Dimensions size(design_, message_bits);
        const std::size_t elements = 1 + size.masked_elements();

        // A compressed form takes three quarters of its discriminant's bits.
        return {.group = {GroupShape::Kind::forms, sizes(message_bits).ciphertext_bytes * 8 * 4 / 3 / elements},
                .elements = elements,
                .exponent_bits = size.exponent_bits(),
                .tabled = std::vector(elements, size.exponent_bits() + extra_bits),
                .secrets = size.masked_elements(),
                .prime_bits = searched_prime_bits(size),
                .key_bytes = key_bytes_of(size)};
    }

    [[nodiscard]] SecretKeyPointer generate_key(const KeyRequest& request, Random& random,
                                                Progress& progress) const override {
        const Dimensions size(design_, request.message_bits);
        const ParametersPointer parameters = derive_parameters(size, request.seed, random, progress);
        std::vector<Integer> exponents;
        std::vector<Element> keys;
        while (keys.size() < size.masked_elements()) {
            exponents.push_back(random.bits(size.exponent_bits()));
            keys.push_back(power(*parameters->key_group, parameters->generator, exponents.back()));
            progress.check();
        }
        return std::make_shared<const Secret>(std::make_shared<const Key>(parameters, keys), std::move(exponents));
    }

    [[nodiscard]] PublicKeyPointer load_public_key(const KeyRequest& request, ByteView bytes) const override {
        Reader reader(bytes);
        const ParametersPointer parameters = read_parameters({design_, request.message_bits}, request.seed, reader);
        const Group& group = *parameters->key_group;
        std::vector<Element> keys;
        while (keys.size() < parameters->size.masked_elements()) {
            keys.push_back(group.decode(reader.raw(group.encoded_size())));
        }
        reader.finish();
        return std::make_shared<const Key>(parameters, keys);
    }

    [[nodiscard]] SecretKeyPointer load_secret_key(const PublicKeyPointer& key, ByteView bytes) const override {
        auto own_key = std::dynamic_pointer_cast<const Key>(key);
        require(own_key != nullptr, ErrorCode::malformed, "the public key belongs to another scheme");
        Reader reader(bytes);
        std::vector<Integer> exponents;
        for (const SecretRelation& relation : own_key->relations()) {
            exponents.push_back(reader.below(relation.bound));
            require(power(*key->groups().front(), relation.base, exponents.back()) == relation.value,
                    ErrorCode::malformed, "the secret key does not belong to this public key");
        }
        reader.finish();
        return std::make_shared<const Secret>(std::move(own_key), std::move(exponents));
    }

    [[nodiscard]] bool has_joint_keys() const override { return design_.family == Family::hsm && !design_.compact; }

    [[nodiscard]] JointParametersPointer derive_joint_parameters(const KeyRequest& request,
                                                                 Progress& progress) const override {
        if (!has_joint_keys()) {
            return nullptr;
        }
        return std::make_shared<const Joint>(
            derive_parameters({design_, request.message_bits}, request.seed, system_random(), progress));
    }

    [[nodiscard]] JointParametersPointer load_joint_parameters(const KeyRequest& request,
                                                               ByteView bytes) const override {
        if (!has_joint_keys()) {
            return nullptr;
        }
        Reader reader(bytes);
        ParametersPointer parameters = read_parameters({design_, request.message_bits}, request.seed, reader);
        reader.finish();
        return std::make_shared<const Joint>(std::move(parameters));
    }

private:
    Design design_;
};

SchemePointer make(const Choice& choice) {
    return std::make_shared<const ClScheme>(design_of(choice));
}

OptionSpec exponents_option() {
    return {"exponents", "as long as the class number, or twice the security level", "full", {"full", "short"}};
}

OptionSpec power_option() {
    return {"power", "the power of the primes in the plaintext modulus; auto is the least that fits",
            "auto",  {"auto"},
            1,       highest_power};
}

OptionSpec cofactor_option() {
    return for_comparison({"cofactor",
                           "none: the fundamental discriminant is minus the plaintext modulus's prime",
                           "prime",
                           {"prime", "none"}});
}

std::vector<OptionSpec> prime_power_options() {
    return {power_option(), exponents_option(),
            for_comparison(
                {"q", "the prime of the plaintext modulus, in decimal or after 0x", "auto", {"auto"}, 5, any_length}),
            cofactor_option()};
}

CatalogueEntry hsm_entry(std::string name, std::string summary, std::vector<OptionSpec> options) {
    return {std::move(name), "CL", "cl-hsm-bicycl", std::move(summary), std::move(options), make};
}

CatalogueEntry ddh_entry(std::string name, std::string summary) {
    std::vector<OptionSpec> options = {
        {"primes", "the number of primes in the conductor", "1", {}, 1, most_primes},
        power_option(),
        {"crt", "1 solves prime by prime, 2 also encodes so, 3 gives each prime its own element", "0", {}, 0, 3},
        exponents_option(),
        {"tight", "primes from 2^16 in place of 2^128: smaller ciphertexts, more rounds of proof", "no", {"no", "yes"}},
        {"sizes", "paper: tight, and exponents without a statistical margin", "safe", {"safe", "paper"}}};
    if (name.ends_with("-plus")) {
        options.push_back(cofactor_option());
    }
    return {std::move(name), "CL", "cl-extended-conductors", std::move(summary), std::move(options), make};
}

} // namespace

CatalogueEntry hsm() {
    return hsm_entry("cl-hsm", "Class groups, messages modulo a prime power sized to the election; no trusted setup",
                     prime_power_options());
}

CatalogueEntry hsm_compact() {
    return hsm_entry("cl-hsm-compact", "cl-hsm with the key and half of each ciphertext in the smaller maximal order",
                     prime_power_options());
}

CatalogueEntry hsm_2k() {
    return hsm_entry("cl-hsm-2k", "Class groups, messages modulo a power of two; the setup hides an RSA modulus", {});
}

CatalogueEntry hsm_2k_compact() {
    return hsm_entry("cl-hsm-2k-compact", "cl-hsm-2k with the key and half of each ciphertext in the maximal order",
                     {});
}

CatalogueEntry basic() {
    return ddh_entry("cl-basic", "The original CL scheme, on Diffie-Hellman, with a conductor of one or more primes");
}

CatalogueEntry variant() {
    return ddh_entry("cl-variant", "cl-basic with the key and half of each ciphertext in the maximal order");
}

CatalogueEntry basic_plus() {
    return ddh_entry("cl-basic-plus", "cl-basic for long messages, without a larger fundamental discriminant");
}

CatalogueEntry variant_plus() {
    return ddh_entry("cl-variant-plus", "cl-variant for long messages, without a larger fundamental discriminant");
}

} // namespace ciphertally::cl
