#include "crypto/proofs/commitments.hpp"

#include "crypto/arithmetic/transcript.hpp"

#include <deque>
#include <mutex>

namespace ciphertally {

std::vector<const SmallMultiples*> commitment_generators(std::size_t count) {
    static std::mutex mutex;
    static std::deque<SmallMultiples> known;
    const std::scoped_lock lock(mutex);
    while (known.size() <= count) {
        known.emplace_back(
            Point::from_hash(Transcript("generator").absorb_integer("index", known.size()).draw("point", 64)));
    }
    std::vector<const SmallMultiples*> generators(count + 1);
    for (std::size_t i = 0; i <= count; ++i) {
        generators[i] = &known[i];
    }
    return generators;
}

Point commit_vector(std::span<const Integer> values, std::size_t bits, const Integer& blinding) {
    const std::vector<Scalar> scalars(values.begin(), values.end());
    const Integer bound = power_of_two(bits);
    for (const Integer& value : values) {
        if (value < 0 || value >= bound) {
            bits = bit_length(Point::order());
        }
    }
    const std::vector<const SmallMultiples*> generators = commitment_generators(values.size());
    return secret_sum(std::span(generators).subspan(1), scalars, bits) + Point::base_times(Scalar(blinding));
}

Point commit_scalar(const Integer& value, const Integer& blinding) {
    static const FixedPoint G(commitment_generators(0).front()->point());
    return G.times(Scalar(value)) + Point::base_times(Scalar(blinding));
}

} // namespace ciphertally
