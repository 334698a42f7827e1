#include "crypto/schemes/cl/keys.hpp"
#include "crypto/schemes/laboratory/notation.hpp"

namespace ciphertally::laboratory {
namespace {

/// The BICYCL paper's symbols for the cl-hsm names, and the conductor paper's for the others. That paper has an f in
/// two typefaces, so its conductor is M here.
class ClassGroupNotation final : public Notation {
public:
    explicit ClassGroupNotation(const cl::Key& key)
        : key_(key), groups_(key.parameters()), design_(groups_.size.design),
          is_ddh_(design_.family == cl::Family::ddh), generator_(is_ddh_           ? "g"
                                                                 : design_.compact ? "γ"
                                                                                   : "h") {}

    std::vector<Symbol> parameters() const override {
        std::vector<Symbol> symbols = design_.family == cl::Family::hsm_binary ? binary_discriminants()
                                      : is_ddh_                                ? conductor_discriminants()
                                                                               : prime_discriminants();
        symbols.push_back({"f", numbers_of(*groups_.group, groups_.easy.power(1)),
                           "a form of order M, whose powers hold the messages: their logarithms are easy"});
        if (design_.splitting >= cl::Splitting::generators) {
            for (std::size_t i = 0; i < design_.primes; ++i) {
                const Integer part = integer_power(groups_.primes[i], groups_.size.power);
                const Element f_i = groups_.easy.class_of({1, key_.capacity() / part});
                symbols.push_back(
                    {of_prime("f", i), numbers_of(*groups_.group, f_i), "a form of order " + of_prime("p", i) + "^t"});
            }
        }
        symbols.push_back({generator_, numbers_of(*groups_.key_group, groups_.generator), generator_meaning()});
        symbols.push_back({"R", {key_.randomness().front().bound}, "the bound of the randomness r"});
        return symbols;
    }

    std::vector<Symbol> key() const override {
        std::vector<Symbol> symbols;
        for (std::size_t i = 0; i < keys(); ++i) {
            const Element& value = key_.relations()[i].value;
            symbols.push_back({key_name(i), numbers_of(*groups_.key_group, value),
                               "the public key, " + generator_ + "^" + secret_name(i)});
            if (design_.compact) {
                symbols.push_back({mask_name(i), numbers_of(*groups_.group, key_.to_masks({value}).front()),
                                   "the key, lifted to the larger discriminant and raised to M"});
            }
        }
        return symbols;
    }

    std::vector<Symbol> secret(const SecretKey& secret) const override {
        std::vector<Symbol> symbols;
        for (std::size_t i = 0; i < keys(); ++i) {
            const std::string power = "c_1^" + secret_name(i);
            symbols.push_back({secret_name(i),
                               {dynamic_cast<const ExponentSecret&>(secret).exponents()[i]},
                               "the secret exponent: " + masked_name(i) + " / " +
                                   (design_.compact ? "ψ(" + power + ")" : power) + " = " + message_factor(i)});
        }
        return symbols;
    }

    std::vector<Symbol> ciphertext() const override {
        std::vector<Symbol> symbols = {{"c_1", {}, generator_ + "^r"}};
        for (std::size_t i = 0; i < keys(); ++i) {
            symbols.push_back({masked_name(i), {}, message_factor(i) + " · " + mask_name(i) + "^r"});
        }
        return symbols;
    }

    std::optional<Integer> plaintext_modulus() const override { return key_.capacity(); }

private:
    [[nodiscard]] Integer fundamental() const {
        const Integer conductor = classgroup::EasySubgroup::conductor_for(key_.capacity());
        return groups_.group->discriminant() / (conductor * conductor);
    }

    [[nodiscard]] std::vector<Symbol> binary_discriminants() const {
        return {{"k", {groups_.size.power}, "the bits of a message"},
                {"M", {key_.capacity()}, "the plaintext modulus, 2^k"},
                {"N", {-fundamental() / 8}, "a product of two forgotten primes, 3 and 5 modulo 8"},
                {"Δ_K", {fundamental()}, "the fundamental discriminant, -8N"},
                {"Δ",
                 {groups_.group->discriminant()},
                 "the discriminant b² - 4ac of the forms that hold messages, 4·M²·Δ_K"}};
    }

