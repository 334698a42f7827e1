#include "app/election/trustee_desk.hpp"

#include "app/text/words.hpp"
#include "crypto/proofs/decryption_proof.hpp"
#include "crypto/sharing/split_secret.hpp"

namespace ciphertally {
namespace {

using Round = Ceremony::Round;

const Ceremony& ceremony_of(const ElectionState& state) {
    require(state.ceremony.has_value(), ErrorCode::invalid_input, "this election has no trustees");
    return *state.ceremony;
}

TrusteeStage stage_of(const ElectionState& state) {
    const Ceremony& ceremony = ceremony_of(state);
    switch (ceremony.round()) {
    case Round::joining:
        return TrusteeStage::joining;
    case Round::dealing:
    case Round::keying:
        return ceremony.joint() != nullptr ? TrusteeStage::dealing : TrusteeStage::splitting;
    case Round::accepting:
        return TrusteeStage::accepting;
    case Round::stopped:
        return TrusteeStage::stopped;
    case Round::complete:
        break;
    }
    if (state.phase < Phase::tallied) {
        return TrusteeStage::rehearsing;
    }
    return state.phase == Phase::tallied ? TrusteeStage::decrypting : TrusteeStage::finished;
}

std::string situation_of(const TrusteeStatus& status, const Ceremony& ceremony) {
    const std::string waiting = status.awaited.empty() ? "" : " Waiting for " + trustees_named(status.awaited) + ".";
    const std::string rounds = status.is_split ? " of 2" : " of 3";
    const std::size_t threshold = status.quorum.threshold;
    const std::size_t missing = threshold - std::min(threshold, status.done.size());
    switch (status.stage) {
    case TrusteeStage::joining:
        return "Round 1" + rounds + ": each trustee joins and makes a key file." + waiting;
    case TrusteeStage::dealing:
        return "Round 2 of 3: each trustee deals shares to the others." + waiting;
    case TrusteeStage::splitting:
        return "All trustees have joined. The authority's machine now makes the key and splits it.";
    case TrusteeStage::accepting:
        return (status.is_split ? "Round 2" : "Round 3") + rounds + ": each trustee checks their share and signs." +
               waiting;
    case TrusteeStage::stopped:
        return "The ceremony has stopped and must be started over: " + ceremony.complaint() + ".";
    case TrusteeStage::rehearsing:
        return "Rehearsal: " + with_commas(status.done.size()) + " of " + counted(status.quorum.trustees, "trustee") +
               " have shown that their keys work, which is " +
               (missing == 0 ? "a quorum." : "not yet a quorum of " + with_commas(threshold) + ".") + waiting;
    case TrusteeStage::decrypting:
        return status.is_split ? "Decryption: any " + with_commas(threshold) +
                                     " trustees bring their shares together with one of them, who decrypts."
                               : "Decryption needs " + counted(missing, "more share") + ", from any of " +
                                     trustees_named(status.awaited) + ".";
    case TrusteeStage::finished:
        break;
    }
    return "The tally is decrypted. The trustees should now destroy their key files.";
}

void set_challenge(ElectionFile& election) {
    election.board().shred(topic::rehearsal);
    election.board().post(topic::rehearsal, {0, 0, Writer().raw(system_random().bytes(16)).bytes()});
}

void take_rehearsal(ElectionFile& election, const TrusteeEntry& message) {
    const Ceremony& ceremony = ceremony_of(election.state());
    const Bytes challenge = rehearsal_challenge(election);
    Reader reader(message.data);
    require(!challenge.empty() && std::ranges::equal(reader.sized(), challenge), ErrorCode::refused,
            "it answers an earlier rehearsal; send the trustee a new packet");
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
            ErrorCode::refused, "its sealed shares are not the ones that its trustee signed");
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
    const Ceremony& ceremony = ceremony_of(state);
    const TrusteeEntry& message = reply.message;
    require(reply.ceremony == ceremony.id(), ErrorCode::refused, "it is from another election or ceremony");
    require(message.act != TrusteeAct::handover, ErrorCode::refused,
            "it is for the trustee who combines the key, not for the authority");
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
        throw Error(ErrorCode::refused, state.phase == Phase::finished
                                            ? "it is not needed: the election is finished"
                                            : "it is from another round than the current one");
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

TrusteeStatus trustee_status(const ElectionFile& election) {
    const ElectionState& state = election.state();
    const Ceremony& ceremony = ceremony_of(state);
    TrusteeStatus status{ceremony.quorum(), ceremony.joint() == nullptr, stage_of(state)};
    const std::vector<Letter> answers = election.board().letters(topic::rehearsal);
    const std::vector<std::size_t> awaited = ceremony.awaited();
    for (std::size_t j = 1; j <= status.quorum.trustees && status.stage != TrusteeStage::stopped; ++j) {
        bool done = std::ranges::count(awaited, j) == 0;
        if (status.stage == TrusteeStage::rehearsing) {
            done = std::ranges::count(answers, j, &Letter::sender) > 0;
        } else if (status.stage >= TrusteeStage::decrypting) {
            done = state.shares.contains(j);
        }
        if (done || status.stage != TrusteeStage::finished) {
            (done ? status.done : status.awaited).push_back(j);
        }
    }
    status.situation = situation_of(status, ceremony);
    return status;
}

void start_ceremony(ElectionFile& election, const Quorum& quorum, bool start_over, Progress& progress) {
    require_sound(quorum);
    const ElectionState& state = election.state();
    const auto require_keyless = [&] {
        const bool stopped = state.ceremony && state.ceremony->round() == Round::stopped;
        state.require_phase(Phase::created, start_over || stopped ? Phase::ceremony : Phase::created,
                            "start a ceremony");
    };
    election.amend(require_keyless);
    progress.begin("Deriving the parameters", 0);
    CeremonyEntry entry{{}, quorum};
    system_random().fill(entry.nonce);
    if (const auto parameters = state.plan->scheme().derive_joint_parameters(state.key_request(), progress)) {
        entry.parameters = parameters->encode();
    }
    election.amend([&] {
        require_keyless();
        election.board().shred(topic::envelope);
        election.append(entry);
    });
}

std::string collect_reply(ElectionFile& election, const Reply& reply) {
    const std::string subject =
        "trustee " + std::to_string(reply.message.trustee) + "'s " + std::string(name_of(reply.message.act));
    bool is_new = false;
    try {
        election.amend([&] { is_new = take(election, reply); });
    } catch (const Error& error) {
        if (error.code() == ErrorCode::storage || !election.state().ceremony) {
            throw;
        }
        const std::string reason = error.what();
        throw Error(ErrorCode::refused, reason.starts_with(subject) ? reason : subject + ": " + reason);
    }
    return as_sentence(subject + (is_new ? " was taken" : " had been taken already"));
}

void split_key(ElectionFile& election, Progress& progress) {
    const ElectionState& state = election.state();
    if (stage_of(state) != TrusteeStage::splitting) {
        return;
    }
    const Ceremony ceremony = *state.ceremony;
    progress.begin("Making the key", 0);
    const SecretKeyPointer secret = state.plan->scheme().generate_key(state.key_request(), system_random(), progress);
    const KeyEntry key{secret->public_key()->encode(), prove_key(*secret, state.key_context(), system_random())};
    const std::vector<SecretBytes> shares = split_secret(secret->encode(), ceremony.quorum(), system_random());
    election.amend([&] {
        if (state.ceremony->id() != ceremony.id() || stage_of(state) != TrusteeStage::splitting) {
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
        ceremony_of(election.state());
        election.state().require_phase(Phase::ready, Phase::closed, "rehearse");
        set_challenge(election);
    });
}

} // namespace ciphertally
