#include "app/election/ceremony.hpp"

#include "app/model/limits.hpp"
#include "app/text/words.hpp"

namespace ciphertally {
namespace {

std::string subject_of(const TrusteeEntry& message) {
    return "trustee " + std::to_string(message.trustee) + "'s " + std::string(name_of(message.act));
}

} // namespace

void require_sound(const Quorum& quorum) {
    if (quorum.trustees < 2 || quorum.trustees > limits::trustees) {
        throw Error(ErrorCode::invalid_input,
                    "an election has from 2 to " + counted(limits::trustees, "trustee") + ", or else one key holder");
    }
    require(quorum.threshold <= quorum.trustees, ErrorCode::invalid_input,
            "the quorum cannot be larger than the number of trustees");
    if (2 * quorum.threshold <= quorum.trustees) {
        throw Error(
            ErrorCode::invalid_input,
            "a quorum must be more than half of the trustees, here at least " + with_commas(quorum.trustees / 2 + 1) +
                ": otherwise two separate groups could each decrypt a different tally, and the difference would "
                "reveal votes");
    }
}

Quorum parse_quorum(std::string_view text) {
    const auto fraction = parse_fraction(text);
    require(fraction.has_value(), ErrorCode::invalid_input, "give the trustees as quorum/number, such as 3/5");
    const Quorum quorum{fraction->first, fraction->second};
    require_sound(quorum);
    return quorum;
}

Ceremony::Ceremony(const Digest& id, Quorum quorum, JointParametersPointer parameters)
    : id_(id), quorum_(quorum),
      joint_(parameters ? std::make_shared<const JointKey>(std::move(parameters), quorum) : nullptr),
      seats_(quorum.trustees) {}

const Ceremony::Seat& Ceremony::seat(std::size_t trustee) const {
    if (trustee < 1 || trustee > seats_.size()) {
        throw Error(ErrorCode::invalid_input, "there is no trustee " + std::to_string(trustee) +
                                                  "; they are numbered from 1 to " + std::to_string(seats_.size()));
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
            "it is not signed by that trustee");
}

bool Ceremony::apply(const TrusteeEntry& message, Findings& findings) {
    const std::string subject = subject_of(message);
    const auto check = [&](const std::function<void()>& part) {
        return findings.attempt(Check::key_holders, subject, part);
    };
    if (!check([&] {
            (void)seat(message.trustee);
            require(std::ranges::count(awaited(), message.trustee) == 1, ErrorCode::refused,
                    "that trustee has already had its turn in this round");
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
            require(std::ranges::equal(message.data, seal_), ErrorCode::refused, "it accepts a different ceremony");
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
    require(std::ranges::count(seats_, signing, &Seat::signing) == 0, ErrorCode::refused,
            "another trustee has the same key");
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
                "it is not the dealing that this trustee announced on joining");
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
    require(joint_ ? dealer >= 1 && dealer <= seats_.size() : dealer == 0, ErrorCode::refused, "it accuses no dealer");
    complaint_ = "trustee " + std::to_string(message.trustee) + " says that the share from " +
                 (joint_ ? "trustee " + std::to_string(dealer) : "the authority") +
                 " is bad; either of the two may be at fault";
    round_ = Round::stopped;
}

bool Ceremony::apply(const SplitEntry& split, Findings& findings) {
    if (split.shares.size() != seats_.size()) {
        findings.fail(Check::key_holders, "the key is not split into one share for each trustee");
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
        findings.attempt(Check::key_holders, "the election's key", [&] {
            require(key.proof.empty() && key.key == joint_->parameters().public_key(commitments_.front())->encode(),
                    ErrorCode::refused, "it is not the product of the trustees' dealings");
        });
    }
    seal_ = hash;
    round_ = Round::accepting;
}

} // namespace ciphertally
