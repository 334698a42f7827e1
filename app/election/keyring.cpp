#include "app/election/keyring.hpp"

#include "app/election/audit.hpp"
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
        require(ring.election == state.id, ErrorCode::invalid_input, "this key belongs to another election");
        if (ring.trustee == 0) {
            require(!state.ceremony, ErrorCode::invalid_input,
                    "this is not a trustee's key, and the election has trustees");
            require(state.phase == Phase::created || ring.anchor == state.roll_head, ErrorCode::refused,
                    "the roll is not the one that this key was made for");
        } else {
            require(state.ceremony && ring.anchor == state.ceremony->id(), ErrorCode::invalid_input,
                    "this key belongs to another ceremony; if it was started over, join with a new key file");
            require(ring.accepted == Digest{} || state.ceremony->round() < Ceremony::Round::accepting ||
                        ring.accepted == state.ceremony->seal(),
                    ErrorCode::refused, "the ceremony on this board is not the one that this trustee accepted");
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

HeldKey HeldKey::unlock(const Path& key_file, ByteView passphrase, const ElectionState& state) {
    HeldKey held{KeyFile::open(key_file, passphrase)};
    held.ring = naming_file(key_file, [&] { return Keyring::decode(held.file.contents()); });
    require_match(held, state);
    return held;
}

void HeldKey::amend(const std::function<void(Keyring&)>& change) {
    file.amend([&](ByteView contents) {
        ring = Keyring::decode(contents);
        change(ring);
        return ring.encode();
    });
}

void HeldKey::pledge(Digest Keyring::* field, const Digest& value, const char* refusal) {
    amend([&](Keyring& current) {
        require(current.*field == Digest{} || current.*field == value, ErrorCode::refused, refusal);
        current.*field = value;
    });
}

ElectionState HeldKey::commit_to_tally(const Path& election_or_record, Progress& progress) {
    AuditReport report = audit(election_or_record, {}, progress);
    for (const CheckResult& result : report.checks) {
        if (result.status == CheckStatus::failed ||
            (result.check <= Check::tally && result.status != CheckStatus::passed)) {
            throw FileError(ErrorCode::refused, election_or_record,
                            "nothing was decrypted, because the board does not pass check " +
                                std::to_string(static_cast<int>(result.check)) + " of its audit. " +
                                result.sentence.substr(0, result.sentence.size() - 1));
        }
    }
    require_match(*this, report.state);
    Writer tally;
    for (const Ciphertext& ciphertext : report.state.tally) {
        tally.raw(encode_ciphertext(*report.state.key, ciphertext));
    }
    pledge(&Keyring::decrypted, sha256(tally.view()),
           "this key has already decrypted a different tally of this election, and the difference between two would "
           "reveal votes");
    return std::move(report.state);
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
