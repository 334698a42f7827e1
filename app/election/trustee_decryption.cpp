#include "app/election/authority.hpp"
#include "app/election/trustee_seat.hpp"
#include "app/text/words.hpp"
#include "crypto/sharing/split_secret.hpp"

namespace ciphertally {
namespace {

ElectionState tallied_state(const Path& record) {
    ElectionState state = read_state(BoardLines(record));
    state.require_phase(Phase::tallied, "decrypt");
    return state;
}

std::vector<std::string> notes_on(const ElectionState& audited) {
    std::vector<std::string> notes = few_ballots_warnings(audited);
    notes.push_back("The board passed its audit, and the tally is the sum of its " +
                    counted(sum_of(audited.turnout.by_style).voters, "counted ballot") + ".");
    notes.push_back("Before you send anything, compare this with the other trustees. Head: " +
                    to_hex(audited.tally_head));
    return notes;
}

/// The share of a split key in another trustee's reply.
SecretBytes handed_share(const TrusteeSeat& seat, const ElectionState& state, const Reply& reply) {
    const TrusteeEntry& message = reply.message;
    require(reply.ceremony == seat.ceremony.id(), ErrorCode::refused, "it is from another election or ceremony");
    require(message.act == TrusteeAct::handover, ErrorCode::refused, "it is from another round");
    seat.ceremony.require_signed(message);
    Reader reader(message.data);
    require(reader.array<32>() == state.tally_head, ErrorCode::refused, "its trustee audited a different board");
    require(reader.u8() == seat.number(), ErrorCode::refused, "it is sealed to another trustee");
    SecretBytes share = seat.opening_key().open(reader.rest()).value_or(SecretBytes());
    if (seat.ceremony.digest("split share", message.trustee, share) != seat.ceremony.seat(message.trustee).share_hash) {
        throw Error(ErrorCode::refused, "trustee " + std::to_string(message.trustee) + " sent a bad share");
    }
    return share;
}

} // namespace

TrusteeOutcome trustee_decrypt(const Path& record, const TrusteeKey& key, std::size_t combiner,
                               const std::optional<Digest>& head, Progress& progress) {
    const ElectionState claimed = tallied_state(record);
    TrusteeSeat seat = TrusteeSeat::unlock(key, claimed);
    const SecretBytes share = seat.share();
    const JointKey* joint = seat.ceremony.joint();
    require(joint != nullptr || (combiner != 0 && combiner != seat.number()), ErrorCode::invalid_input,
            "this key is split, so name the other trustee who will combine the shares");
    if (joint == nullptr) {
        (void)seat.ceremony.seat(combiner);
    }
    if (head && *head != claimed.tally_head) {
        throw FileError(ErrorCode::refused, record,
                        "its head is " + to_hex(claimed.tally_head) + ", not the one that you gave");
    }

    const ElectionState audited = seat.held.commit_to_tally(record, progress);
    require(audited.tally_head == claimed.tally_head, ErrorCode::refused, "the record changed while it was being read");
    std::vector<std::string> notes = notes_on(audited);
    Writer data;
    if (joint == nullptr) {
        data.raw(audited.tally_head).u8(combiner).raw(seal(share, audited.ceremony.value().seat(combiner).sealing));
        notes.push_back("Send the reply file to trustee " + std::to_string(combiner) +
                        ", who will hold the whole key.");
        return {seat.reply(TrusteeAct::handover, data.view()), notes};
    }
    for (std::size_t j = 0; j < audited.tally.size(); ++j) {
        joint->decrypt_partly(data, seat.ceremony.commitments(), seat.number(), seat.joint_share(), audited.tally[j],
                              audited.decryption_context(seat.number(), j), system_random());
    }
    notes.emplace_back("Send the reply file to the authority.");
    return {seat.reply(TrusteeAct::share, data.view()), notes};
}

TrusteeOutcome trustee_combine(const Path& record, const TrusteeKey& key, std::span<const Path> replies,
                               Progress& progress) {
    const ElectionState claimed = tallied_state(record);
    TrusteeSeat seat = TrusteeSeat::unlock(key, claimed);
    require(seat.ceremony.joint() == nullptr, ErrorCode::invalid_input,
            "this key is never put together: each trustee sends a share of the decryption to the authority");
    std::map<std::size_t, SecretBytes> shares = {{seat.number(), seat.share()}};
    std::string refusals;
    for (const Path& file : replies) {
        try {
            naming_file(file, [&] {
                const Reply reply = read_reply(file);
                SecretBytes share = handed_share(seat, claimed, reply);
                shares[reply.message.trustee] = std::move(share);
            });
        } catch (const Error& error) {
            refusals += (refusals.empty() ? "" : "; ") + std::string(error.what());
        }
    }
    if (const std::size_t threshold = seat.ceremony.quorum().threshold; shares.size() < threshold) {
        throw Error(ErrorCode::refused, "the key needs " + counted(threshold, "good share") +
                                            ", and with yours there are " + with_commas(shares.size()) +
                                            (refusals.empty() ? "" : "; " + refusals));
    }

    const ElectionState audited = seat.held.commit_to_tally(record, progress);
    require(audited.tally_head == claimed.tally_head, ErrorCode::refused, "the record changed while it was being read");
    std::vector<std::string> notes = notes_on(audited);
    if (!refusals.empty()) {
        notes.push_back("Refused: " + refusals + ".");
    }
    notes.emplace_back("Send the reply file to the authority, and delete the other trustees' files.");
    return {seat.reply(TrusteeAct::opening, decrypt_tally(audited, join_secret(shares))), notes};
}

} // namespace ciphertally
