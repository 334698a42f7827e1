#include "crypto/arithmetic/residues/residue_group.hpp"

#include "crypto/arithmetic/error.hpp"
#include "crypto/arithmetic/exponentiation.hpp"
#include "crypto/arithmetic/wire.hpp"

namespace ciphertally {

ResidueGroup::ResidueGroup(const Integer& n, std::size_t power, VectorLevel level, const char* outsider)
    : modulus_(integer_power(n, power)), encoded_size_(bytes_below(modulus_)), outsider_(outsider),
      two_digits_(power == 2), chains_(n, power, level), pairs_(modulus_, 1, level) {}

Bytes ResidueGroup::encode(const Element& x) const {
    return Writer().fixed(x.a, encoded_size_).bytes();
}

Element ResidueGroup::decode(ByteView bytes) const {
    require(bytes.size() == encoded_size_, ErrorCode::malformed, "a residue has the wrong length");
    Element x = {integer_from_bytes(bytes)};
    require(x.a > 0 && x.a < modulus_, ErrorCode::malformed, "a residue is out of range");
    require(members({&x, 1}).front(), ErrorCode::malformed, outsider_);
    return x;
}

std::vector<std::optional<Element>> ResidueGroup::decode_many(std::span<const ByteView> encodings) const {
    std::vector<std::size_t> rows;
    std::vector<Element> residues;
    for (std::size_t row = 0; row < encodings.size(); ++row) {
        if (encodings[row].size() != encoded_size_) {
            continue;
        }
        if (Integer x = integer_from_bytes(encodings[row]); x > 0 && x < modulus_) {
            rows.push_back(row);
            residues.push_back({std::move(x)});
        }
    }
    const std::vector<bool> is_member = members(residues);
    std::vector<std::optional<Element>> elements(encodings.size());
    for (std::size_t i = 0; i < rows.size(); ++i) {
        if (is_member[i]) {
            elements[rows[i]] = std::move(residues[i]);
        }
    }
    return elements;
}

std::vector<Element> ResidueGroup::multiply_pairs(std::span<const Element> left, std::span<const Element> right) const {
    if (pairs_.lanes() >= 8 && left.size() >= 4) {
        return pairs_.multiply_pairs(left, right);
    }
    std::vector<Element> products(left.size());
    for (std::size_t i = 0; i < left.size(); ++i) {
        products[i] = multiply(left[i], right[i]);
    }
    return products;
}

std::vector<Element> ResidueGroup::multiply_mixed(std::span<const Element> plain,
                                                  std::span<const Word* const> packed) const {
    std::vector<Element> products(plain.size());
    chains_.multiply_mixed(plain, packed, products);
    return products;
}

std::optional<Element> ResidueGroup::native_power(const Element& base, const Integer& exponent) const {
    if (two_digits_ && lanes() != 4) {
        return std::nullopt; // Two digits beat GMP's long modulus even for one power, but for AVX2's narrow limbs.
    }
    return Element{power_mod(base.a, exponent, modulus_)};
}

double ResidueGroup::native_power_cost(std::size_t bits) const {
    if (two_digits_ && lanes() != 4) {
        return Group::native_power_cost(bits);
    }
    const double gain_of_lanes = lanes() == 8 ? 8.0 : lanes() == 4 ? 2.2 : 1.0;
    return static_cast<double>(bits) * gain_of_lanes * (two_digits_ ? 1.4 : 1.0);
}

Units::Units(const Integer& n, std::size_t power, VectorLevel level)
    : ResidueGroup(n, power, level, "a residue shares a factor with its modulus"), n_(n) {}

bool Units::equivalent(const Element& x, const Element& y) const {
    return x == y || multiply(x, x) == multiply(y, y);
}

std::vector<bool> Units::members(std::span<const Element> residues) const {
    // A product is a unit only if every factor is, and a residue that is not would factor n, so one gcd nearly always
    // does.
    std::vector<bool> units(residues.size(), true);
    if (residues.size() < 4 || gcd(product(*this, residues).a, n_) != 1) {
        for (std::size_t i = 0; i < residues.size(); ++i) {
            units[i] = gcd(residues[i].a, n_) == 1;
        }
    }
    return units;
}

PrimeSubgroup::PrimeSubgroup(const Integer& p, Integer q, VectorLevel level)
    : ResidueGroup(p, 1, level, "a residue is not in the subgroup of prime order"), q_(std::move(q)) {}

std::vector<bool> PrimeSubgroup::members(std::span<const Element> residues) const {
    // Each is tested alone: in a random product, factors of small order could cancel.
    std::vector<bool> inside;
    if (modulus() == 2 * q_ + 1) {
        for (const Element& x : residues) {
            inside.push_back(mpz_jacobi(x.a.get_mpz_t(), modulus().get_mpz_t()) == 1);
        }
    } else {
        for (const Element& x : power_many(*this, residues, q_)) {
            inside.push_back(x == identity());
        }
    }
    return inside;
}

} // namespace ciphertally
