#include "app/election/audit/audit.hpp"
#include "app/election/trustees/trustee.hpp"
#include "app/text/reasons/trustees.hpp"
#include "crypto/sharing/split_secret.hpp"

namespace ciphertally {
namespace {

ElectionState tallied_state(const Path& record, Progress& progress) {
    ElectionState state = read_state(BoardLines(record, progress));
    state.require_phase(Phase::tallied, reason::to_decrypt);
    return state;
}

CheckpointFile checkpoint_of(const TrusteeKey& key, const TrusteeSeat& seat) {
    return {checkpoint_beside(key.file), seat.signing_key()};
}

ClosedBoard audited_board(const Path& record, const ElectionState& claimed, Evidence evidence,
                          const CheckpointFile& own, const std::optional<ClosedBoard>& audited, Progress& progress) {
    if (audited && audited->state.tally_head == claimed.tally_head) {
        return *audited;
    }
    std::error_code unknown;
    evidence.checkpoint = std::filesystem::exists(own.path, unknown) ? std::optional(own) : std::nullopt;
    return audit_closed_board(record, claimed, evidence, progress);
}

Message head_to_compare(const ElectionState& audited) {
    return reason::compare_tally_head(audited.tally_head);
}

TrusteeOutcome share_of_decryption(const TrusteeSeat& seat, const ElectionState& audited) {
    Writer data;
    for (std::size_t j = 0; j < audited.tally.size(); ++j) {
        seat.ceremony.joint()->decrypt_partly(data, seat.ceremony.commitments(), seat.number(), seat.joint_share(),
                                              audited.tally[j], audited.decryption_context(seat.number(), j),
                                              system_random());
    }
    return {seat.reply(TrusteeAct::share, data.view()), {head_to_compare(audited), reason::send_reply()}};
}

TrusteeOutcome hand_over(const TrusteeSeat& seat, const ElectionState& audited, std::size_t combiner) {
    Writer data;
    data.raw(audited.tally_head).u8(combiner).raw(seal(seat.share(), audited.trustees().seat(combiner).sealing));
    return {seat.reply(TrusteeAct::handover, data.view()),
            {head_to_compare(audited), reason::send_to_combiner(combiner)}};
}

/// The share of a split key in another trustee's reply.
SecretBytes handed_share(const TrusteeSeat& seat, const ElectionState& state, const Reply& reply) {
    const TrusteeEntry& message = reply.message;
    require(reply.ceremony == seat.ceremony.id(), ErrorCode::refused, reason::reply_of_other_ceremony);
    require(message.act == TrusteeAct::handover, ErrorCode::refused, reason::not_a_handover);
    seat.ceremony.require_signed(message);
    Reader reader(message.data);
    require(reader.array<32>() == state.tally_head, ErrorCode::refused, reason::other_board_audited);
    require(reader.u8() == seat.number(), ErrorCode::refused, reason::sealed_to_another);
    SecretBytes share = seat.opening_key().open(reader.rest()).value_or(SecretBytes());
    if (seat.ceremony.digest("split share", message.trustee, share) != seat.ceremony.seat(message.trustee).share_hash) {
        refuse(reason::bad_share(message.trustee));
    }
    return share;
}

} // namespace

Path checkpoint_beside(const Path& key_file) {
    return Path(key_file).concat(".checkpoint");
}

AuditReport trustee_prepare(const Path& record, const TrusteeKey& key, Progress& progress) {
    const ElectionState claimed = read_state(BoardLines(record, progress));
    claimed.require_phase(Phase::open, Phase::tallied, reason::to_audit_ahead);
    return audit(record, {.checkpoint = checkpoint_of(key, TrusteeSeat::unlock(key, claimed))}, progress);
}

PendingReply trustee_decrypt(const Path& record, const TrusteeKey& key, std::size_t combiner, const Evidence& evidence,
                             Progress& progress, const std::optional<ClosedBoard>& audited) {
    const ElectionState claimed = tallied_state(record, progress);
    TrusteeSeat seat = TrusteeSeat::unlock(key, claimed);
    (void)seat.share();
    if (seat.ceremony.joint() == nullptr) {
        require(combiner != 0 && combiner != seat.number(), ErrorCode::invalid_input, reason::combiner_needed);
        (void)seat.ceremony.seat(combiner);
    }
    const ClosedBoard board = audited_board(record, claimed, evidence, checkpoint_of(key, seat), audited, progress);
    return {board, [=](Progress& watcher) mutable {
                seat.held.commit_to_tally(board, watcher);
                return seat.ceremony.joint() != nullptr ? share_of_decryption(seat, board.state)
                                                        : hand_over(seat, board.state, combiner);
            }};
}

PendingReply trustee_combine(const Path& record, const TrusteeKey& key, std::span<const Path> replies,
                             const Evidence& evidence, Progress& progress, const std::optional<ClosedBoard>& audited) {
    const ElectionState claimed = tallied_state(record, progress);
    TrusteeSeat seat = TrusteeSeat::unlock(key, claimed);
    require(seat.ceremony.joint() == nullptr, ErrorCode::invalid_input, reason::key_never_combined);

    std::map<std::size_t, SecretBytes> shares = {{seat.number(), seat.share()}};
    Messages refusals;
    for (const Path& file : replies) {
        try {
            naming_file(file, [&] {
                const Reply reply = read_reply(file);
                SecretBytes share = handed_share(seat, claimed, reply);
                shares[reply.message.trustee] = std::move(share);
            });
        } catch (const Error& error) {
            refusals.push_back(cause_of(error));
        }
    }
    if (const std::size_t threshold = seat.ceremony.quorum().threshold; shares.size() < threshold) {
        Message why = reason::too_few_shares(threshold, shares.size());
        for (const Message& refusal : refusals) {
            why = reason::and_also(why, refusal);
        }
        refuse(why);
    }

    const ClosedBoard board = audited_board(record, claimed, evidence, checkpoint_of(key, seat), audited, progress);
    return {board, [=](Progress& watcher) mutable {
                seat.held.commit_to_tally(board, watcher);
                TrusteeOutcome outcome{seat.reply(TrusteeAct::opening, decrypt_tally(board.state, join_secret(shares))),
                                       {head_to_compare(board.state)}};
                for (const Message& refusal : refusals) {
                    outcome.notes.push_back(reason::reply_refused(refusal));
                }
                outcome.notes.push_back(reason::send_and_delete());
                return outcome;
            }};
}

} // namespace ciphertally
