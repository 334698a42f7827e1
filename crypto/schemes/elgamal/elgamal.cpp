#include "crypto/schemes/elgamal/elgamal.hpp"

#include "crypto/arithmetic/curve/ristretto_group.hpp"
#include "crypto/schemes/elgamal/key_layouts.hpp"
#include "crypto/schemes/elgamal/modp_groups.hpp"
#include "crypto/schemes/outline.hpp"

namespace ciphertally {
namespace {

using Variant = ElGamalVariant;

/// Baby steps and giant steps take seconds at this size, and twice as long for every two bits more.
constexpr std::size_t most_exponent_message_bits = 40;

class JointSetting final : public JointParameters {
public:
    explicit JointSetting(ElGamalSetting setting) : setting_(std::move(setting)) {}

    GroupPointer group() const override { return setting_.group; }
    const Element& base() const override { return setting_.g; }
    const Integer& exponent_bound() const override { return setting_.d; }
    const Integer& message_order() const override { return setting_.d; }
    Integer solve(const Element& x) const override { return setting_.messages->solve(x); }
    Bytes encode() const override { return setting_.encoding; }

    PublicKeyPointer public_key(const Element& key) const override {
        return setting_.key({{{{setting_.g, setting_.d}}, key}}, Variant::plain,
                            Writer().raw(setting_.encoding).raw(setting_.group->encode(key)).view());
    }

private:
    ElGamalSetting setting_;
};

class ElGamal final : public OutlinedScheme {
public:
    explicit ElGamal(const Choice& choice)
        : layout_(elgamal_layout(choice)), security_(choice.security), on_curve_(choice.is("group", "ristretto255")),
          in_exponent_(choice.is("messages", "exponent")), paper_sizes_(choice.is("sizes", "paper")) {
        require(!on_curve_ || security_ <= 128, ErrorCode::invalid_input,
                "ristretto255 gives at most 128 bits of security; choose group=modp");
        require(on_curve_ || in_exponent_ || security_ <= 192, ErrorCode::invalid_input,
                "multiplicative messages need a safe prime, and none is published for 256 bits of security");
    }

    Standing standing() const override {
        if (!in_exponent_) {
            return {false, "Multiplying ciphertexts multiplies these messages, and a tally needs them to add."};
        }
        if (is_generalized(layout_.variant) && (on_curve_ || paper_sizes_)) {
            return {false, "The secret r has half the length of the group's order, which in this group leaves half the "
                           "security level."};
        }
        return {.explanation = "The group is fixed or derives from the election, and nobody holds a trapdoor to it. An "
                               "auditor need not trust whoever made the key."};
    }

    bool adds_messages() const override { return in_exponent_; }

    std::size_t widest_message_bits() const override {
        if (in_exponent_) {
            return on_curve_ || security_ > 128 ? 28 : 32;
        }
        return on_curve_ ? point_message_bits : order_bits() - 1;
    }

    Sizes sizes(std::size_t message_bits) const override {
        const std::size_t most = in_exponent_ ? most_exponent_message_bits : widest_message_bits();
        if (message_bits > most) {
            throw Error(ErrorCode::invalid_input, "messages of " + std::to_string(message_bits) +
                                                      " bits do not fit this scheme, which " +
                                                      (in_exponent_ ? "must search for them and reaches " : "holds ") +
                                                      std::to_string(most) + " bits");
        }
        const std::size_t blocks = layout_.variant == Variant::linear_generalized ? layout_.dimension / 3 : 1;
        const Integer bound = on_curve_ ? *ristretto_group()->prime_order() : power_of_two(order_bits());
        return {
            .capacity_bits = in_exponent_ ? std::max<std::size_t>(message_bits, 1) : most,
            .ciphertext_bytes = layout_.dimension * (on_curve_ ? ristretto_group()->encoded_size() : prime_bits() / 8),
            .randomness = std::vector(layout_.dimension - blocks, RandomnessKind{RandomnessKind::Law::residue, bound}),
            .modulus = "a " + std::to_string(bit_length(bound - 1)) + "-bit prime",
            .reason = in_exponent_
                          ? "The security level sets the size of the group. Decryption has to search for the "
                            "total, so a ciphertext holds only as many options as that search soon reaches."
                          : "The security level sets the size of the group, and a message is one of its elements."};
    }

    KeyOutline outline(std::size_t message_bits, std::size_t /*extra_bits*/) const override {
        const std::vector<RandomnessKind> randomness = sizes(message_bits).randomness;
        const std::size_t exponent_bits = bit_length(randomness.front().bound - 1);
        const std::size_t key_elements = layout_.dimension - (is_generalized(layout_.variant) ? 0 : 1);
        KeyOutline key{.group = {GroupShape::Kind::curve, 256},
                       .elements = layout_.dimension,
                       .exponent_bits = exponent_bits,
                       .tabled = std::vector(layout_.dimension + 1, exponent_bits),
                       .searched_bits = in_exponent_ ? message_bits : 0,
                       .secrets = randomness.size(),
                       .key_bytes = key_elements * sizes(message_bits).ciphertext_bytes / layout_.dimension};
        if (!on_curve_) {
            key.group = {GroupShape::Kind::residues, prime_bits()};
            key.membership_bits = exponent_bits;
            key.prime_bits = {prime_bits()};
            key.key_bytes += 2 * sizeof(std::uint32_t); // The recipe's counters.
        }
        return key;
    }

