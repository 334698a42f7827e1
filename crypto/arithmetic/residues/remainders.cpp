#include "crypto/arithmetic/residues/remainders.hpp"

namespace ciphertally {

ChineseRemainders::ChineseRemainders(std::span<const Integer> moduli) {
    Integer product = 1;
    for (const Integer& modulus : moduli) {
        steps_.push_back({modulus, product, inverse_mod(product, modulus)});
        product *= modulus;
    }
}

Integer ChineseRemainders::combine(std::span<const Integer> residues) const {
    Integer x;
    for (std::size_t i = 0; i < steps_.size(); ++i) {
        x += steps_[i].product * mod((residues[i] - x) * steps_[i].inverse, steps_[i].modulus);
    }
    return x;
}

} // namespace ciphertally
