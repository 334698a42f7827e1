#include "crypto/schemes/elgamal/elgamal.hpp"

#include "crypto/arithmetic/curve/ristretto_group.hpp"
#include "crypto/arithmetic/exponentiation.hpp"
#include "crypto/schemes/elgamal/elgamal_key.hpp"
#include "crypto/schemes/elgamal/modp_groups.hpp"
#include "crypto/schemes/outline.hpp"

namespace ciphertally {
namespace {

enum class Variant { plain, generalized, linear, linear_generalized };

/// Baby steps and giant steps take seconds at this size, and twice as long for every two bits more.
constexpr std::size_t most_exponent_message_bits = 40;

/// Everything but the key: the group of order d with its generator g, and the messages.
struct Setting {
    GroupPointer group;
    Element g;
    Integer d;
    MessageSpacePointer messages;
    Bytes encoding;

    [[nodiscard]] Element g_to(const Integer& exponent) const { return power(*group, g, exponent); }

    [[nodiscard]] PublicKeyPointer key(std::vector<ElGamalKey::Block> blocks, bool generalized, ByteView bytes) const {
        return std::make_shared<ElGamalKey>(ElGamalKey::Description{group,
                                                                    messages,
                                                                    {RandomnessKind::Law::residue, d},
                                                                    std::move(blocks),
                                                                    generalized,
                                                                    Bytes(bytes.begin(), bytes.end())});
    }
};

/// The generalized schemes' secret: k·d = r·s + t for a random k, so that g^(r·s) · g^t = 1, with r of half d's length.
struct Division {
    Integer r;
    Integer s;
    Integer t;

    static Integer r_bound(const Integer& d) { return power_of_two(bit_length(d) / 2); }

    Division(const Integer& d, Random& random) : r(r_bound(d) / 2 + random.below(r_bound(d) / 2)) {
        const Integer multiple = random.unit(d) * d;
        s = multiple / r % d;
        t = multiple % r;
    }
};

class JointSetting final : public JointParameters {
public:
    explicit JointSetting(Setting setting) : setting_(std::move(setting)) {}

    GroupPointer group() const override { return setting_.group; }
    const Element& base() const override { return setting_.g; }
    const Integer& exponent_bound() const override { return setting_.d; }
    const Integer& message_order() const override { return setting_.d; }
    Integer solve(const Element& x) const override { return setting_.messages->solve(x); }
    Bytes encode() const override { return setting_.encoding; }

    PublicKeyPointer public_key(const Element& key) const override {
        return setting_.key({{{{setting_.g, setting_.d}}, key}}, false,
                            Writer().raw(setting_.encoding).raw(setting_.group->encode(key)).view());
    }

private:
    Setting setting_;
};

class ElGamal final : public OutlinedScheme {
public:
    ElGamal(Variant variant, const Choice& choice)
        : variant_(variant), security_(choice.security), on_curve_(choice.is("group", "ristretto255")),
          in_exponent_(choice.is("messages", "exponent")), paper_sizes_(choice.is("sizes", "paper")),
          dimension_(std::max<std::size_t>(choice.number("dimension"), 2)) {
        require(!on_curve_ || security_ <= 128, ErrorCode::invalid_input,
                "ristretto255 gives at most 128 bits of security; choose group=modp");
        require(on_curve_ || in_exponent_ || security_ <= 192, ErrorCode::invalid_input,
                "multiplicative messages need a safe prime, and none is published for 256 bits of security");
        require(variant_ != Variant::linear_generalized || dimension_ % 3 == 0, ErrorCode::invalid_input,
                "the dimension of elgamal-linear-generalized must be a multiple of 3");
    }

