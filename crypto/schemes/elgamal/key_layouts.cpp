#include "crypto/schemes/elgamal/key_layouts.hpp"

#include "crypto/arithmetic/exponentiation.hpp"
#include "crypto/arithmetic/wire.hpp"

namespace ciphertally {
namespace {

/// The generalized schemes' secret: k·d = r·s + t for a random k, so that g^(r·s) · g^t = 1, with r of half d's length.
struct Division {
    Integer r;
    Integer s;
    Integer t;

    static Integer r_bound(const Integer& d) { return power_of_two(bit_length(d) / 2); }

    Division(const Integer& d, Random& random) {
        while (s == 0 || t == 0) {
            r = r_bound(d) / 2 + random.below(r_bound(d) / 2);
            const Integer multiple = random.unit(d) * d;
            s = multiple / r % d;
            t = multiple % r;
        }
    }
};

} // namespace

ElGamalLayout elgamal_layout(const Choice& choice) {
    using enum ElGamalVariant;
    const bool is_linear = choice.name.starts_with("elgamal-linear");
    const ElGamalLayout layout{choice.name.ends_with("generalized") ? (is_linear ? linear_generalized : generalized)
                                                                    : (is_linear ? linear : plain),
                               std::max<std::size_t>(choice.number("dimension"), 2)};
    require(layout.variant != linear_generalized || layout.dimension % 3 == 0, ErrorCode::invalid_input,
            "the dimension of elgamal-linear-generalized must be a multiple of 3");
    return layout;
}

SecretKeyPointer ElGamalSetting::generate_key(const ElGamalLayout& layout, Random& random) const {
    Writer writer;
    writer.raw(encoding);
    const auto publish = [&](const Integer& exponent) { writer.raw(group->encode(power(*group, g, exponent))); };
    std::vector<Integer> secrets;
    switch (layout.variant) {
    case ElGamalVariant::plain:
    case ElGamalVariant::bcp:
    case ElGamalVariant::camenisch_shoup:
        publish(secrets.emplace_back(random.unit(d)));
        break;
    case ElGamalVariant::linear:
        while (secrets.size() + 1 < layout.dimension) {
            publish(inverse_mod(secrets.emplace_back(random.unit(d)), d));
        }
        break;
    case ElGamalVariant::generalized: {
        const auto [r, s, t] = Division(d, random);
        std::ranges::for_each(std::array{s, t}, publish);
        secrets = {r};
        break;
    }
    case ElGamalVariant::linear_generalized:
        for (std::size_t triple = 0; triple < layout.dimension / 3; ++triple) {
            const auto [r, s, t] = Division(d, random);
            std::ranges::for_each(std::array{r, s, t}, publish);
            secrets.insert(secrets.end(), {s, r});
        }
        break;
    }
    return elgamal_secret(read_key(layout, writer.view()), std::move(secrets));
}

PublicKeyPointer ElGamalSetting::read_key(const ElGamalLayout& layout, ByteView bytes) const {
    Reader reader(bytes.subspan(encoding.size()));
    const auto next = [&] { return group->decode(reader.raw(group->encoded_size())); };
    std::vector<ElGamalKey::Block> blocks;
    switch (layout.variant) {
    case ElGamalVariant::plain:
    case ElGamalVariant::bcp:
    case ElGamalVariant::camenisch_shoup:
        blocks.push_back({{{g, d}}, next()});
        break;
    case ElGamalVariant::linear:
        blocks.push_back({{}, g});
        while (blocks.front().bases.size() + 1 < layout.dimension) {
            blocks.front().bases.push_back({next(), d});
        }
        break;
    case ElGamalVariant::generalized:
        blocks.push_back({{{next(), Division::r_bound(d)}}, next()});
        break;
    case ElGamalVariant::linear_generalized:
        while (blocks.size() < layout.dimension / 3) {
            blocks.push_back({{{next(), d}, {next(), Division::r_bound(d)}}, next()});
        }
        break;
    }
    reader.finish();
    return key(std::move(blocks), layout.variant, bytes);
}

PublicKeyPointer ElGamalSetting::key(std::vector<ElGamalKey::Block> blocks, ElGamalVariant variant,
                                     ByteView bytes) const {
    return std::make_shared<ElGamalKey>(ElGamalKey::Description{.group = group,
                                                                .generator = g,
                                                                .messages = messages,
                                                                .randomness = {RandomnessKind::Law::residue, d},
                                                                .blocks = std::move(blocks),
                                                                .variant = variant,
                                                                .encoding = Bytes(bytes.begin(), bytes.end())});
}

} // namespace ciphertally
