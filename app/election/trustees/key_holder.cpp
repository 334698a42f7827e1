#include "app/election/trustees/key_holder.hpp"

#include "app/election/trustees/keyring.hpp"
#include "app/text/reasons/trustees.hpp"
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

void publish_result(ElectionFile& election, const ClosedBoard& board, HeldKey& held, Progress& progress) {
    held.commit_to_tally(board, progress);
    progress.begin("Decrypting the tally", 0);
    const DecryptionEntry entry{
        naming_file(held.file.path(), [&] { return decrypt_tally(board.state, held.ring.secret); })};
    progress.check();
    election.amend([&] {
        require_decryptable(election.state());
        election.append(entry);
        election.append(ResultEntry{election.state().totals.value()});
    });
}

} // namespace

void require_keyless(const ElectionState& state) {
    state.require_phase(Phase::created, reason::to_make_a_key);
}

void generate_key(ElectionFile& election, const Path& key_file, ByteView passphrase, Overwrite overwrite,
                  Progress& progress) {
    const ElectionState& state = election.state();
    election.amend([&] { require_keyless(state); });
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
        require_keyless(state);
        if (new_file) {
            new_file->save(Keyring{
                .election = state.id, .anchor = election.head(), .published = entry.key, .secret = secret->encode()}
                               .encode());
        }
        election.append(entry);
    });
}

void require_decryptable(const ElectionState& state) {
    state.require_phase(Phase::tallied, reason::to_decrypt);
    require(!state.ceremony, ErrorCode::invalid_input, reason::trustees_decrypt);
}

PendingDecryption<void(ElectionFile&, Progress&)> prepare_decryption(const ElectionFile& election, const Path& key_file,
                                                                     ByteView passphrase, Progress& progress,
                                                                     const Evidence& evidence) {
    require_decryptable(election.state());
    HeldKey held = HeldKey::unlock(key_file, passphrase, election.state());
    const ClosedBoard board = audit_closed_board(election.path(), election.state(), evidence, progress);
    return {board, [board, held = std::move(held)](ElectionFile& target, Progress& watcher) mutable {
                publish_result(target, board, held, watcher);
            }};
}

} // namespace ciphertally
