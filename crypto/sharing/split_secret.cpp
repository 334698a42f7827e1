#include "crypto/sharing/split_secret.hpp"

#include "crypto/arithmetic/error.hpp"
#include "crypto/arithmetic/wire.hpp"

namespace ciphertally {
namespace {

constexpr std::size_t piece_bytes = 64;

Integer field_prime() {
    return power_of_two(521) - 1;
}

} // namespace

std::vector<SecretBytes> split_secret(ByteView secret, Quorum quorum, Random& random) {
    const Integer p = field_prime();
    std::vector<Writer> writers(quorum.trustees, Writer().u32(secret.size()));
    for (Reader pieces(secret); !pieces.rest().empty();) {
        std::vector<Integer> coefficients(quorum.threshold - 1);
        for (Integer& coefficient : coefficients) {
            coefficient = random.below(p);
        }
        coefficients.push_back(pieces.fixed(std::min(piece_bytes, pieces.rest().size())));
        for (std::size_t j = 1; j <= quorum.trustees; ++j) {
            Integer value;
            for (const Integer& coefficient : coefficients) {
                value = (value * j + coefficient) % p;
            }
            writers[j - 1].fixed(value, bytes_below(p));
        }
    }
    std::vector<SecretBytes> shares(writers.size());
    std::ranges::transform(writers, shares.begin(), &Writer::secret);
    return shares;
}

SecretBytes join_secret(const std::map<std::size_t, SecretBytes>& shares) {
    const char* misfit = "the shares do not fit together";
    const Integer p = field_prime();
    std::vector<Reader> readers;
    std::vector<Integer> lagrange;
    std::size_t left = 0;
    for (const auto& [j, share] : shares) {
        const std::size_t size = readers.emplace_back(share).u32();
        require(readers.size() == 1 || size == left, ErrorCode::malformed, misfit);
        left = size;
        Integer& coefficient = lagrange.emplace_back(1);
        for (const auto& other : shares) {
            if (other.first != j) {
                coefficient = coefficient * other.first * inverse_mod(Integer(other.first) - j, p) % p;
            }
        }
    }
    Writer secret;
    while (left > 0) {
        Integer piece;
        for (std::size_t i = 0; i < readers.size(); ++i) {
            piece = (piece + lagrange[i] * readers[i].below(p)) % p;
        }
        const std::size_t width = std::min(piece_bytes, left);
        require(bit_length(piece) <= 8 * width, ErrorCode::malformed, misfit);
        secret.fixed(piece, width);
        left -= width;
    }
    return secret.secret();
}

} // namespace ciphertally
