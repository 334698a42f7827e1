#include "crypto/arithmetic/residues/residue_group.hpp"
#include "crypto/schemes/elgamal/elgamal_key.hpp"
#include "crypto/schemes/laboratory/notation.hpp"

namespace ciphertally::laboratory {
namespace {

/// What the papers call one element of a ciphertext, the base that it is a power of, and that base's exponents.
struct Column {
    std::string element;
    std::string base;
    std::string base_meaning; ///< Empty for the generator, which the parameters show.
    std::string randomness;   ///< Both are empty for the element that holds the message.
    std::string secret;
};

/// The columns of a block, and how its secrets take the mask away.
struct BlockNames {
    std::vector<Column> columns;
    std::string unmasking;
};

std::string numbered(const std::string& symbol, std::size_t index) {
    return symbol + "_" + std::to_string(index + 1);
}

BlockNames linear_names(std::size_t bases) {
    BlockNames names;
    std::string mask;
    for (std::size_t i = 0; i < bases; ++i) {
        const std::string x = numbered("x", i);
        names.columns.push_back(
            {numbered("u", i), numbered("g", i), "part of the public key, g^(1/" + x + ")", numbered("r", i), x});
        mask += (i > 0 ? " · " : "") + numbered("u", i) + "^" + x;
    }
    names.columns.push_back({numbered("u", bases), "g"});
    names.unmasking = numbered("u", bases) + " / (" + mask + ")";
    return names;
}

BlockNames triple_names(std::size_t triple, std::size_t triples) {
    const std::string r = subscripted("r", triple, triples);
    const std::string s = subscripted("s", triple, triples);
    const auto at = [&](const std::string& symbol, std::size_t i) { return numbered(symbol, 3 * triple + i); };
    const std::string part = "part of the public key, g^";
    return {{{at("c", 0), at("g", 0), part + r, at("α", 0), s},
             {at("c", 1), at("g", 1), part + s, at("α", 1), r},
             {at("c", 2), at("g", 2), part + "t, where d divides " + r + "·" + s + " + t"}},
            at("c", 0) + "^" + s + " · " + at("c", 1) + "^" + r + " · " + at("c", 2)};
}

BlockNames block_names(const ElGamalKey::Description& key, std::size_t block) {
    switch (key.variant) {
    case ElGamalVariant::linear:
        return linear_names(key.blocks.front().bases.size());
    case ElGamalVariant::linear_generalized:
        return triple_names(block, key.blocks.size());
    case ElGamalVariant::generalized:
        return {{{"c_1", "γ", "part of the public key, g^s", "α", "r"},
                 {"c_2", "δ", "part of the public key, g^t, where d divides r·s + t"}},
                "c_1^r · c_2"};
    default:
        const std::string x = key.variant == ElGamalVariant::plain ? "a" : "x";
        return {{{"c_1", "g", "", "r", x}, {"c_2", "h", "the public key, g^" + x}}, "c_2 / c_1^" + x};
    }
}

class ElGamalNotation final : public Notation {
public:
    explicit ElGamalNotation(const ElGamalKey& key) : key_(key.description()), order_(key_.group->prime_order()) {
        for (std::size_t block = 0; block < key_.blocks.size(); ++block) {
            blocks_.push_back(block_names(key_, block));
        }
    }

    std::vector<Symbol> parameters() const override {
        const auto* residues = dynamic_cast<const ResidueGroup*>(key_.group.get());
        const Numbers g = {key_.generator.a};
        if (!order_) {
            return {{"n", {key_.messages->capacity()}, "the plaintext modulus, a product of two forgotten primes"},
                    {"n²", {residues->modulus()}, "the modulus of ciphertexts"},
                    {"g", g,
                     key_.variant == ElGamalVariant::bcp ? "the base: a square modulo n²"
                                                         : "the base: a 2n-th power modulo n²"},
                    {"R", {key_.randomness.bound}, "the bound of the randomness r"}};
        }
        if (residues == nullptr) {
            return {{"d", {*order_}, "the prime order of the group ristretto255"},
                    {"g", g, "its standard generator, as the number that the point's encoding spells"}};
        }
        return {{"p", {residues->modulus()}, "the prime modulus"},
                {"d", {*order_}, "the order of the group, a prime that divides p - 1"},
                {"g", g, "the generator, of order d modulo p"}};
    }

    std::vector<Symbol> key() const override {
        std::vector<Symbol> symbols;
        for (std::size_t block = 0; block < blocks_.size(); ++block) {
            const auto& [bases, y] = key_.blocks[block];
            for (std::size_t i = 0; i <= bases.size(); ++i) {
                if (const Column& column = blocks_[block].columns[i]; !column.base_meaning.empty()) {
                    symbols.push_back({column.base, {i < bases.size() ? bases[i].g.a : y.a}, column.base_meaning});
                }
            }
        }
        return symbols;
    }

    std::vector<Symbol> secret(const SecretKey& secret) const override {
        const std::span<const Integer> exponents = dynamic_cast<const ExponentSecret&>(secret).exponents();
        std::vector<Symbol> symbols;
        for (const auto& [columns, unmasking] : blocks_) {
            for (const Column& column : std::span(columns).first(columns.size() - 1)) {
                symbols.push_back({column.secret,
                                   {exponents[symbols.size()]},
                                   "a secret exponent: " + unmasking + " = " + message_factor()});
            }
        }
        return symbols;
    }

    std::vector<Symbol> ciphertext() const override {
        std::vector<Symbol> symbols;
        for (const auto& [columns, unmasking] : blocks_) {
            std::string sum;
            for (const Column& column : std::span(columns).first(columns.size() - 1)) {
                symbols.push_back({column.element, {}, column.base + "^" + column.randomness});
                sum += (sum.empty() ? "" : " + ") + column.randomness;
            }
            symbols.push_back(
                {columns.back().element,
                 {},
                 message_factor() + " · " + columns.back().base + "^" + (columns.size() > 2 ? "(" + sum + ")" : sum)});
        }
        return symbols;
    }

    std::optional<Integer> plaintext_modulus() const override {
        return !order_ ? key_.messages->capacity() : key_.messages->base() ? order_ : std::nullopt;
    }

private:
    [[nodiscard]] std::string message_factor() const {
        return !order_ ? "(1 + n)^m" : key_.messages->base() ? "g^m" : "element(m)";
    }

    const ElGamalKey::Description& key_;
    std::optional<Integer> order_; ///< Empty modulo n².
    std::vector<BlockNames> blocks_;
};

} // namespace

NotationPointer elgamal_notation(const PublicKey& key) {
    const auto* own = dynamic_cast<const ElGamalKey*>(&key);
    return own != nullptr ? std::make_unique<ElGamalNotation>(*own) : nullptr;
}

} // namespace ciphertally::laboratory
