#include "crypto/schemes/residuosity/residuosity_key.hpp"

#include "crypto/arithmetic/exponentiation.hpp"
#include "crypto/arithmetic/parallel.hpp"
#include "crypto/arithmetic/residues/remainders.hpp"
#include "crypto/schemes/residuosity/residuosity_encryptor.hpp"

namespace ciphertally {
namespace {

/// The message modulo one divisor of n.
class EasyLogarithm {
public:
    EasyLogarithm(ResiduosityTrapdoor::Part part, Element g)
        : part_(std::move(part)), group_(part_.divisor, 2), g_(std::move(g)), inverse_for_g_(inverse_for_g()) {}

    [[nodiscard]] std::vector<Integer> messages(std::span<const Element> ciphertexts, bool precomputed) const {
        std::vector<Integer> messages;
        for (const Element& unmasked : power_many(group_, ciphertexts, part_.exponent)) {
            messages.push_back(mod(logarithm(unmasked, "the ciphertext is not an encryption under this key") *
                                       (precomputed ? inverse_for_g_ : inverse_for_g()),
                                   part_.divisor));
        }
        return messages;
    }

private:
    [[nodiscard]] Integer logarithm(const Element& x, const char* failure) const {
        Integer quotient;
        Integer remainder;
        mpz_tdiv_qr(quotient.get_mpz_t(), remainder.get_mpz_t(), x.a.get_mpz_t(), part_.divisor.get_mpz_t());
        require(remainder == 1, ErrorCode::malformed, failure);
        return quotient;
    }

    [[nodiscard]] Integer inverse_for_g() const {
        return inverse_mod(logarithm(power(group_, g_, part_.exponent), "the secret key belongs to another public key"),
                           part_.divisor);
    }

    ResiduosityTrapdoor::Part part_;
    Units group_;
    Element g_;
    Integer inverse_for_g_;
};

std::vector<Integer> divisors_of(const ResiduosityTrapdoor& trapdoor) {
    std::vector<Integer> divisors;
    divisors.reserve(trapdoor.parts.size());
    for (const ResiduosityTrapdoor::Part& part : trapdoor.parts) {
        divisors.push_back(part.divisor);
    }
    return divisors;
}

class ResiduositySecret final : public RootSecret {
public:
    ResiduositySecret(ResiduosityKeyPointer key, ResiduosityTrapdoor trapdoor)
        : key_(std::move(key)), trapdoor_(std::move(trapdoor)), remainders_(divisors_of(trapdoor_)),
          root_exponent_(inverse_mod(key_->n(), trapdoor_.lambda)) {
        for (const ResiduosityTrapdoor::Part& part : trapdoor_.parts) {
            logarithms_.emplace_back(part, key_->message_power(1));
        }
    }

    [[nodiscard]] const ResiduosityTrapdoor& trapdoor() const { return trapdoor_; }

    PublicKeyPointer public_key() const override { return key_; }
    SecretBytes encode() const override { return trapdoor_.encoding; }
    Integer root(const Element& y) const override { return power_mod(y.a, root_exponent_, key_->n()); }

    std::vector<Integer> decrypt_many(std::span<const Ciphertext> ciphertexts) const override {
        std::vector<Element> residues;
        for (const Ciphertext& ciphertext : ciphertexts) {
            require(ciphertext.size() == 1, ErrorCode::malformed,
                    "a ciphertext has the wrong number of elements for this key");
            residues.push_back(ciphertext.front());
        }
        std::vector<std::vector<Integer>> by_part(logarithms_.size());
        const auto decrypt_part = [&](std::size_t i) {
            by_part[i] = logarithms_[i].messages(residues, trapdoor_.precompute);
        };
        if (trapdoor_.parallel) {
            parallel_for(by_part.size(), decrypt_part);
        } else {
            for (std::size_t i = 0; i < by_part.size(); ++i) {
                decrypt_part(i);
            }
        }

        std::vector<Integer> messages;
        std::vector<Integer> parts(by_part.size());
        for (std::size_t row = 0; row < residues.size(); ++row) {
            for (std::size_t i = 0; i < parts.size(); ++i) {
                parts[i] = std::move(by_part[i][row]);
            }
            messages.push_back(remainders_.combine(parts));
            require(messages.back() < key_->capacity(), ErrorCode::malformed,
                    "the ciphertext holds no message within the key's capacity");
        }
        return messages;
    }

private:
    ResiduosityKeyPointer key_;
    ResiduosityTrapdoor trapdoor_;
    ChineseRemainders remainders_;
    Integer root_exponent_;
    std::vector<EasyLogarithm> logarithms_;
};

} // namespace

ResiduosityKey::ResiduosityKey(Description description)
    : description_(std::move(description)), units_(std::make_shared<Units>(description_.n, description_.modulus_power)),
      group_(units_),
      randomness_(description_.noise_root
                      ? RandomnessKind{RandomnessKind::Law::exponent, power_of_two(description_.exponent_bits)}
                      : RandomnessKind{RandomnessKind::Law::unit, description_.n}) {}

Element ResiduosityKey::message_power(const Integer& message) const {
    return description_.g ? power(*group_, *description_.g, message) : Element{1 + mod(message, n()) * n()};
}

std::unique_ptr<const Encryptor> ResiduosityKey::encryptor(const Workload& workload, const Progress& progress) const {
    return residuosity_encryptor(as_residuosity_key(shared_from_this()), workload, progress);
}

ResiduosityKeyPointer as_residuosity_key(const PublicKeyPointer& key) {
    auto found = std::dynamic_pointer_cast<const ResiduosityKey>(key);
    require(found != nullptr, ErrorCode::malformed, "the public key belongs to another scheme");
    return found;
}

SecretKeyPointer residuosity_secret(ResiduosityKeyPointer key, ResiduosityTrapdoor trapdoor) {
    return std::make_shared<ResiduositySecret>(std::move(key), std::move(trapdoor));
}

const ResiduosityTrapdoor* trapdoor_of(const SecretKey& secret) {
    const auto* own = dynamic_cast<const ResiduositySecret*>(&secret);
    return own != nullptr ? &own->trapdoor() : nullptr;
}

} // namespace ciphertally
