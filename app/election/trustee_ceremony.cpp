#include "app/election/trustee_seat.hpp"
#include "app/text/words.hpp"

namespace ciphertally {
namespace {

using Round = Ceremony::Round;

constexpr std::string_view send_it = "Send the reply file to the authority.";

TrusteeSeat take_seat(const ElectionState& state, const TrusteeKey& key, std::size_t number) {
    require(state.ceremony.has_value(), ErrorCode::invalid_input, "this election has no trustees");
    const Ceremony& ceremony = *state.ceremony;
    if (number == 0 || ceremony.round() != Round::joining) {
        throw FileError(ErrorCode::invalid_input, key.file,
                        ceremony.round() == Round::joining
                            ? "does not exist; to join and make it, give the trustee's number"
                            : "does not exist, and all trustees have joined; give the key file that you joined with");
    }
    if (ceremony.seat(number).signing) {
        throw Error(ErrorCode::refused,
                    "trustee " + std::to_string(number) + " has already joined, with another key file");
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
    return {seat.reply(TrusteeAct::join, data.view()),
            {"You have joined as trustee " + std::to_string(seat.number()) + " of " +
                 std::to_string(seat.ceremony.quorum().trustees) +
                 ". Keep the key file and its passphrase to yourself.",
             std::string(send_it)}};
}

/// A keeper who got one dealing sealed to stand-ins of its own, and then again to the real trustees, would learn the
/// dealer's secret and leave no trace. So a trustee deals to one company of trustees, and accepts no other.
void keep_company(TrusteeSeat& seat) {
    Transcript company = seat.ceremony.context("company", seat.number());
    for (std::size_t j = 1; j <= seat.ceremony.quorum().trustees; ++j) {
        const Ceremony::Seat& other = seat.ceremony.seat(j);
        company.absorb("signing", other.signing.value())
            .absorb("sealing", other.sealing)
            .absorb("dealing", other.dealing_hash);
    }
    seat.held.pledge(&Keyring::company, company.draw_digest("digest"),
                     "you have already dealt to different trustees in this ceremony, so one of the packets was false; "
                     "tell the other trustees, and have the ceremony started over");
}

TrusteeOutcome deal(TrusteeSeat& seat) {
    keep_company(seat);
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
    return {std::move(reply), {"You have dealt a sealed share to each trustee.", std::string(send_it)}};
}

/// Empty if it cannot be opened.
SecretBytes opened_envelope(const TrusteeSeat& seat, const Packet& packet, std::size_t dealer) {
    const auto letter = std::ranges::find_if(
        packet.envelopes, [&](const Letter& one) { return one.sender == dealer && one.recipient == seat.number(); });
    // The dealer signed the envelope's hash, so one that differs was spoilt on the way and is no ground for complaint.
    require(letter != packet.envelopes.end() &&
                (dealer == 0 || sha256(letter->data) == seat.ceremony.seat(dealer).envelopes[seat.number() - 1]),
            ErrorCode::refused,
            "the packet's sealed shares are missing or were altered; ask the authority for it again");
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
    return {seat.reply(TrusteeAct::complaint, Writer().u8(dealer).view()),
            {"The share from " + (dealer == 0 ? "the authority" : "trustee " + std::to_string(dealer)) +
                 " is bad. Your reply is a complaint, which stops the ceremony.",
             std::string(send_it)}};
}

TrusteeOutcome accept(TrusteeSeat& seat, const Packet& packet) {
    const Ceremony& ceremony = seat.ceremony;
    SecretBytes secret;
    if (ceremony.joint() != nullptr) {
        keep_company(seat);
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
    seat.held.amend([&](Keyring& ring) {
        require(ring.accepted == Digest{} || ring.accepted == ceremony.seal(), ErrorCode::refused,
                "you have already accepted a different ceremony");
        ring.secret = secret;
        ring.accepted = ceremony.seal();
        ring.dealt.clear();
    });
    return {seat.reply(TrusteeAct::acceptance, ceremony.seal()),
            {"Your share of the key is now in your key file. Back that file up again: older copies are useless.",
             "Compare this with the other trustees, in person or by voice. Ceremony: " + to_hex(ceremony.seal()),
             std::string(send_it)}};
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
                ErrorCode::refused, "the share in this key file is not the one that was dealt");
    }
    return {seat.reply(TrusteeAct::rehearsal, data.view()),
            {"Your key file and passphrase work, and your reply proves it.", std::string(send_it)}};
}

} // namespace

TrusteeOutcome trustee_step(const Path& packet_file, const TrusteeKey& key, std::size_t number) {
    const Packet packet = read_packet(packet_file);
    std::error_code unknown;
    TrusteeSeat seat = std::filesystem::exists(key.file, unknown) ? TrusteeSeat::unlock(key, packet.state)
                                                                  : take_seat(packet.state, key, number);
    if (number != 0 && number != seat.number()) {
        throw FileError(ErrorCode::invalid_input, key.file,
                        "is the key of trustee " + std::to_string(seat.number()) + ", not of trustee " +
                            std::to_string(number));
    }
    const Ceremony& ceremony = seat.ceremony;
    if (ceremony.round() == Round::complete) {
        return rehearse(seat, packet);
    }
    if (ceremony.round() == Round::stopped) {
        throw Error(ErrorCode::refused, "the ceremony has stopped and must be started over: " + ceremony.complaint());
    }
    const std::vector<std::size_t> awaited = ceremony.awaited();
    if (std::ranges::count(awaited, seat.number()) == 0) {
        return {std::nullopt,
                {"It is not your turn: the ceremony waits for " +
                 (awaited.empty() ? "the authority" : trustees_named(awaited)) + ". You will get a new packet."}};
    }
    if (ceremony.round() == Round::accepting) {
        return accept(seat, packet);
    }
    if (seat.held.ring.accepted != Digest{}) {
        throw FileError(ErrorCode::refused, packet_file,
                        "is from an earlier round: you have already accepted this ceremony");
    }
    return ceremony.round() == Round::joining ? join(seat) : deal(seat);
}

} // namespace ciphertally
