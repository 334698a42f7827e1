#include "app/election/trustees/keyring.hpp"

#include "app/text/reasons/trustees.hpp"
#include "crypto/proofs/decryption_proof.hpp"
#include "crypto/schemes/ciphertexts.hpp"

namespace ciphertally {
namespace {

SecretBytes secret_from(ByteView bytes) {
    return Writer().raw(bytes).secret();
}

void require_match(const HeldKey& held, const ElectionState& state) {
    naming_file(held.file.path(), [&] {
        const Keyring& ring = held.ring;
        require(ring.election == state.id, ErrorCode::invalid_input, reason::key_of_other_election);
        if (ring.trustee == 0) {
            require(!state.ceremony, ErrorCode::invalid_input, reason::not_a_trustees_key);
            require(state.phase == Phase::created || ring.anchor == state.roll_head, ErrorCode::refused,
                    reason::key_of_other_roll);
        } else {
            require(state.ceremony && ring.anchor == state.ceremony->id(), ErrorCode::invalid_input,
                    reason::key_of_other_ceremony);
            require(ring.accepted == Digest{} || state.ceremony->round() < Ceremony::Round::accepting ||
                        ring.accepted == state.ceremony->seal(),
                    ErrorCode::refused, reason::ceremony_not_accepted);
        }
    });
}

} // namespace

SecretBytes Keyring::encode() const {
    Writer writer;
    writer.raw(election).raw(anchor).u8(trustee).sized(seed).sized(published).sized(dealt).sized(secret);
    return writer.raw(company).raw(accepted).raw(decrypted).secret();
}

Keyring Keyring::decode(ByteView bytes) {
    Reader reader(bytes);
    Keyring ring;
    ring.election = reader.array<32>();
    ring.anchor = reader.array<32>();
    ring.trustee = reader.u8();
    ring.seed = secret_from(reader.sized());
    ring.published = Writer().raw(reader.sized()).bytes();
    ring.dealt = secret_from(reader.sized());
    ring.secret = secret_from(reader.sized());
    ring.company = reader.array<32>();
    ring.accepted = reader.array<32>();
    ring.decrypted = reader.array<32>();
    reader.finish();
    return ring;
}

HeldKey HeldKey::open(const Path& key_file, ByteView passphrase) {
    HeldKey held{KeyFile::open(key_file, passphrase)};
    held.ring = naming_file(key_file, [&] { return Keyring::decode(held.file.contents()); });
    return held;
}

HeldKey HeldKey::unlock(const Path& key_file, ByteView passphrase, const ElectionState& state) {
    HeldKey held = open(key_file, passphrase);
    require_match(held, state);
    return held;
}

void HeldKey::amend(const std::function<void(Keyring&)>& change, Progress& progress) {
    file.amend(
        [&](ByteView contents) {
            ring = Keyring::decode(contents);
            change(ring);
            return ring.encode();
        },
        progress);
}

void HeldKey::pledge(Digest Keyring::* field, const Digest& value, const Reason<0>& refusal, Progress& progress) {
    amend(
        [&](Keyring& current) {
            require(current.*field == Digest{} || current.*field == value, ErrorCode::refused, refusal);
            current.*field = value;
        },
        progress);
}

void HeldKey::commit_to_tally(const ClosedBoard& board, Progress& progress) {
    require_match(*this, board.state);
    Writer tally;
    for (const Ciphertext& ciphertext : board.state.tally) {
        tally.raw(encode_ciphertext(*board.state.key, ciphertext));
    }
    pledge(&Keyring::decrypted, sha256(tally.view()), reason::second_tally, progress);
}

Bytes decrypt_tally(const ElectionState& audited, ByteView secret_key) {
    const SecretKeyPointer secret = audited.plan->scheme().load_secret_key(audited.key, secret_key);
    Writer proof;
    for (std::size_t j = 0; j < audited.tally.size(); ++j) {
        prove_decryption(proof, *secret, audited.tally[j], audited.plan->layout().limits()[j],
                         audited.decryption_context(0, j), system_random());
    }
    return proof.bytes();
}

} // namespace ciphertally
