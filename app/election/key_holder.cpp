#include "app/election/key_holder.hpp"

#include "app/election/keyring.hpp"
#include "crypto/proofs/decryption_proof.hpp"

namespace ciphertally {
namespace {

SecretKeyPointer unpublished_key(const ElectionState& state, const Path& key_file, ByteView passphrase) {
    try {
        const HeldKey held = HeldKey::unlock(key_file, passphrase, state);
        const Scheme& scheme = state.plan->scheme();
        return scheme.load_secret_key(scheme.load_public_key(state.key_request(), held.ring.published),
                                      held.ring.secret);
    } catch (const Error&) {
        return nullptr; // There is no such file, or it is not ours to take up.
    }
}

} // namespace

void generate_key(ElectionFile& election, const Path& key_file, ByteView passphrase, Overwrite overwrite,
                  Progress& progress) {
    const ElectionState& state = election.state();
    const auto require_keyless = [&] { state.require_phase(Phase::created, "make a key"); };
    election.amend(require_keyless);
    SecretKeyPointer secret = unpublished_key(state, key_file, passphrase);
    std::optional<KeyFile> new_file;
    if (!secret) {
        new_file = KeyFile::create(key_file, passphrase, overwrite);
        progress.begin("Making the key", 0);
        secret = state.plan->scheme().generate_key(state.key_request(), system_random(), progress);
    }
    const KeyEntry entry{secret->public_key()->encode(), prove_key(*secret, state.key_context(), system_random())};
    progress.check();
    // The file is written under the board's lock, so that a second run cannot replace the key that was published.
    election.amend([&] {
        require_keyless();
        if (new_file) {
            new_file->save(Keyring{
                .election = state.id, .anchor = election.head(), .published = entry.key, .secret = secret->encode()}
                               .encode());
        }
        election.append(entry);
    });
}

void decrypt(ElectionFile& election, const Path& key_file, ByteView passphrase, Progress& progress) {
    const ElectionState& state = election.state();
    const auto require_tallied = [&] { state.require_phase(Phase::tallied, "decrypt"); };
    election.amend(require_tallied);
    require(!state.ceremony, ErrorCode::invalid_input,
            "this election has trustees, so a quorum of them decrypts it, each with their own key");
    HeldKey held = HeldKey::unlock(key_file, passphrase, state);
    const ElectionState audited = held.commit_to_tally(election.path(), progress);
    progress.begin("Decrypting the tally", 0);
    const DecryptionEntry entry{naming_file(key_file, [&] { return decrypt_tally(audited, held.ring.secret); })};
    progress.check();
    election.amend([&] {
        require_tallied();
        election.append(entry);
        election.append(ResultEntry{state.totals.value()});
    });
}

} // namespace ciphertally
