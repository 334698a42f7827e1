#include "crypto/proofs/response.hpp"

namespace ciphertally {
namespace {

using Law = RandomnessKind::Law;

Integer response_bound(const RandomnessKind& kind) {
    return kind.law == Law::exponent ? Integer(kind.bound << response_bits) : kind.bound;
}

} // namespace

Integer draw_mask(const RandomnessKind& kind, Random& random) {
    if (kind.law == Law::unit) {
        return random.unit(kind.bound);
    }
    return random.below(kind.law == Law::exponent ? Integer(kind.bound << mask_bits) : kind.bound);
}

Integer respond(const RandomnessKind& kind, const Integer& mask, const Integer& challenge, const Integer& secret) {
    if (kind.law == Law::unit) {
        return mod(mask * power_mod(secret, challenge, kind.bound), kind.bound);
    }
    const Integer sum = mask + challenge * secret;
    return kind.law == Law::residue ? mod(sum, kind.bound) : sum;
}

std::size_t response_size(const RandomnessKind& kind) {
    return bytes_below(response_bound(kind));
}

void write_response(Writer& writer, const RandomnessKind& kind, const Integer& response) {
    writer.fixed(response, response_size(kind));
}

Integer read_response(Reader& reader, const RandomnessKind& kind) {
    Integer response = reader.below(response_bound(kind));
    require(kind.law != Law::unit || gcd(response, kind.bound) == 1, ErrorCode::malformed,
            "a proof's response is not a unit");
    return response;
}

} // namespace ciphertally
