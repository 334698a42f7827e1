#include "crypto/schemes/cl/parameters.hpp"

#include "crypto/arithmetic/exponentiation.hpp"
#include "crypto/arithmetic/primes/primes.hpp"
#include "crypto/arithmetic/transcript.hpp"

#include <algorithm>
#include <numeric>

// The maker of a key and its auditor run the same derivation, which docs/specification-cl.md spells out. Where the
// maker searches, the auditor reads the recorded answer and checks it.

namespace ciphertally::cl {
namespace {

using classgroup::ClassGroup;
using classgroup::EasySubgroup;
using Condition = std::function<bool(const Integer&)>;

/// The parts of the derivation that the hash does not fix.
class Choices {
public:
    virtual ~Choices() = default;

    /// A counter below `limit` for which start + 4·counter is a prime that meets the condition.
    virtual std::uint32_t counter(const Integer& start, std::uint32_t limit, const Condition& condition) = 0;
    /// A product of two primes that are 3 and 5 modulo 8.
    virtual Integer rsa_modulus(std::size_t bits) = 0;
};

class Search final : public Choices {
public:
    Search(Random& random, Progress& progress) : random_(random), progress_(progress) {}

    std::uint32_t counter(const Integer& start, std::uint32_t limit, const Condition& condition) override {
        const auto found = find_prime(start, 4, limit, condition, progress_);
        require(found.has_value(), ErrorCode::invalid_input,
                "no suitable prime derives from this definition; change any word of it and try again");
        return *found;
    }

    Integer rsa_modulus(std::size_t bits) override { return secret_prime(bits / 2, 3) * secret_prime(bits / 2, 5); }

private:
    /// Its two leading bits are set, so that a product of two has its full length.
    Integer secret_prime(std::size_t bits, unsigned residue) {
        const Condition fits = [&](const Integer& candidate) { return bit_length(candidate) == bits; };
        for (;;) {
            const Integer start = 3 * power_of_two(bits - 2) + 8 * random_.bits(bits - 5) + residue;
            if (const auto found = find_prime(start, 8, 1U << 16U, fits, progress_)) {
                return start + 8 * Integer(*found);
            }
        }
    }

    Random& random_;
    Progress& progress_;
};

class Replay final : public Choices {
public:
    explicit Replay(Reader& reader) : reader_(reader) {}

    std::uint32_t counter(const Integer& start, std::uint32_t limit, const Condition& condition) override {
        const std::uint32_t recorded = reader_.u32();
        require(recorded < limit, ErrorCode::malformed, "a search counter of the key is out of range");
        const Integer candidate = start + 4 * Integer(recorded);
        require(condition(candidate) && is_prime(candidate), ErrorCode::malformed,
                "the key's primes do not derive from this election at this size");
        return recorded;
    }

    Integer rsa_modulus(std::size_t bits) override {
        Integer n = reader_.fixed(bits / 8);
        require(bit_length(n) == bits, ErrorCode::malformed, "the key's modulus is too short");
        require(n % 8 == 7 && gcd(n, Integer::primorial(1U << 16U)) == 1 && mpz_perfect_power_p(n.get_mpz_t()) == 0 &&
                    !is_prime(n),
                ErrorCode::malformed, "the key's modulus is not a product of two large primes, 3 and 5 modulo 8");
        return n;
    }

private:
    Reader& reader_;
};

Integer product_of(const std::vector<Integer>& factors) {
    return std::accumulate(factors.begin(), factors.end(), Integer(1), std::multiplies<Integer>());
}

Element squared_prime_form(const ClassGroup& group, const Integer& norm) {
    const Integer& delta = group.discriminant();
    Integer b = power_mod(delta, (norm + 1) / 4, norm);
    if (mod(b - delta, 2) != 0) {
        b = norm - b;
    }
    const Element form = classgroup::reduced(norm, b, delta);
    return group.multiply(form, form);
}

class Derivation {
public:
    Derivation(const Dimensions& size, const Digest& seed, Choices& choices) : size_(size), choices_(choices) {
        transcript_.absorb("seed", seed)
            .absorb_integer("fundamental bits", size.fundamental_bits)
            .absorb_integer("primes", size.design.primes)
            .absorb_integer("prime bits", size.prime_bits)
            .absorb_integer("power", size.power);
        if (size.design.given_prime != 0) {
            transcript_.absorb_integer("given prime", size.design.given_prime);
        }
    }

    ParametersPointer run() {
        Parameters parameters = size_.design.family == Family::hsm_binary ? binary_groups() : odd_groups();
        parameters.generator = generator(parameters);
        parameters.encoding = record_.bytes();
        return std::make_shared<const Parameters>(std::move(parameters));
    }

private:
    /// A prime that is `residue` modulo 4, from a hashed point in [low, 9/8·low). Each of the symbols that the
    /// condition asks for doubles the length of the search.
    Integer prime(std::string_view label, const Integer& low, unsigned residue, const Condition& condition) {
        const Integer start = (low + transcript_.draw_below(label, low / 8)) / 4 * 4 + residue;
        const std::uint32_t counter = choices_.counter(start, 1U << (17 + size_.design.primes), condition);
        record_.u32(counter);
        Integer found = start + 4 * Integer(counter);
        transcript_.absorb_integer(label, found);
        return found;
    }

