#include "tests/elections/forger.hpp"

#include "app/election/board/ballots/tally.hpp"
#include "app/election/board/entries/lines.hpp"
#include "crypto/proofs/decryption_proof.hpp"

namespace ciphertally::testing {
namespace {

constexpr Quorum quorum{2, 3};
constexpr std::size_t on_the_roll = 4;
constexpr std::array<std::uint64_t, 7> weights = {1, 2, 4, 8, 16, 16, 4};
constexpr std::array<std::uint32_t, 7> styles = {0, 0, 1, 0, 0, 0, 0};

SigningKey box_key() {
    return SigningKey(Digest{0xb0});
}

SigningKey trustee_key(std::size_t trustee) {
    return SigningKey(Digest{static_cast<std::uint8_t>(trustee)});
}

} // namespace

Forger::Forger(Deviation deviation) : deviation_(std::move(deviation)) {
    (void)(set_up() && make_changes() && put(state.opening(present_moment())) && vote() && count());
}

void Forger::append(const Entry& entry, FormatVersion spelling) {
    const Digest prev = lines.empty() ? Digest{} : sha256(bytes_of(lines.back()));
    std::string& line = lines.emplace_back(to_line(entry, prev, spelling));
    if (std::exchange(respelling_, false)) {
        deviation_.respell(line);
    }
    if (const auto* voters = std::get_if<VotersEntry>(&entry)) {
        for (const ListedVoter& voter : voters->voters) {
            listed_[voter.credential] = voter;
        }
    }
    if (const auto* amendment = std::get_if<AmendmentEntry>(&entry)) {
        listed_.emplace(amendment->voter.credential, amendment->voter);
    }
    if (const auto* cast = std::get_if<BallotEntry>(&entry);
        cast != nullptr && state.phase == Phase::open &&
        cast->data[3] == static_cast<std::uint8_t>(deviation_.version)) {
        ballots.emplace_back(cast->data);
    }
    Findings ignored(Findings::Mode::note);
    following_ = following_ && state.apply(entry, prev, sha256(bytes_of(line)), ignored);
}

bool Forger::put(Entry entry) {
    const std::string type(type_of(entry));
    if (type == deviation_.type && seen_++ == deviation_.skip) {
        if (deviation_.edit) {
            deviation_.edit(*this, entry);
        }
        respelling_ = deviation_.respell != nullptr;
    }
    if (!std::exchange(dropped_, false)) {
        append(entry);
    }
    return following_ && type != deviation_.last_type;
}

bool Forger::set_up() {
    const Definition definition{"Forged",
                                true,
                                {{"Chair", {"Ada", "Bo", "Chen"}, 1, 1}, {"Motion", {"yes", "no"}}},
                                {{"members", {0, 1}}, {"guests", {1}}}};
    const Reserve reserve = deviation_.with_changes ? Reserve{3, 20} : Reserve();
    if (!put(ElectionEntry{{},
                           deviation_.scheme,
                           deviation_.security,
                           definition,
                           {{3, 11}, {1, 4}},
                           deviation_.version,
                           reserve,
                           box_key().verifying_key()})) {
        return false;
    }
    std::generate_n(std::back_inserter(codes_), weights.size(), [] { return VoterCode(system_random()); });
    VotersEntry roll;
    for (std::size_t voter = 0; voter < on_the_roll; ++voter) {
        roll.voters.push_back(listing_of(voter));
    }
    std::ranges::sort(roll.voters, {}, &ListedVoter::credential);
    return put(roll) &&
           (deviation_.with_trustees ? hold_ceremony() : put(new_key(state.plan->scheme(), state.key_request())));
}

KeyEntry Forger::new_key(const Scheme& scheme, const KeyRequest& request) {
    secret_ = scheme.generate_key(request, system_random(), no_progress());
    return {secret_->public_key()->encode(), prove_key(*secret_, state.key_context(), system_random())};
}

TrusteeEntry Forger::signed_entry(TrusteeAct act, std::size_t trustee, ByteView data) const {
    TrusteeEntry entry{act, trustee, {data.begin(), data.end()}};
    entry.signature = trustee_key(trustee).sign(state.ceremony->digest_to_sign(entry));
    return entry;
}

TrusteeEntry Forger::join_of(std::size_t trustee) const {
    Writer data;
    data.raw(trustee_key(trustee).verifying_key()).raw(SealingKey{9});
    if (!dealings.empty()) {
        data.raw(state.ceremony->digest("dealing hash", trustee, dealings[trustee - 1].published));
    }
    return signed_entry(TrusteeAct::join, trustee, data.view());
}

TrusteeEntry Forger::dealing_of(std::size_t trustee) const {
    return signed_entry(TrusteeAct::dealing, trustee,
                        Writer().sized(dealings[trustee - 1].published).raw(Bytes(32 * quorum.trustees)).view());
}

TrusteeEntry Forger::share_of(std::size_t trustee, const Integer& error) const {
    Integer x = error;
    for (const JointKey::Dealing& dealing : dealings) {
        x += dealing.shares[trustee - 1];
    }
    Writer data;
    state.ceremony->joint()->decrypt_partly(data, state.ceremony->commitments(), trustee, x, state.tally[0],
                                            state.decryption_context(trustee, 0), system_random());
    return signed_entry(TrusteeAct::share, trustee, data.view());
}

bool Forger::hold_ceremony() {
    const auto parameters = state.plan->scheme().derive_joint_parameters(state.key_request(), no_progress());
    const auto round = [&](const std::function<TrusteeEntry(std::size_t)>& entry) {
        return put(entry(1)) && put(entry(2)) && put(entry(3));
    };
    const auto names =
        deviation_.with_changes ? std::vector<std::string>{"Ines", "Jo", "Kim"} : std::vector<std::string>();
    if (!put(CeremonyEntry{{}, quorum, parameters ? parameters->encode() : Bytes(), names})) {
        return false;
    }
    while (parameters && dealings.size() < quorum.trustees) {
        dealings.push_back(
            state.ceremony->joint()->deal(state.ceremony->context("dealing", dealings.size() + 1), system_random()));
    }
    return round([&](std::size_t j) { return join_of(j); }) &&
           (parameters ? round([&](std::size_t j) { return dealing_of(j); }) &&
                             put(KeyEntry{parameters->public_key(state.ceremony->commitments()[0])->encode(), {}})
                       : put(SplitEntry{std::vector<Digest>(quorum.trustees)}) &&
                             put(new_key(state.plan->scheme(), state.key_request()))) &&
           round([&](std::size_t j) { return signed_entry(TrusteeAct::acceptance, j, state.ceremony->seal()); });
}

bool Forger::make_changes() {
    RevisionEntry revision{state.plan->definition()};
    revision.definition.title = "Forged again";
    revision.definition.contests[1].motion = Motion{0, 1, {2, 3}, true};
    revision.definition.quorum = TurnoutQuorum{{1, 2}};
    return !deviation_.with_changes || (put(revision) && put(AmendmentEntry{listing_of(4)}));
}

Receipt Forger::signed_by_box(Receipt receipt) {
    receipt.signature = box_key().sign(receipt.digest());
    return receipt;
}

Receipt Forger::receipt_for(std::size_t entry) const {
    const std::string& line = lines.at(entry - 1);
    return signed_by_box({state.fingerprint, entry, sha256(bytes_of(line)),
                          ballot_on(line, deviation_.version).value().tracking_code()});
}

ListedVoter Forger::listing_of(std::size_t voter) const {
    return {key_of(voter).verifying_key(), weights.at(voter), styles.at(voter)};
}

SigningKey Forger::key_of(std::size_t voter) const {
    return state.key_of(codes_.at(voter));
}

BallotHeader Forger::header_of(std::size_t voter, std::uint64_t sequence) const {
    return {state.fingerprint, key_of(voter).verifying_key(), styles.at(voter), sequence, deviation_.version};
}

Bytes Forger::ballot(const BallotHeader& header, std::vector<Integer> bits, const SigningKey& signer) const {
    BallotOpening opening{&state.plan->layout().relation_of(header.style), header.proof_context(), std::move(bits)};
    const auto encryptor = state.key->encryptor(proving_workload(*state.key, 1, 1), no_progress());
    encrypt_ballots(*state.key, *encryptor, {&opening, 1}, system_random());
    return Ballot::unsigned_from(header, prove_ballots(*state.key, *encryptor, {&opening, 1}, system_random())[0])
        .signed_by(signer);
}

Bytes Forger::honest_ballot(const BallotHeader& header, const SigningKey& signer) const {
    Marks marks = {{}, {1, 0}};
    if (header.style == 0) {
        marks[0] = {0, 0, 0};
        marks[0][ballots.size() % 3] = 1;
    }
    return ballot(header, state.plan->layout().bits_for(header.style, marks), signer);
}

bool Forger::vote() {
    const auto cast = [&](std::size_t voter, std::uint64_t sequence) {
        return put(BallotEntry{honest_ballot(header_of(voter, sequence), key_of(voter))});
    };
    return cast(0, 1) && cast(1, 1) && cast(2, 1) && cast(0, 2) &&
           (!deviation_.with_changes || (put(AmendmentEntry{listing_of(5), listing_of(4).credential}) && cast(5, 1)));
}

std::vector<std::pair<Ballot, std::uint64_t>> Forger::counted() const {
    std::vector<std::pair<Ballot, std::uint64_t>> last;
    for (const auto& [credential, voter] : listed_) {
        const auto found = std::find_if(ballots.rbegin(), ballots.rend(), [&key = credential](const Ballot& one) {
            return one.header().credential == key;
        });
        if (found != ballots.rend()) {
            last.emplace_back(*found, voter.weight);
        }
    }
    return last;
}

Bytes Forger::sum_of(const std::vector<std::pair<Ballot, std::uint64_t>>& weighted) const {
    Tally sum(state);
    for (const auto& [one, weight] : weighted) {
        try {
            Tally term(state);
            term.queue(one, weight, no_progress());
            term.flush(no_progress());
            sum.add(term.encode());
        } catch (const Error&) {
            continue; // Nobody could count a ballot that cannot be decoded.
        }
    }
    return sum.encode();
}

bool Forger::count() {
    CloseEntry close{ballots.size(), std::vector<Electorate>(2), present_moment()};
    for (const auto& [one, weight] : counted()) {
        close.by_style.at(one.header().style) += {1, weight};
    }
    return put(close) && put(TallyEntry{sum_of(counted())}) &&
           (secret_ ? put(DecryptionEntry{decrypt_tally(state, secret_->encode())})
                    : put(share_of(3)) && put(share_of(1))) &&
           put(ResultEntry{state.totals.value_or(Totals{{15, 0, 0, 0, 0}, {}})});
}

std::string joined(const std::vector<std::string>& lines) {
    std::string text;
    for (const std::string& line : lines) {
        text += line + "\n";
    }
    return text;
}

} // namespace ciphertally::testing
