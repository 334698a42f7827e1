#include "app/election/authority/trustee_desk.hpp"

#include "app/election/authority/trustee_status.hpp"
#include "app/text/reasons/authority.hpp"
#include "app/text/reasons/board.hpp"
#include "app/text/reasons/trustees.hpp"
#include "crypto/proofs/decryption_proof.hpp"
#include "crypto/sharing/split_secret.hpp"

namespace ciphertally {
namespace {

using Round = Ceremony::Round;

void set_challenge(ElectionFile& election) {
    election.board().shred(topic::rehearsal);
    election.board().post(topic::rehearsal, {0, 0, Writer().raw(system_random().bytes(16)).bytes()});
}

void take_rehearsal(ElectionFile& election, const TrusteeEntry& message) {
    const Ceremony& ceremony = election.state().trustees();
    require(election.state().phase < Phase::tallied, ErrorCode::refused, reason::rehearsal_over);
    const Bytes challenge = rehearsal_challenge(election);
    Reader reader(message.data);
    require(!challenge.empty() && std::ranges::equal(reader.sized(), challenge), ErrorCode::refused,
            reason::earlier_rehearsal);
    if (const JointKey* joint = ceremony.joint()) {
        joint->verify_share(reader, ceremony.commitments(), message.trustee,
                            ceremony.context("rehearsal", message.trustee).absorb("challenge", challenge));
    }
    reader.finish();
    election.board().post(topic::rehearsal, {message.trustee, 0, {}});
}

void take_envelopes(ElectionFile& election, const Reply& reply) {
    const std::size_t dealer = reply.message.trustee;
    require(std::ranges::equal(reply.envelopes, election.state().ceremony->seat(dealer).envelopes, {},
                               [](const Bytes& envelope) { return sha256(envelope); }),
            ErrorCode::refused, reason::envelopes_not_signed);
    for (std::size_t j = 1; j <= reply.envelopes.size(); ++j) {
        election.board().post(topic::envelope, {dealer, j, reply.envelopes[j - 1]});
    }
}

/// Appends what needs nobody's say.
void follow_up(ElectionFile& election, TrusteeAct act) {
    const ElectionState& state = election.state();
    const Ceremony& ceremony = *state.ceremony;
    if (ceremony.round() == Round::keying) {
        election.append(
            KeyEntry{ceremony.joint()->parameters().public_key(ceremony.commitments().front())->encode(), {}});
    } else if (act == TrusteeAct::acceptance && ceremony.round() == Round::complete) {
        election.board().shred(topic::envelope);
        set_challenge(election);
    } else if (state.phase == Phase::decrypted) {
        election.append(ResultEntry{state.totals.value()});
    }
}

/// Returns false for a reply that was already taken.
bool take(ElectionFile& election, const Reply& reply) {
    const ElectionState& state = election.state();
    const Ceremony& ceremony = state.trustees();
    const TrusteeEntry& message = reply.message;
    require(reply.ceremony == ceremony.id(), ErrorCode::refused, reason::reply_of_other_ceremony);
    require(message.act != TrusteeAct::handover, ErrorCode::refused, reason::handover_to_authority);
    const bool has_joined = ceremony.seat(message.trustee).signing.has_value();
    if (message.act != TrusteeAct::join || has_joined) {
        ceremony.require_signed(message);
    }
    if (message.act == TrusteeAct::rehearsal) {
        take_rehearsal(election, message);
        return true;
    }
    const Entry entry = message.act == TrusteeAct::opening ? Entry(DecryptionEntry{message.data}) : Entry(message);
    if (!state.expects(entry)) {
        refuse(state.phase == Phase::finished ? reason::reply_not_needed() : reason::reply_of_other_round());
    }
    if (std::ranges::count(trustee_status(election).done, message.trustee) > 0 &&
        message.act != TrusteeAct::complaint) {
        return false;
    }
    election.append(entry);
    if (message.act == TrusteeAct::dealing) {
        take_envelopes(election, reply);
    }
    follow_up(election, message.act);
    return true;
}

} // namespace

void start_ceremony(ElectionFile& election, const Quorum& quorum, const std::vector<std::string>& names,
                    bool start_over, Progress& progress) {
    require_sound(quorum, names);
    const ElectionState& state = election.state();
    if (!names.empty()) {
        require_format_2(state.version(), reason::naming_trustees());
    }
    const auto require_startable = [&] {
        const bool stopped = state.ceremony && state.ceremony->round() == Round::stopped;
        state.require_phase(Phase::created, start_over || stopped ? Phase::ceremony : Phase::created,
                            reason::to_start_a_ceremony);
    };
    election.amend(require_startable);
    progress.begin("Deriving the parameters", 0);
    CeremonyEntry entry{.quorum = quorum, .names = names};
    system_random().fill(entry.nonce);
    if (const auto parameters = state.plan->scheme().derive_joint_parameters(state.key_request(), progress)) {
        entry.parameters = parameters->encode();
    }
    election.amend([&] {
        require_startable();
        election.board().shred(topic::envelope);
        election.append(entry);
    });
}

Message collect_reply(ElectionFile& election, const Reply& reply) {
    const Message subject = subject_of(reply.message);
    bool is_new = false;
    try {
        election.amend([&] { is_new = take(election, reply); });
    } catch (const Error& error) {
        if (stops_all_work(error) || !election.state().ceremony) {
            throw;
        }
        const Message cause = cause_of(error);
        refuse(cause.gives(reason::trustees_act) ? cause : reason::about(subject, cause));
    }
    return is_new ? reason::reply_taken(subject) : reason::reply_taken_before(subject);
}

void collect_replies(ElectionFile& election, std::span<const Path> files,
                     const std::function<void(const Path&, const Message&)>& on_taken,
                     const std::function<void(const Path&, const Error&)>& on_refused, Progress& progress) {
    (void)election.state().trustees();
    for (const Path& file : files) {
        progress.check();
        try {
            on_taken(file, naming_file(file, [&] { return collect_reply(election, read_reply(file)); }));
        } catch (const Error& error) {
            if (stops_all_work(error)) {
                throw;
            }
            on_refused(file, error);
        }
    }
}

void split_key(ElectionFile& election, Progress& progress) {
    const ElectionState& state = election.state();
    if (trustee_status(election).stage != TrusteeStage::splitting) {
        return;
    }
    const Ceremony ceremony = *state.ceremony;
    progress.begin("Making the key", 0);
    const SecretKeyPointer secret = state.plan->scheme().generate_key(state.key_request(), system_random(), progress);
    const KeyEntry key{secret->public_key()->encode(), prove_key(*secret, state.key_context(), system_random())};
    const std::vector<SecretBytes> shares = split_secret(secret->encode(), ceremony.quorum(), system_random());
    election.amend([&] {
        if (state.ceremony->id() != ceremony.id() || trustee_status(election).stage != TrusteeStage::splitting) {
            return;
        }
        SplitEntry split;
        for (std::size_t j = 1; j <= shares.size(); ++j) {
            split.shares.push_back(ceremony.digest("split share", j, shares[j - 1]));
            election.board().post(topic::envelope, {0, j, seal(shares[j - 1], ceremony.seat(j).sealing)});
        }
        election.append(split);
        election.append(key);
    });
}

void start_rehearsal(ElectionFile& election) {
    election.amend([&] {
        (void)election.state().trustees();
        election.state().require_phase(Phase::ready, Phase::closed, reason::to_rehearse);
        set_challenge(election);
    });
}

} // namespace ciphertally
