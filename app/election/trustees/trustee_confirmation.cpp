#include "app/election/board/replay.hpp"
#include "app/election/trustees/trustee.hpp"
#include "app/text/reasons/trustees.hpp"

namespace ciphertally {

Confirmation trustee_confirm(const Path& record, const TrusteeKey& key, Progress& progress) {
    const Keyring ring = HeldKey::open(key.file, key.passphrase).ring;
    naming_file(key.file, [&] {
        require(ring.trustee != 0, ErrorCode::invalid_input, reason::holders_key);
        require(ring.accepted != Digest{}, ErrorCode::refused, reason::nothing_accepted);
    });
    const ElectionState state = follow_chain(BoardLines(record, progress));
    naming_file(record, [&] {
        // The hash is that of the key's entry, and so covers the wording, the roll and every trustee's keys.
        if (state.ceremony_hash() != ring.accepted) {
            refuse(reason::not_your_ceremony(ring.accepted));
        }
        require(state.phase >= Phase::ready, ErrorCode::refused, reason::ceremony_unfinished);
    });
    return {state, (state.phase >= Phase::open ? reason::confirmed : reason::confirmed_before_opening)(ring.trustee)};
}

} // namespace ciphertally