    SecretKeyPointer generate_key(const KeyRequest& request, Random& random, Progress& progress) const override {
        return derive_setting(request, progress).generate_key(layout_, random);
    }

    PublicKeyPointer load_public_key(const KeyRequest& request, ByteView bytes) const override {
        Reader reader(bytes);
        return read_setting(request, reader).read_key(layout_, bytes);
    }

    SecretKeyPointer load_secret_key(const PublicKeyPointer& key, ByteView bytes) const override {
        return load_elgamal_secret(key, bytes);
    }

    bool has_joint_keys() const override { return layout_.variant == Variant::plain && in_exponent_; }

    JointParametersPointer derive_joint_parameters(const KeyRequest& request, Progress& progress) const override {
        return has_joint_keys() ? std::make_shared<JointSetting>(derive_setting(request, progress)) : nullptr;
    }

    JointParametersPointer load_joint_parameters(const KeyRequest& request, ByteView bytes) const override {
        if (!has_joint_keys()) {
            return nullptr;
        }
        Reader reader(bytes);
        auto parameters = std::make_shared<JointSetting>(read_setting(request, reader));
        reader.finish();
        return parameters;
    }

private:
    [[nodiscard]] std::size_t prime_bits() const {
        return !in_exponent_ && security_ == 192 ? 8192 : modulus_bits(security_);
    }

    /// Modulo a prime. Every secret exponent needs twice the security level, the generalized schemes' short r too.
    [[nodiscard]] std::size_t order_bits() const {
        return !in_exponent_ ? prime_bits() - 1
                             : (is_generalized(layout_.variant) && !paper_sizes_ ? 4 : 2) * security_;
    }

    [[nodiscard]] SubgroupRecipe recipe(const KeyRequest& request) const {
        return {request.seed, prime_bits(), order_bits()};
    }

    [[nodiscard]] ElGamalSetting derive_setting(const KeyRequest& request, Progress& progress) const {
        (void)sizes(request.message_bits);
        const Bytes counters = in_exponent_ && !on_curve_ ? recipe(request).search(progress) : Bytes();
        Reader reader(counters);
        return read_setting(request, reader);
    }

    [[nodiscard]] ElGamalSetting read_setting(const KeyRequest& request, Reader& reader) const {
        const std::size_t capacity_bits = sizes(request.message_bits).capacity_bits;
        const ByteView start = reader.rest();
        ElGamalSetting setting = {ristretto_group(), ristretto_generator(), 0, point_messages()};
        if (!on_curve_) {
            const auto [group, g] = in_exponent_ ? recipe(request).read(reader) : safe_prime_group(prime_bits());
            setting = {group, g, 0, in_exponent_ ? nullptr : signed_messages(group->modulus())};
        }
        if (in_exponent_) {
            setting.messages = messages_in_exponent(setting.group, setting.g, capacity_bits);
        }
        setting.d = *setting.group->prime_order();
        setting.encoding.assign(start.begin(), start.end() - reader.rest().size());
        return setting;
    }

    ElGamalLayout layout_;
    std::size_t security_;
    bool on_curve_;
    bool in_exponent_;
    bool paper_sizes_;
};

template <Variant Which>
CatalogueEntry entry(std::string name, std::string summary) {
    std::vector<OptionSpec> options = {
        {"group", "a subgroup modulo a prime, or an elliptic curve", "modp", {"modp", "ristretto255"}},
        {"messages",
         "in the exponent, where they add, or as group elements, which multiply",
         "exponent",
         {"exponent", "multiplicative"}}};
    if (Which == Variant::linear || Which == Variant::linear_generalized) {
        options.push_back({"dimension", "the number of elements in a ciphertext", "3", {}, 3, 24});
    }
    if (Which == Variant::generalized || Which == Variant::linear_generalized) {
        options.push_back({"sizes", "paper: a group no larger than plain ElGamal's", "safe", {"safe", "paper"}});
    }
    return {std::move(name),
            "ElGamal",
            "elgamal-linear-generalized",
            std::move(summary),
            std::move(options),
            [](const Choice& choice) -> SchemePointer { return std::make_shared<ElGamal>(choice); }};
}

} // namespace

CatalogueEntry elgamal_entry() {
    return entry<Variant::plain>("elgamal", "ElGamal in a group of prime order");
}

CatalogueEntry elgamal_generalized_entry() {
    return entry<Variant::generalized>("elgamal-generalized",
                                       "ElGamal that decrypts with a half-length exponent and no inverse");
}

CatalogueEntry elgamal_linear_entry() {
    return entry<Variant::linear>("elgamal-linear", "ElGamal on the weaker decision linear assumption");
}

CatalogueEntry elgamal_linear_generalized_entry() {
    return entry<Variant::linear_generalized>("elgamal-linear-generalized",
                                              "Linear ElGamal with the generalized scheme's keys");
}

} // namespace ciphertally