    Standing standing() const override {
        if (!in_exponent_) {
            return {false, "Multiplying ciphertexts multiplies these messages, and a tally needs them to add."};
        }
        if (is_generalized() && (on_curve_ || paper_sizes_)) {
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
        const std::size_t blocks = variant_ == Variant::linear_generalized ? dimension_ / 3 : 1;
        const Integer bound = on_curve_ ? *ristretto_group()->prime_order() : power_of_two(order_bits());
        return {.capacity_bits = in_exponent_ ? std::max<std::size_t>(message_bits, 1) : most,
                .ciphertext_bytes = dimension_ * (on_curve_ ? ristretto_group()->encoded_size() : prime_bits() / 8),
                .randomness = std::vector(dimension_ - blocks, RandomnessKind{RandomnessKind::Law::residue, bound}),
                .modulus = "a " + std::to_string(bit_length(bound - 1)) + "-bit prime",
                .reason = in_exponent_
                              ? "The security level sets the size of the group. Decryption has to search for the "
                                "total, so a ciphertext holds only as many options as that search soon reaches."
                              : "The security level sets the size of the group, and a message is one of its elements."};
    }

    KeyOutline outline(std::size_t message_bits, std::size_t /*extra_bits*/) const override {
        const std::vector<RandomnessKind> randomness = sizes(message_bits).randomness;
        const std::size_t exponent_bits = bit_length(randomness.front().bound - 1);
        KeyOutline key{.group = {GroupShape::Kind::curve, 256},
                       .elements = dimension_,
                       .exponent_bits = exponent_bits,
                       .tabled = std::vector(dimension_ + 1, exponent_bits),
                       .searched_bits = in_exponent_ ? message_bits : 0,
                       .secrets = randomness.size()};
        if (!on_curve_) {
            key.group = {GroupShape::Kind::residues, prime_bits()};
            key.membership_bits = exponent_bits;
            key.prime_bits = {prime_bits()};
        }
        return key;
    }

    SecretKeyPointer generate_key(const KeyRequest& request, Random& random, Progress& progress) const override {
        const Setting setting = derive_setting(request, progress);
        Writer key;
        key.raw(setting.encoding);
        const auto publish = [&](const Integer& exponent) { key.raw(setting.group->encode(setting.g_to(exponent))); };
        std::vector<Integer> secrets;
        switch (variant_) {
        case Variant::plain:
            publish(secrets.emplace_back(random.unit(setting.d)));
            break;
        case Variant::linear:
            while (secrets.size() + 1 < dimension_) {
                publish(inverse_mod(secrets.emplace_back(random.unit(setting.d)), setting.d));
            }
            break;
        case Variant::generalized: {
            const auto [r, s, t] = Division(setting.d, random);
            std::ranges::for_each(std::array{s, t}, publish);
            secrets = {r};
            break;
        }
        case Variant::linear_generalized:
            for (std::size_t triple = 0; triple < dimension_ / 3; ++triple) {
                const auto [r, s, t] = Division(setting.d, random);
                std::ranges::for_each(std::array{r, s, t}, publish);
                secrets.insert(secrets.end(), {s, r});
            }
            break;
        }
        return elgamal_secret(read_key(setting, key.view()), std::move(secrets));
    }

    PublicKeyPointer load_public_key(const KeyRequest& request, ByteView bytes) const override {
        Reader reader(bytes);
        return read_key(read_setting(request, reader), bytes);
    }

    SecretKeyPointer load_secret_key(const PublicKeyPointer& key, ByteView bytes) const override {
        return load_elgamal_secret(key, bytes);
    }

    bool has_joint_keys() const override { return variant_ == Variant::plain && in_exponent_; }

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
    [[nodiscard]] bool is_generalized() const {
        return variant_ == Variant::generalized || variant_ == Variant::linear_generalized;
    }

    [[nodiscard]] std::size_t prime_bits() const {
        return !in_exponent_ && security_ == 192 ? 8192 : modulus_bits(security_);
    }

    /// Modulo a prime. Every secret exponent needs twice the security level, the generalized schemes' short r too.
    [[nodiscard]] std::size_t order_bits() const {
        return !in_exponent_ ? prime_bits() - 1 : (is_generalized() && !paper_sizes_ ? 4 : 2) * security_;
    }

    [[nodiscard]] SubgroupRecipe recipe(const KeyRequest& request) const {
        return {request.seed, prime_bits(), order_bits()};
    }

    [[nodiscard]] Setting derive_setting(const KeyRequest& request, Progress& progress) const {
        (void)sizes(request.message_bits);
        const Bytes counters = in_exponent_ && !on_curve_ ? recipe(request).search(progress) : Bytes();
        Reader reader(counters);
        return read_setting(request, reader);
    }

    [[nodiscard]] Setting read_setting(const KeyRequest& request, Reader& reader) const {
        const std::size_t capacity_bits = sizes(request.message_bits).capacity_bits;
        const ByteView start = reader.rest();
        Setting setting = {ristretto_group(), ristretto_generator(), 0, point_messages()};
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

    [[nodiscard]] PublicKeyPointer read_key(const Setting& setting, ByteView bytes) const {
        Reader reader(bytes.subspan(setting.encoding.size()));
        const auto next = [&] { return setting.group->decode(reader.raw(setting.group->encoded_size())); };
        const Integer& d = setting.d;
        std::vector<ElGamalKey::Block> blocks;
        switch (variant_) {
        case Variant::plain:
            blocks.push_back({{{setting.g, d}}, next()});
            break;
        case Variant::linear:
            blocks.push_back({{}, setting.g});
            while (blocks.front().bases.size() + 1 < dimension_) {
                blocks.front().bases.push_back({next(), d});
            }
            break;
        case Variant::generalized:
            blocks.push_back({{{next(), Division::r_bound(d)}}, next()});
            break;
        case Variant::linear_generalized:
            while (blocks.size() < dimension_ / 3) {
                blocks.push_back({{{next(), d}, {next(), Division::r_bound(d)}}, next()});
            }
            break;
        }
        reader.finish();
        return setting.key(std::move(blocks), is_generalized(), bytes);
    }

    Variant variant_;
    std::size_t security_;
    bool on_curve_;
    bool in_exponent_;
    bool paper_sizes_;
    std::size_t dimension_; ///< The elements of a ciphertext.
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
            [](const Choice& choice) -> SchemePointer { return std::make_shared<ElGamal>(Which, choice); }};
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
