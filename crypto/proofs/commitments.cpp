#include "crypto/proofs/commitments.hpp"

#include "crypto/arithmetic/transcript.hpp"

#include <mutex>

namespace ciphertally {
namespace {

/// G for index 0, and G_index otherwise.
Point generator(std::size_t index) {
    static std::mutex mutex;
    static std::vector<Point> known;
    const std::scoped_lock lock(mutex);
    while (known.size() <= index) {
        known.push_back(
            Point::from_hash(Transcript("generator").absorb_integer("index", known.size()).draw("point", 64)));
    }
    return known[index];
}

} // namespace

Point commit_vector(std::span<const Integer> values, const Integer& blinding) {
    Point sum = Point::base_times(blinding);
    for (std::size_t i = 0; i < values.size(); ++i) {
        if (values[i] != 0) {
            sum = sum + (values[i] == 1 ? generator(i + 1) : generator(i + 1).times(values[i]));
        }
    }
    return sum;
}

Point commit_scalar(const Integer& value, const Integer& blinding) {
    return generator(0).times(value) + Point::base_times(blinding);
}

} // namespace ciphertally
