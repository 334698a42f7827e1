#include "crypto/schemes/laboratory/notation.hpp"
#include "crypto/schemes/residuosity/residuosity_key.hpp"

namespace ciphertally::laboratory {
namespace {

/// 1 / L(g^exponent mod divisor²) modulo the divisor, where L(x) = (x - 1) / divisor.
Integer decryption_factor(const ResiduosityKey& key, const Integer& divisor, const Integer& exponent) {
    return inverse_mod(power_mod(key.message_power(1).a, exponent, divisor * divisor) / divisor, divisor);
}

/// What Paillier's and Okamoto-Uchiyama's keys have in common. All of such a key is its maker's own.
class ResiduosityNotation : public Notation {
public:
    explicit ResiduosityNotation(const ResiduosityKey& key) : key_(key), scheme_(key.description()) {}

    std::vector<Symbol> parameters() const override { return {}; }

protected:
    [[nodiscard]] Integer noise_base() const {
        return power_mod(scheme_.noise_root->a, scheme_.n, key_.group().modulus());
    }
    [[nodiscard]] Symbol bound() const {
        return {"R", {key_.randomness().front().bound}, "the bound of the randomness r"};
    }

    static const ResiduosityTrapdoor& trapdoor(const SecretKey& secret) {
        const ResiduosityTrapdoor* found = trapdoor_of(secret);
        require(found != nullptr, ErrorCode::invalid_input, "this key is of no scheme of the catalogue");
        return *found;
    }

    const ResiduosityKey& key_;
    const ResiduosityKey::Description& scheme_;
};

class PaillierNotation final : public ResiduosityNotation {
public:
    using ResiduosityNotation::ResiduosityNotation;

    std::vector<Symbol> key() const override {
        std::vector<Symbol> symbols = {{"n", {scheme_.n}, "the plaintext modulus, p·q"},
                                       {"n²", {key_.group().modulus()}, "the modulus of ciphertexts"},
                                       {"g",
                                        {key_.message_power(1).a},
                                        !scheme_.g            ? "the message base, n + 1, so that g^m = 1 + m·n"
                                        : scheme_.short_order ? "the message base, of order α·n"
                                                              : "the message base, whose order is a multiple of n"}};
        if (scheme_.noise_root) {
            symbols.push_back(
                {"h",
                 {noise_base()},
                 scheme_.short_order ? "the noise base, g^n mod n²" : "the noise base, (-y²)^n mod n² for a unit y"});
            symbols.push_back(bound());
        }
        return symbols;
    }

    std::vector<Symbol> secret(const SecretKey& secret) const override {
        const ResiduosityTrapdoor& factors = trapdoor(secret);
        std::vector<Symbol> symbols = {{"p", {factors.primes.front()}, "a prime of n"},
                                       {"q", {factors.primes.back()}, "the other prime of n"},
                                       {"λ", {factors.lambda}, "lcm(p - 1, q - 1)"}};
        if (scheme_.short_order) {
            symbols.push_back({"α",
                               {lcm(factors.parts.front().exponent, factors.parts.back().exponent) / 2},
                               "the order of h, a short divisor of λ"});
        }
        const std::string exponent = symbols.back().symbol;
        Integer mu = decryption_factor(key_, scheme_.n, symbols.back().value.front());
        symbols.push_back({"μ",
                           {std::move(mu)},
                           "1 / L(g^" + exponent + " mod n²) mod n for L(u) = (u - 1)/n, so that m = L(c^" + exponent +
                               " mod n²)·μ mod n"});
        return symbols;
    }

    std::vector<Symbol> ciphertext() const override {
        return {{"c", {}, scheme_.noise_root ? "g^m · h^r mod n²" : "g^m · r^n mod n²"}};
    }

    std::optional<Integer> plaintext_modulus() const override { return scheme_.n; }
};

class OkamotoUchiyamaNotation final : public ResiduosityNotation {
public:
    using ResiduosityNotation::ResiduosityNotation;

    std::vector<Symbol> key() const override {
        return {{"n", {scheme_.n}, "the modulus: q times the square of each secret prime p"},
                {g(),
                 {scheme_.g->a},
                 scheme_.short_order ? "the message base, of order u·p modulo each p²"
                                     : "the message base, whose order modulo each p² is a multiple of p"},
                {h(), {noise_base()}, "the noise base, " + g() + "^n mod n"},
                bound()};
    }

    std::vector<Symbol> secret(const SecretKey& secret) const override {
        const ResiduosityTrapdoor& factors = trapdoor(secret);
        std::vector<Symbol> symbols;
        for (std::size_t i = 0; i < factors.parts.size(); ++i) {
            const auto named = [&](const std::string& symbol) { return subscripted(symbol, i, factors.parts.size()); };
            const auto& [prime, even_exponent] = factors.parts[i];
            const std::string p = named("p");
            symbols.push_back({p, {prime}, "a prime whose square divides n"});
            if (scheme_.short_order) {
                symbols.push_back({named("u"), {even_exponent / 2}, "a short prime that divides " + p + " - 1"});
            }
            const std::string power = "^" + (scheme_.short_order ? named("u") : "(" + p + " - 1)") + " mod " + p + "²)";
            symbols.push_back({named("μ"),
                               {decryption_factor(key_, prime, even_exponent / (scheme_.short_order ? 2 : 1))},
                               "1 / L(" + g() + power + " for L(x) = (x - 1)/" + p + ", so that m = L(c" + power + "·" +
                                   named("μ") + " modulo " + p});
        }
        symbols.push_back({"q", {factors.primes.back()}, "the prime that divides n once"});
        return symbols;
    }

    std::vector<Symbol> ciphertext() const override { return {{"c", {}, g() + "^m · " + h() + "^r mod n"}}; }
    std::optional<Integer> plaintext_modulus() const override { return std::nullopt; }

private:
    [[nodiscard]] std::string g() const { return scheme_.short_order ? "G" : "g"; }
    [[nodiscard]] std::string h() const { return scheme_.short_order ? "H" : "h"; }
};

} // namespace

NotationPointer residuosity_notation(const PublicKey& key) {
    const auto* own = dynamic_cast<const ResiduosityKey*>(&key);
    if (own == nullptr) {
        return nullptr;
    }
    if (own->description().modulus_power == 2) {
        return std::make_unique<PaillierNotation>(*own);
    }
    return std::make_unique<OkamotoUchiyamaNotation>(*own);
}

} // namespace ciphertally::laboratory
