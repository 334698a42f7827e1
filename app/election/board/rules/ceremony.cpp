#include "app/election/board/rules/ceremony.hpp"

#include "app/model/limits.hpp"
#include "app/text/numbers.hpp"
#include "app/text/reasons/board.hpp"

namespace ciphertally {

Message Complaint::message() const {
    return reason::complaint(accuser, dealer == 0 ? reason::the_authority() : reason::trustee(dealer));
}

Message subject_of(const TrusteeEntry& message) {
    return reason::trustees_act(message.trustee, name_of(message.act));
}

void require_sound(const Quorum& quorum) {
    if (quorum.trustees < 2 || quorum.trustees > limits::trustees) {
        reject(reason::trustees_out_of_range(limits::trustees));
    }
    require(quorum.threshold <= quorum.trustees, ErrorCode::invalid_input, reason::quorum_too_large);
    if (2 * quorum.threshold <= quorum.trustees) {
        reject(reason::quorum_not_majority(quorum.trustees / 2 + 1));
    }
}

void require_sound(const Quorum& quorum, const std::vector<std::string>& names) {
    require_sound(quorum);
    if (!names.empty() && names.size() != quorum.trustees) {
        reject(reason::trustees_misnamed(quorum.trustees, names.size()));
    }
    validate_names(names, "trustee");
}

Quorum parse_quorum(std::string_view text) {
    const auto fraction = parse_fraction(text);
    require(fraction.has_value(), ErrorCode::invalid_input, reason::quorum_misspelled);
    const Quorum quorum{fraction->first, fraction->second};
    require_sound(quorum);
    return quorum;
}

Ceremony::Ceremony(const Digest& id, const CeremonyEntry& entry, JointParametersPointer parameters)
    : id_(id), quorum_(entry.quorum), names_(entry.names),
      joint_(parameters ? std::make_shared<const JointKey>(std::move(parameters), quorum_) : nullptr),
      seats_(quorum_.trustees) {}

Message trustees_called(const std::vector<std::string>& names, const std::vector<std::size_t>& trustees) {
    if (names.empty()) {
        return reason::numbered_trustees(trustees);
    }
    Messages each;
    each.reserve(trustees.size());
    for (const std::size_t trustee : trustees) {
        each.push_back(reason::named_trustee(names.at(trustee - 1), trustee));
    }
    return reason::verbatim(each);
}

const Ceremony::Seat& Ceremony::seat(std::size_t trustee) const {
    if (trustee < 1 || trustee > seats_.size()) {
        reject(reason::no_such_trustee(trustee, seats_.size()));
    }
    return seats_[trustee - 1];
}

std::vector<std::size_t> Ceremony::awaited() const {
    std::vector<std::size_t> trustees;
    for (std::size_t j = 1; j <= seats_.size(); ++j) {
        if ((round_ == Round::joining && !seat(j).signing) ||
            (round_ == Round::dealing && joint_ && seat(j).commitments.empty()) ||
            (round_ == Round::accepting && !seat(j).accepted)) {
            trustees.push_back(j);
        }
    }
    return trustees;
}

bool Ceremony::expects(const Entry& entry) const {
    const auto* message = std::get_if<TrusteeEntry>(&entry);
    const auto is = [&](TrusteeAct act) { return message != nullptr && message->act == act; };
    switch (round_) {
    case Round::joining:
        return is(TrusteeAct::join);
    case Round::dealing:
        return joint_ ? is(TrusteeAct::dealing) : std::holds_alternative<SplitEntry>(entry);
    case Round::keying:
        return std::holds_alternative<KeyEntry>(entry);
    case Round::accepting:
        return is(TrusteeAct::acceptance) || is(TrusteeAct::complaint);
    default:
        return false;
    }
}

Transcript Ceremony::context(std::string_view purpose, std::size_t trustee) const {
    return Transcript(purpose).absorb("ceremony", id_).absorb_integer("trustee", trustee);
}

Digest Ceremony::digest(std::string_view purpose, std::size_t trustee, ByteView bytes) const {
    return context(purpose, trustee).absorb("data", bytes).draw_digest("digest");
}

Digest Ceremony::digest_to_sign(const TrusteeEntry& message) const {
    return digest("signed " + std::string(name_of(message.act)), message.trustee, message.data);
}

void Ceremony::require_signed(const TrusteeEntry& message) const {
    const std::optional<VerifyingKey>& key = seat(message.trustee).signing;
    require(key && signature_holds(*key, digest_to_sign(message), message.signature), ErrorCode::refused,
            reason::not_signed_by_trustee);
}

bool Ceremony::apply(const TrusteeEntry& message, Findings& findings) {
    const Message subject = subject_of(message);
    const auto check = [&](const std::function<void()>& part) {
        return findings.attempt(Check::key_holders, subject, part);
    };
    if (!check([&] {
            (void)seat(message.trustee);
            require(std::ranges::count(awaited(), message.trustee) == 1, ErrorCode::refused, reason::second_turn);
            if (message.act == TrusteeAct::join) {
                join(message);
            }
        })) {
        return false;
    }
    check([&] { require_signed(message); });
    if (message.act == TrusteeAct::complaint) {
        return check([&] { complain(message); });
    }
    if (message.act == TrusteeAct::dealing && !deal(message, findings)) {
        return false;
    }
    if (message.act == TrusteeAct::acceptance) {
        check([&] {
            require(std::ranges::equal(message.data, seal_), ErrorCode::refused, reason::other_ceremony_accepted);
        });
        seats_[message.trustee - 1].accepted = true;
    }
    if (awaited().empty()) {
        round_ = static_cast<Round>(static_cast<int>(round_) + 1);
    }
    return true;
}

void Ceremony::join(const TrusteeEntry& message) {
    Reader reader(message.data);
    const VerifyingKey signing = reader.array<32>();
    require(std::ranges::count(seats_, signing, &Seat::signing) == 0, ErrorCode::refused, reason::shared_trustee_key);
    Seat& seat = seats_[message.trustee - 1];
    seat.signing = signing;
    seat.sealing = reader.array<32>();
    if (joint_) {
        seat.dealing_hash = reader.array<32>();
    }
    reader.finish();
}

bool Ceremony::deal(const TrusteeEntry& message, Findings& findings) {
    Seat& seat = seats_[message.trustee - 1];
    ByteView published;
    if (!findings.attempt(Check::key_proofs, subject_of(message), [&] {
            Reader reader(message.data);
            published = reader.sized();
            seat.envelopes.resize(seats_.size());
            std::ranges::generate(seat.envelopes, [&] { return reader.array<32>(); });
            reader.finish();
            seat.commitments = joint_->read_commitments(published);
        })) {
        return false;
    }
    findings.attempt(Check::key_proofs, subject_of(message), [&] {
        require(digest("dealing hash", message.trustee, published) == seat.dealing_hash, ErrorCode::refused,
                reason::unannounced_dealing);
        joint_->verify_dealing(published, context("dealing", message.trustee));
    });
    if (awaited().empty()) {
        std::vector<JointKey::Commitments> dealers(seats_.size());
        std::ranges::transform(seats_, dealers.begin(), &Seat::commitments);
        commitments_ = joint_->combine(dealers);
    }
    return true;
}

void Ceremony::complain(const TrusteeEntry& message) {
    Reader reader(message.data);
    const std::size_t dealer = reader.u8();
    reader.finish();
    require(joint_ ? dealer >= 1 && dealer <= seats_.size() : dealer == 0, ErrorCode::refused, reason::nobody_accused);
    complaint_ = {message.trustee, dealer};
    round_ = Round::stopped;
}

bool Ceremony::apply(const SplitEntry& split, Findings& findings) {
    if (split.shares.size() != seats_.size()) {
        findings.fail(Check::key_holders, reason::split_miscounted());
        return false;
    }
    for (std::size_t i = 0; i < seats_.size(); ++i) {
        seats_[i].share_hash = split.shares[i];
    }
    round_ = Round::keying;
    return true;
}

void Ceremony::apply(const KeyEntry& key, const Digest& hash, Findings& findings) {
    if (joint_) {
        findings.attempt(Check::key_holders, reason::the_key(), [&] {
            require(key.proof.empty() && key.key == joint_->parameters().public_key(commitments_.front())->encode(),
                    ErrorCode::refused, reason::key_not_the_trustees);
        });
    }
    seal_ = hash;
    round_ = Round::accepting;
}

} // namespace ciphertally
