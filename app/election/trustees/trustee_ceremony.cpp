#include "app/election/trustees/trustee.hpp"
#include "app/text/reasons/trustees.hpp"

namespace ciphertally {
namespace {

using Round = Ceremony::Round;

TrusteeSeat take_seat(const ElectionState& state, const TrusteeKey& key, std::size_t number) {
    const Ceremony& ceremony = state.trustees();
    if (number == 0 || ceremony.round() != Round::joining) {
        reject(reason::about(key.file.string(),
                             ceremony.round() == Round::joining ? reason::number_needed() : reason::key_file_needed()));
    }
    if (ceremony.seat(number).signing) {
        refuse(reason::already_joined(number));
    }
    TrusteeSeat seat{{KeyFile::create(key.file, key.passphrase, Overwrite::refuse),
                      {state.id, ceremony.id(), number, system_random().bytes(32)}},
                     ceremony};
    if (const JointKey* joint = ceremony.joint()) {
        JointKey::Dealing dealing = joint->deal(ceremony.context("dealing", number), system_random());
        Writer shares;
        for (const Integer& share : dealing.shares) {
            shares.sized(Writer().integer(share).view());
        }
        seat.held.ring.published = std::move(dealing.published);
        seat.held.ring.dealt = shares.secret();
    }
    seat.held.file.save(seat.held.ring.encode());
    return seat;
}

TrusteeOutcome join(const TrusteeSeat& seat) {
    Writer data;
    data.raw(seat.signing_key().verifying_key()).raw(seat.opening_key().sealing_key());
    if (seat.ceremony.joint() != nullptr) {
        data.raw(seat.ceremony.digest("dealing hash", seat.number(), seat.held.ring.published));
    }
    Messages notes = turns_ahead(seat.ceremony.joint() == nullptr);
    notes.insert(notes.begin(), reason::joined(trustees_called(seat.ceremony.names(), {seat.number()}),
                                               seat.ceremony.quorum().trustees));
    notes.push_back(reason::send_reply());
    return {seat.reply(TrusteeAct::join, data.view()), notes};
}

/// A keeper who got one dealing sealed to stand-ins of its own, and then again to the real trustees, would learn the
/// dealer's secret and leave no trace. So a trustee deals to one company of trustees, and accepts no other.
void keep_company(TrusteeSeat& seat, Progress& progress) {
    Transcript company = seat.ceremony.context("company", seat.number());
    for (std::size_t j = 1; j <= seat.ceremony.quorum().trustees; ++j) {
        const Ceremony::Seat& other = seat.ceremony.seat(j);
        company.absorb("signing", other.signing.value())
            .absorb("sealing", other.sealing)
            .absorb("dealing", other.dealing_hash);
    }
    seat.held.pledge(&Keyring::company, company.draw_digest("digest"), reason::other_company, progress);
}

TrusteeOutcome deal(TrusteeSeat& seat, Progress& progress) {
    keep_company(seat, progress);
    Writer data;
    data.sized(seat.held.ring.published);
    std::vector<Bytes> envelopes;
    Reader shares(seat.held.ring.dealt);
    for (std::size_t j = 1; j <= seat.ceremony.quorum().trustees; ++j) {
        envelopes.push_back(seal(shares.sized(), seat.ceremony.seat(j).sealing));
        data.raw(sha256(envelopes.back()));
    }
    Reply reply = seat.reply(TrusteeAct::dealing, data.view());
    reply.envelopes = std::move(envelopes);
    return {std::move(reply), {reason::dealt(), reason::send_reply()}};
}

/// Empty if it cannot be opened.
SecretBytes opened_envelope(const TrusteeSeat& seat, const Packet& packet, std::size_t dealer) {
    const auto letter = std::ranges::find_if(
        packet.envelopes, [&](const Letter& one) { return one.sender == dealer && one.recipient == seat.number(); });
    // The dealer signed the envelope's hash, so one that differs was spoilt on the way and is no ground for complaint.
    require(letter != packet.envelopes.end() &&
                (dealer == 0 || sha256(letter->data) == seat.ceremony.seat(dealer).envelopes[seat.number() - 1]),
            ErrorCode::refused, reason::envelopes_spoilt);
    return seat.opening_key().open(letter->data).value_or(SecretBytes());
}

std::optional<Integer> share_from(const TrusteeSeat& seat, const Packet& packet, std::size_t dealer) {
    const SecretBytes contents = opened_envelope(seat, packet, dealer);
    try {
        Reader reader(contents);
        Integer share = reader.integer(8 * contents.size());
        reader.finish();
        if (seat.ceremony.joint()->share_holds(seat.ceremony.seat(dealer).commitments, seat.number(), share)) {
            return share;
        }
    } catch (const Error&) {
        return std::nullopt;
    }
    return std::nullopt;
}

TrusteeOutcome complain(const TrusteeSeat& seat, std::size_t dealer) {
    return {
        seat.reply(TrusteeAct::complaint, Writer().u8(dealer).view()),
        {reason::complained(dealer == 0 ? reason::the_authority() : reason::trustee(dealer)), reason::send_reply()}};
}

TrusteeOutcome accept(TrusteeSeat& seat, const Packet& packet, Progress& progress) {
    const Ceremony& ceremony = seat.ceremony;
    SecretBytes secret;
    if (ceremony.joint() != nullptr) {
        keep_company(seat, progress);
        Integer x;
        for (std::size_t dealer = 1; dealer <= ceremony.quorum().trustees; ++dealer) {
            const std::optional<Integer> share = share_from(seat, packet, dealer);
            if (!share) {
                return complain(seat, dealer);
            }
            x += *share;
        }
        secret = Writer().integer(x).secret();
    } else {
        secret = opened_envelope(seat, packet, 0);
        if (ceremony.digest("split share", seat.number(), secret) != ceremony.seat(seat.number()).share_hash) {
            return complain(seat, 0);
        }
    }
    seat.held.amend(
        [&](Keyring& ring) {
            require(ring.accepted == Digest{} || ring.accepted == ceremony.seal(), ErrorCode::refused,
                    reason::accepted_another);
            ring.secret = secret;
            ring.accepted = ceremony.seal();
            ring.dealt.clear();
        },
        progress);
    return {seat.reply(TrusteeAct::acceptance, ceremony.seal()),
            {reason::share_stored(), reason::compare_ceremony(ceremony.seal()), reason::confirm_later(),
             reason::send_reply()}};
}

TrusteeOutcome rehearse(const TrusteeSeat& seat, const Packet& packet) {
    const Ceremony& ceremony = seat.ceremony;
    Writer data;
    data.sized(packet.rehearsal);
    if (const JointKey* joint = ceremony.joint()) {
        joint->prove_share(data, ceremony.commitments(), seat.number(), seat.joint_share(),
                           ceremony.context("rehearsal", seat.number()).absorb("challenge", packet.rehearsal),
                           system_random());
    } else {
        require(ceremony.digest("split share", seat.number(), seat.share()) == ceremony.seat(seat.number()).share_hash,
                ErrorCode::refused, reason::share_not_dealt);
    }
    return {seat.reply(TrusteeAct::rehearsal, data.view()), {reason::rehearsed(), reason::send_reply()}};
}

TrusteeOutcome answer(TrusteeSeat& seat, const Packet& packet, const Path& packet_file, Progress& progress) {
    const Ceremony& ceremony = seat.ceremony;
    if (ceremony.round() == Round::complete) {
        return rehearse(seat, packet);
    }
    if (ceremony.round() == Round::stopped) {
        refuse(reason::ceremony_stopped(ceremony.complaint().message()));
    }
    const std::vector<std::size_t> awaited = ceremony.awaited();
    if (std::ranges::count(awaited, seat.number()) == 0) {
        return {std::nullopt,
                {reason::not_your_turn(awaited.empty() ? reason::the_authority()
                                                       : trustees_called(ceremony.names(), awaited))}};
    }
    if (ceremony.round() == Round::accepting) {
        return accept(seat, packet, progress);
    }
    if (seat.held.ring.accepted != Digest{}) {
        refuse(reason::about(packet_file.string(), reason::earlier_packet()));
    }
    return ceremony.round() == Round::joining ? join(seat) : deal(seat, progress);
}

} // namespace

Messages turns_ahead(bool is_split) {
    Messages turns = {reason::turn_to_join()};
    if (!is_split) {
        turns.push_back(reason::turn_to_deal());
    }
    turns.push_back(reason::turn_to_accept());
    turns.push_back(reason::turn_to_rehearse());
    turns.push_back(reason::turn_to_decrypt());
    for (std::size_t i = 0; i < turns.size(); ++i) {
        turns[i] = reason::numbered_turn(i + 1, turns.size(), turns[i]);
    }
    return turns;
}

TrusteeTask trustee_task(const ElectionState& state) {
    const Round round = state.trustees().round();
    if (state.phase >= Phase::tallied) {
        return state.phase == Phase::tallied ? TrusteeTask::decrypt : TrusteeTask::none;
    }
    switch (round) {
    case Round::joining:
        return TrusteeTask::join;
    case Round::accepting:
        return TrusteeTask::accept;
    case Round::complete:
        return TrusteeTask::rehearse;
    default:
        return TrusteeTask::deal;
    }
}

TrusteeOutcome trustee_step(const Path& packet_file, const TrusteeKey& key, std::size_t number, Progress& progress) {
    const Packet packet = read_packet(packet_file, progress);
    std::error_code unknown;
    TrusteeSeat seat = std::filesystem::exists(key.file, unknown) ? TrusteeSeat::unlock(key, packet.state)
                                                                  : take_seat(packet.state, key, number);
    if (number != 0 && number != seat.number()) {
        reject(reason::about(key.file.string(), reason::key_of_other_trustee(seat.number(), number)));
    }
    TrusteeOutcome outcome = answer(seat, packet, packet_file, progress);
    std::ranges::copy(privacy_warnings(key.file), std::back_inserter(outcome.notes));
    return outcome;
}

} // namespace ciphertally