    // These symbols leave the squares of Cl(Δ_K) a group of odd order: section 3.3 of the conductor paper. Of any two
    // primes, one is 1 modulo 4, so each symbol is the same both ways round.
    Parameters odd_groups() {
        std::vector<Integer> primes;
        if (size_.design.given_prime != 0) {
            primes.push_back(size_.design.given_prime);
        }
        while (primes.size() < size_.design.primes) {
            primes.push_back(prime(
                "conductor prime", power_of_two(size_.prime_bits - 1), size_.design.lone_prime ? 3 : 1,
                [&](const Integer& q) { return bit_length(q) == size_.prime_bits && has_symbols(q, primes, 1); }));
        }
        if (size_.cofactor != 0) {
            return make_groups(size_, std::move(primes), size_.cofactor);
        }
        const Integer radix = product_of(primes);
        const Integer low = power_of_two(size_.fundamental_bits - 1) / radix;
        const Integer cofactor = prime("cofactor", low, radix % 4 == 1 ? 3 : 1, [&](const Integer& p) {
            return has_symbols(p, primes, -1) && bit_length(p * radix) == size_.fundamental_bits;
        });
        return make_groups(size_, std::move(primes), cofactor);
    }

    Parameters binary_groups() {
        const std::size_t bits = size_.fundamental_bits - 3;
        const Integer n = choices_.rsa_modulus(bits);
        record_.fixed(n, bits / 8);
        transcript_.absorb_integer("modulus", n);
        return make_groups(size_, {2}, n);
    }

    Element generator(const Parameters& parameters) {
        const Integer norm = prime("generator", power_of_two(127), 3, [&](const Integer& candidate) {
            return has_symbols(parameters.key_group->discriminant(), {candidate}, 1);
        });
        return generator_from(parameters, norm, transcript_.draw_below("easy part", parameters.easy.order()));
    }

    const Dimensions& size_;
    Choices& choices_;
    Transcript transcript_{"class-group parameters"};
    Writer record_;
};

} // namespace

bool has_symbols(const Integer& candidate, const std::vector<Integer>& primes, int symbol) {
    return std::ranges::all_of(
        primes, [&](const Integer& prime) { return mpz_jacobi(candidate.get_mpz_t(), prime.get_mpz_t()) == symbol; });
}

Parameters make_groups(const Dimensions& size, std::vector<Integer> primes, const Integer& cofactor) {
    const Integer radix = product_of(primes);
    const bool binary = radix == 2;
    const Integer fundamental = -cofactor * (binary ? Integer(8) : radix);
    const Integer conductor = EasySubgroup::conductor_for(integer_power(radix, size.power));
    // Without the factors of the RSA modulus, nobody can tell the squares.
    const std::vector<Integer> characters = binary ? std::vector<Integer>() : primes;
    const auto group_of = [&](const Integer& discriminant, std::size_t bits) {
        return std::make_shared<const ClassGroup>(discriminant, classgroup::Membership{bits, radix, characters});
    };
    const auto group = group_of(conductor * conductor * fundamental, size.discriminant_bits());
    return {.size = size,
            .primes = std::move(primes),
            .group = group,
            .key_group = size.design.compact ? group_of(fundamental, size.fundamental_bits) : group,
            .easy = EasySubgroup(group, radix, size.power)};
}

Element generator_from(const Parameters& parameters, const Integer& norm, Integer k) {
    const ClassGroup& group = *parameters.key_group;
    const Design& design = parameters.size.design;
    const Integer& order = parameters.easy.order();
    Element square = squared_prime_form(group, norm);
    if (design.family != Family::ddh) {
        // h = t^M, or the compact π(h)^M.
        return power(group, square, design.compact ? Integer(order * order) : order);
    }
    if (design.compact) {
        return square;
    }
    // ψ(r²)·f^k for a unit k. The square is already a preimage of r².
    while (gcd(k, order) != 1) {
        ++k;
    }
    return group.multiply(power(group, square, order), parameters.easy.power(k));
}

ParametersPointer derive_parameters(const Dimensions& size, const Digest& seed, Random& random, Progress& progress) {
    progress.begin("Finding the class group's primes", 0);
    Search search(random, progress);
    return Derivation(size, seed, search).run();
}

ParametersPointer read_parameters(const Dimensions& size, const Digest& seed, Reader& reader) {
    Replay replay(reader);
    return Derivation(size, seed, replay).run();
}

} // namespace ciphertally::cl
