#pragma once

#include "app/election/trustees/trustee_seat.hpp"

// Trustees who meet at the authority's machine. Each sits down once for the ceremony and once to decrypt, and the
// machine takes their turns through the same steps as if they were apart.

namespace ciphertally {

/// What the trustees give up by sharing a machine. Tell them first.
[[nodiscard]] Message one_room_caution();

/// Takes a ceremony that has started through all its rounds and the rehearsal. There is a key for each trustee, in
/// their order; those files are made where they do not exist. After a kill, the same call goes on.
void hold_ceremony(ElectionFile& election, std::span<const TrusteeKey> keys, Progress& progress);

/// Whose key this is. Throws unless it can help to decrypt this election.
[[nodiscard]] std::size_t trustee_with(const TrusteeKey& key, const ElectionState& state);

/// Audits the closed board once. Going ahead decrypts with these keys, of enough different trustees, and publishes the
/// result. The keys' passphrases must outlive that.
[[nodiscard]] PendingDecryption<void(ElectionFile&, Progress&)>
prepare_joint_decryption(const ElectionFile& election, std::span<const TrusteeKey> keys, const Evidence& evidence,
                         Progress& progress);

} // namespace ciphertally
