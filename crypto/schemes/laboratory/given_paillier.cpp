#include "crypto/arithmetic/primes/primes.hpp"
#include "crypto/arithmetic/wire.hpp"
#include "crypto/schemes/laboratory.hpp"
#include "crypto/schemes/residuosity/residuosity_key.hpp"

namespace ciphertally {
namespace {

void require_length(const Integer& number) {
    if (bit_length(number) > most_given_modulus_bits) {
        throw Error(ErrorCode::invalid_input,
                    "a Paillier modulus can have at most " + std::to_string(most_given_modulus_bits) + " bits");
    }
}

} // namespace

PublicKeyPointer paillier_public_key(const Integer& n) {
    require_length(n);
    require(n >= 15 && n % 2 == 1 && mpz_perfect_power_p(n.get_mpz_t()) == 0 && !is_prime(n), ErrorCode::invalid_input,
            "n is not a product of two different odd primes");
    return std::make_shared<ResiduosityKey>(
        ResiduosityKey::Description{.n = n, .capacity = n, .encoding = Writer().integer(n).bytes()});
}

SecretKeyPointer paillier_secret_key(const Integer& p, const Integer& q) {
    for (const Integer& number : {p, q, Integer(p * q)}) {
        require_length(number);
    }
    require(p > 2 && is_prime(p), ErrorCode::invalid_input, "p is not an odd prime");
    require(q > 2 && is_prime(q), ErrorCode::invalid_input, "q is not an odd prime");
    require(p != q, ErrorCode::invalid_input, "p and q are the same prime");
    const Integer lambda = lcm(p - 1, q - 1);
    require(gcd(p * q, lambda) == 1, ErrorCode::invalid_input,
            "one prime divides the other less 1, so a ciphertext would have several messages");
    return residuosity_secret(as_residuosity_key(paillier_public_key(p * q)),
                              {.parts = {{p, p - 1}, {q, q - 1}},
                               .primes = {p, q},
                               .lambda = lambda,
                               .encoding = Writer().integer(p).integer(q).secret()});
}

} // namespace ciphertally