    [[nodiscard]] std::vector<Symbol> prime_discriminants() const {
        const Integer& q = groups_.primes.front();
        return {{"q", {q}, "the prime of the plaintext modulus"},
                {"k", {groups_.size.power}, "its power"},
                {"M", {key_.capacity()}, "the plaintext modulus, q^k"},
                cofactor("p", -fundamental() / q),
                {"Δ_K", {fundamental()}, "the fundamental discriminant, -p·q"},
                {"Δ",
                 {groups_.group->discriminant()},
                 "the discriminant b² - 4ac of the forms that hold messages, M²·Δ_K"}};
    }

    [[nodiscard]] std::vector<Symbol> conductor_discriminants() const {
        std::vector<Symbol> symbols;
        std::string product;
        Integer rest = -fundamental();
        for (std::size_t i = 0; i < design_.primes; ++i) {
            symbols.push_back({of_prime("p", i), {groups_.primes[i]}, "a prime of the conductor"});
            product += (i > 0 ? "·" : "") + of_prime("p", i);
            rest /= groups_.primes[i];
        }
        const std::string base = design_.primes > 1 ? "(" + product + ")" : product;
        symbols.insert(symbols.end(), {{"t", {groups_.size.power}, "the power of the conductor's primes"},
                                       {"M", {key_.capacity()}, "the conductor and plaintext modulus, " + base + "^t"},
                                       cofactor("q", rest),
                                       {"Δ_K", {fundamental()}, "the fundamental discriminant, -" + product + "·q"},
                                       {"Δ_f",
                                        {groups_.group->discriminant()},
                                        "the discriminant b² - 4ac of the forms that hold messages, M²·Δ_K"}});
        return symbols;
    }

    static Symbol cofactor(std::string symbol, const Integer& value) {
        return {std::move(symbol),
                {value},
                value == 1 ? "1, as Δ_K needs no further prime"
                           : "a prime that brings Δ_K to its size, and is no square modulo any prime of M"};
    }

    [[nodiscard]] std::string generator_meaning() const {
        if (design_.compact) {
            return is_ddh_ ? "the generator: the square of a form of discriminant Δ_K"
                           : "the generator: the square of a form of discriminant Δ_K, raised to M²";
        }
        return is_ddh_ ? "the generator: the square of a form, raised to M, times a power of f"
                       : "the generator: the square of a form, raised to M";
    }

    [[nodiscard]] std::string message_factor(std::size_t i) const {
        if (design_.splitting == cl::Splitting::generators) {
            std::string product = "f_1";
            for (std::size_t j = 1; j < design_.primes; ++j) {
                product += "·" + of_prime("f", j);
            }
            return "(" + product + ")^m";
        }
        return subscripted("f", i, keys()) + "^m";
    }

    [[nodiscard]] std::size_t keys() const { return key_.relations().size(); }
    [[nodiscard]] std::string of_prime(const std::string& symbol, std::size_t i) const {
        return subscripted(symbol, i, design_.primes);
    }
    [[nodiscard]] std::string key_name(std::size_t i) const { return subscripted(is_ddh_ ? "h" : "pk", i, keys()); }
    [[nodiscard]] std::string secret_name(std::size_t i) const { return subscripted(is_ddh_ ? "x" : "sk", i, keys()); }
    [[nodiscard]] std::string mask_name(std::size_t i) const {
        return design_.compact ? "ψ(" + key_name(i) + ")" : key_name(i);
    }
    [[nodiscard]] std::string masked_name(std::size_t i) const {
        return keys() == 1 ? "c_2" : subscripted("ĉ", i, keys());
    }

    const cl::Key& key_;
    const cl::Parameters& groups_;
    const cl::Design& design_;
    bool is_ddh_;
    std::string generator_;
};

} // namespace

NotationPointer class_group_notation(const PublicKey& key) {
    const auto* own = dynamic_cast<const cl::Key*>(&key);
    return own != nullptr ? std::make_unique<ClassGroupNotation>(*own) : nullptr;
}

} // namespace ciphertally::laboratory
