#include "app/election/trustee_seat.hpp"

namespace ciphertally {

TrusteeSeat TrusteeSeat::unlock(const TrusteeKey& key, const ElectionState& state) {
    require(state.ceremony.has_value(), ErrorCode::invalid_input, "this election has no trustees");
    TrusteeSeat seat{HeldKey::unlock(key.file, key.passphrase, state), *state.ceremony};
    const auto& listed = seat.ceremony.seat(seat.number()).signing;
    if (listed && *listed != seat.signing_key().verifying_key()) {
        throw FileError(ErrorCode::refused, key.file,
                        "another key has joined as trustee " + std::to_string(seat.number()) +
                            "; if that was not you, tell the other trustees and have the ceremony started over");
    }
    return seat;
}

SigningKey TrusteeSeat::signing_key() const {
    return SigningKey(Transcript("trustee signing").absorb("seed", held.ring.seed).draw("seed", 32));
}

OpeningKey TrusteeSeat::opening_key() const {
    return OpeningKey(Transcript("trustee sealing").absorb("seed", held.ring.seed).draw("seed", 32));
}

Reply TrusteeSeat::reply(TrusteeAct act, ByteView data) const {
    TrusteeEntry message{act, number(), {data.begin(), data.end()}};
    message.signature = signing_key().sign(ceremony.digest_to_sign(message));
    return {ceremony.id(), std::move(message)};
}

const SecretBytes& TrusteeSeat::share() const {
    if (held.ring.secret.empty()) {
        throw FileError(ErrorCode::invalid_input, held.file.path(),
                        "holds no share: it is a copy from before the ceremony ended, so find the later one");
    }
    return held.ring.secret;
}

Integer TrusteeSeat::joint_share() const {
    return Reader(share()).integer(8 * share().size());
}

} // namespace ciphertally
