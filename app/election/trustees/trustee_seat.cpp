#include "app/election/trustees/trustee_seat.hpp"

#include "app/text/reasons/trustees.hpp"

namespace ciphertally {

TrusteeSeat TrusteeSeat::unlock(const TrusteeKey& key, const ElectionState& state) {
    const Ceremony& ceremony = state.trustees();
    TrusteeSeat seat{HeldKey::unlock(key.file, key.passphrase, state), ceremony};
    const auto& listed = seat.ceremony.seat(seat.number()).signing;
    if (listed && *listed != seat.signing_key().verifying_key()) {
        refuse(reason::about(key.file.string(), reason::seat_taken(seat.number())));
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
        reject(reason::about(held.file.path().string(), reason::key_without_share()));
    }
    return held.ring.secret;
}

Integer TrusteeSeat::joint_share() const {
    return Reader(share()).integer(8 * share().size());
}

} // namespace ciphertally
