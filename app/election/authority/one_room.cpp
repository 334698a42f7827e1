#include "app/election/authority/one_room.hpp"

#include "app/election/authority/trustee_desk.hpp"
#include "app/election/authority/trustee_status.hpp"
#include "app/election/trustees/trustee.hpp"
#include "app/text/reasons/authority.hpp"
#include "app/text/reasons/trustees.hpp"
#include "crypto/arithmetic/parallel.hpp"

#include <map>
#include <set>

namespace ciphertally {
namespace {

void require_own_files(std::span<const TrusteeKey> keys) {
    std::set<Path> files;
    for (const TrusteeKey& key : keys) {
        require(files.insert(std::filesystem::weakly_canonical(std::filesystem::absolute(key.file))).second,
                ErrorCode::invalid_input, reason::key_file_shared);
    }
}

void hold_round(ElectionFile& election, std::span<const TrusteeKey> keys, Progress& progress) {
    const std::vector<std::size_t> awaited = trustee_status(election).awaited;
    progress.begin("Holding the trustees' ceremony", awaited.size());
    std::vector<Reply> replies(awaited.size());
    parallel_for(replies.size(), [&](std::size_t i) {
        replies[i] = trustee_step(election.path(), keys[awaited[i] - 1], awaited[i], no_progress()).reply.value();
        progress.step();
    });
    for (const Reply& reply : replies) {
        collect_reply(election, reply);
    }
}

/// The last of them combines a split key.
void decrypt_together(ElectionFile& election, const ClosedBoard& board, const std::map<std::size_t, TrusteeKey>& seated,
                      Progress& progress) {
    const bool is_split = board.state.trustees().joint() == nullptr;
    const auto& [last, last_key] = *seated.rbegin();
    const Evidence audited{board.state.tally_head};
    const TemporaryFolder folder;
    std::vector<Path> handovers;
    for (const auto& [trustee, key] : seated) {
        if (is_split && trustee == last) {
            break;
        }
        const Reply reply =
            trustee_decrypt(election.path(), key, last, audited, progress, board).go_ahead(progress).reply.value();
        if (is_split) {
            write_file(handovers.emplace_back(folder.path() / std::to_string(trustee)), reply.encode(),
                       Overwrite::refuse);
        } else {
            collect_reply(election, reply);
        }
    }
    if (is_split) {
        collect_reply(election, trustee_combine(election.path(), last_key, handovers, audited, progress, board)
                                    .go_ahead(progress)
                                    .reply.value());
    }
}

} // namespace

Message one_room_caution() {
    return reason::one_machine_sees_all();
}

void hold_ceremony(ElectionFile& election, std::span<const TrusteeKey> keys, Progress& progress) {
    const Ceremony& ceremony = election.state().trustees();
    election.state().require_phase(Phase::ceremony, Phase::ready, reason::to_hold_the_ceremony);
    if (keys.size() != ceremony.quorum().trustees) {
        reject(reason::key_for_each_trustee(ceremony.quorum().trustees, keys.size()));
    }
    require_own_files(keys);
    for (split_key(election, progress); !trustee_status(election).awaited.empty(); split_key(election, progress)) {
        hold_round(election, keys, progress);
    }
    if (const TrusteeStatus status = trustee_status(election); status.stage == TrusteeStage::stopped) {
        refuse(status.situation());
    }
}

std::size_t trustee_with(const TrusteeKey& key, const ElectionState& state) {
    const TrusteeSeat seat = TrusteeSeat::unlock(key, state);
    (void)seat.share();
    return seat.number();
}

PendingDecryption<void(ElectionFile&, Progress&)> prepare_joint_decryption(const ElectionFile& election,
                                                                           std::span<const TrusteeKey> keys,
                                                                           const Evidence& evidence,
                                                                           Progress& progress) {
    const ElectionState& state = election.state();
    state.require_phase(Phase::tallied, reason::to_decrypt);
    std::map<std::size_t, TrusteeKey> seated;
    for (const TrusteeKey& key : keys) {
        if (const std::size_t trustee = trustee_with(key, state); !state.shares.contains(trustee)) {
            seated.emplace(trustee, key);
        }
    }
    const std::size_t needed = state.trustees().quorum().threshold - state.shares.size();
    if (seated.size() < needed) {
        reject(reason::too_few_seated(needed, seated.size()));
    }
    seated.erase(std::next(seated.begin(), static_cast<std::ptrdiff_t>(needed)), seated.end());
    const ClosedBoard board = audit_closed_board(election.path(), state, evidence, progress);
    return {board, [=](ElectionFile& target, Progress& watcher) { decrypt_together(target, board, seated, watcher); }};
}

} // namespace ciphertally
