#include "tests/elections/forgeries.hpp"

#include "app/election/board/entries/lines.hpp"
#include "crypto/schemes/ciphertexts.hpp"
#include "crypto/schemes/key_shapes.hpp"

namespace ciphertally::testing {
namespace {

Deviation paillier(Deviation deviation) {
    deviation.scheme = "paillier";
    return deviation;
}

/// A key of 112 bits in an election that promises 128.
Deviation undersized(const std::string& scheme) {
    Deviation deviation = at<KeyEntry>("key", [scheme](Forger& f, KeyEntry& key) {
        key = f.new_key(*make_scheme(parse_choice(scheme, 112)), f.state.key_request());
    });
    deviation.scheme = scheme;
    deviation.security = 128;
    return deviation;
}

/// One more ballot, ahead of voter 0's second.
Deviation with_ballot(const std::function<Bytes(Forger&)>& make) {
    return at<BallotEntry>("ballot", [make](Forger& f, BallotEntry&) { f.append(BallotEntry{make(f)}); }, 3);
}

/// Voter 3 alters an honest ballot's ciphertexts and proof, and signs that.
Deviation with_altered_ballot(const std::function<void(Forger&, Bytes&)>& alter) {
    return with_ballot([alter](Forger& f) {
        Bytes proved = Writer().raw(Ballot(f.honest_ballot(f.header_of(3), f.key_of(3))).proved()).bytes();
        alter(f, proved);
        return Ballot::unsigned_from(f.header_of(3), proved).signed_by(f.key_of(3));
    });
}

/// Multiplies the form at the start of the bytes by the one of order 2, which takes it out of the squares.
void twist(const PublicKey& key, std::span<std::uint8_t> bytes) {
    const Group& group = *key.groups()[0];
    const Integer q_cubed = integer_power(key.capacity(), 3);
    std::ranges::copy(group.encode(group.multiply(group.decode(bytes.first(group.encoded_size())), {q_cubed, q_cubed})),
                      bytes.begin());
}

Ciphertext fresh(const PublicKey& key, const Integer& message) {
    return key.encryptor({}, no_progress())->encrypt_fresh({&message, 1}, system_random()).front();
}

/// Swaps two options' names once the election is over, and chains the record afresh.
void swap_names(Forger& f, ResultEntry& /*result*/) {
    const std::vector<std::string> honest = std::exchange(f.lines, {});
    f.state = {};
    for (const std::string& line : honest) {
        Entry entry = parse_line(line, f.state.version()).entry;
        if (auto* election = std::get_if<ElectionEntry>(&entry)) {
            std::swap(election->definition.contests[0].options[0], election->definition.contests[0].options[1]);
        }
        f.append(entry);
    }
}

/// The last trustee to join has seen the others' dealings, and announces one that leaves the key its own.
void cancel_the_others(Forger& f, TrusteeEntry& join) {
    const JointKey& joint = *f.state.ceremony->joint();
    const Group& group = *joint.parameters().group();
    const auto key_of = [&](std::size_t i) { return joint.read_commitments(f.dealings[i].published)[0]; };
    const Element rogue = group.multiply(key_of(2), group.invert(group.multiply(key_of(0), key_of(1))));
    std::ranges::copy(group.encode(rogue), f.dealings[2].published.begin());
    join = f.join_of(3);
}

std::vector<Forgery> of_the_record() {
    return {
        {"a space in a line", Check::entries, respelled("close", [](std::string& line) { line.insert(1, " "); })},
        {"a field given twice", Check::entries,
         respelled("result", [](std::string& line) { line.insert(1, R"("totals":[15,0,0,0,0],)"); })},
        {"a last line cut short", Check::entries, respelled("result", [](std::string& line) { line.resize(90); })},
        {"a ballot's line damaged", Check::entries, respelled("ballot", [](std::string& line) { line[200] = '?'; })},
        {"a ballot's field given twice", Check::entries,
         respelled("ballot", [](std::string& line) { line.insert(line.find(R"("data":)"), R"("data":"",)"); })},
        {"a line past the limit", Check::entries,
         respelled("ballot", [](std::string& line) { line.append(33U << 20, ' '); })},
        {"a broken link", Check::chain,
         respelled("ballot", [](std::string& line) { line[30] = line[30] == '0' ? '1' : '0'; })},
        {"a ballot after the close", Check::order,
         at<TallyEntry>("tally",
                        [](Forger& f, auto&) { f.append(BallotEntry{f.honest_ballot(f.header_of(3), f.key_of(3))}); })},
        {"a voter added after the key", Check::order,
         at<OpenEntry>("open", [](Forger& f, auto&) { f.append(VotersEntry{{{}}}); })},
        {"a second result", Check::order,
         at<ResultEntry>("result",
                         [](Forger& f, auto& result) {
                             f.append(result);
                             ++result.totals.votes[0];
                         })},
        {"impossible bounds", Check::election,
         at<ElectionEntry>("election", [](Forger&, auto& e) { e.definition.contests[0].min = 2; })},
        {"two options of one name", Check::election,
         at<ElectionEntry>("election", [](Forger&, auto& e) { e.definition.contests[0].options[1] = "Ada"; })},
        {"a weak security level", Check::election,
         at<ElectionEntry>("election", [](Forger&, auto& e) { e.security = 80; })},
        {"voting opened on another definition", Check::election,
         at<OpenEntry>("open", [](Forger&, auto& open) { open.election = {}; })},
        {"an altered weight", Check::roll,
         at<VotersEntry>(
             "voters", [](Forger&, auto& roll) { ++std::ranges::find(roll.voters, 2, &ListedVoter::weight)->weight; })},
        {"a credential listed twice", Check::roll,
         at<VotersEntry>(
             "voters",
             [](Forger&, auto& roll) { roll.voters.insert(roll.voters.begin(), ListedVoter(roll.voters[0])); })},
    };
}

std::vector<Forgery> of_the_key() {
    const auto with_another_seed = [](Forger& f, KeyEntry& key) {
        key = f.new_key(f.state.plan->scheme(), {f.state.key_request().message_bits, {1}});
    };
    return {
        {"parameters that their maker chose", Check::parameters, at<KeyEntry>("key", with_another_seed)},
        {"a modulus from another election", Check::parameters, paillier(at<KeyEntry>("key", with_another_seed))},
        {"an undersized modulus", Check::parameters, undersized("paillier")},
        {"an undersized discriminant", Check::parameters, undersized("cl-hsm")},
        {"a key outside the group", Check::parameters,
         at<KeyEntry>("key",
                      [](Forger& f, auto& entry) {
                          const PublicKeyPointer key =
                              f.state.plan->scheme().load_public_key(f.state.key_request(), entry.key);
                          twist(*key, std::span(entry.key).last(key->groups()[0]->encoded_size()));
                      })},
        {"names swapped afterwards", Check::parameters, at<ResultEntry>("result", swap_names)},
        {"trustees' parameters that their maker chose", Check::parameters,
         trustees(at<CeremonyEntry>("ceremony",
                                    [](Forger& f, auto& ceremony) {
                                        ceremony.parameters =
                                            f.state.plan->scheme()
                                                .derive_joint_parameters({f.state.key_request().message_bits, {1}},
                                                                         no_progress())
                                                ->encode();
                                    }))},
        {"a quorum of half", Check::key_holders,
         trustees(at<CeremonyEntry>("ceremony", [](Forger&, auto& ceremony) { ceremony.quorum = {2, 4}; }))},
        {"an acceptance that its trustee did not sign", Check::key_holders,
         paillier(trustees(at<TrusteeEntry>("acceptance", [](Forger&, auto& entry) { entry.signature = {}; })))},
        {"an acceptance of another ceremony", Check::key_holders,
         paillier(trustees(at<TrusteeEntry>(
             "acceptance", [](Forger& f, auto& entry) { entry = f.signed_entry(entry.act, 1, Digest{}); })))},
        {"the keeper's key in place of the trustees'", Check::key_holders,
         trustees(at<KeyEntry>("key",
                               [](Forger& f, auto& key) {
                                   key.key = f.new_key(f.state.plan->scheme(), f.state.key_request()).key;
                               }),
                  "open")},
        {"a key whose secret nobody proved", Check::key_proofs,
         at<KeyEntry>("key", [](Forger&, auto& key) { key.proof.back() ^= 1U; })},
        {"a key that cancels the others", Check::key_proofs,
         trustees(at<TrusteeEntry>("join", cancel_the_others, 2), "open")},
        {"a dealing chosen after seeing the others", Check::key_proofs,
         trustees(at<TrusteeEntry>(
                      "dealing",
                      [](Forger& f, auto& entry) {
                          f.dealings[2] =
                              f.state.ceremony->joint()->deal(f.state.ceremony->context("dealing", 3), system_random());
                          entry = f.dealing_of(3);
                      },
                      2),
                  "open")},
    };
}

std::vector<Forgery> of_a_ballot() {
    const auto with_header = [](const std::function<void(BallotHeader&)>& change) {
        return with_ballot([change](Forger& f) {
            BallotHeader header = f.header_of(3);
            change(header);
            return f.honest_ballot(header, f.key_of(3));
        });
    };
    const auto copied = [](Forger& f, Bytes& proved) { std::ranges::copy(f.ballots[1].proved(), proved.begin()); };
    const auto rerandomised = [copied](Forger& f, Bytes& proved) {
        copied(f, proved);
        const PublicKey& key = *f.state.key;
        const Ciphertext original = decode_ciphertext(key, ByteView(proved).first(ciphertext_size(key)));
        std::ranges::copy(encode_ciphertext(key, add(key, original, fresh(key, 0))), proved.begin());
    };
    const auto overvote = [](Forger& f) { return f.ballot(f.header_of(3), {1, 0, 0, 1, 1, 0}, f.key_of(3)); };
    return {
        {"a ballot with a byte too many", Check::ballot_format,
         with_altered_ballot([](Forger&, Bytes& proved) { proved.push_back(0); })},
        {"a ballot of an unknown version", Check::ballot_format,
         at<BallotEntry>("ballot", [](Forger&, auto& ballot) { ballot.data[3] = 3; })},
        {"a ballot for another fingerprint", Check::ballot_election,
         with_header([](BallotHeader& header) { header.fingerprint[0] ^= 1U; })},
        {"a ballot stuffed by someone unlisted", Check::eligibility, with_ballot([](Forger& f) {
             const SigningKey stranger(Digest{7});
             return f.honest_ballot({f.state.fingerprint, stranger.verifying_key(), 0, 1, f.state.version()}, stranger);
         })},
        {"a ballot of the wrong style", Check::eligibility,
         with_header([](BallotHeader& header) { header.style = 1; })},
        {"a replayed older ballot", Check::one_vote,
         at<BallotEntry>(
             "ballot",
             [](Forger& f, auto& ballot) {
                 f.append(ballot);
                 ballot.data = f.ballots[0].bytes();
             },
             3)},
        {"a ballot that uses up the sequence numbers", Check::one_vote,
         paillier(with_header([](BallotHeader& header) { header.sequence = INT64_MAX; }))},
        {"a second ballot without re-voting", Check::one_vote,
         at<ElectionEntry>("election", [](Forger&, auto& e) { e.definition.revote = false; })},
        {"a ballot stuffed in an absent voter's name", Check::signatures,
         with_ballot([](Forger& f) { return f.honest_ballot(f.header_of(3), f.key_of(0)); })},
        {"a ciphertext outside the group", Check::ballot_elements,
         with_altered_ballot([](Forger& f, Bytes& proved) { twist(*f.state.key, proved); })},
        {"a ciphertext that is not a unit", Check::ballot_elements,
         paillier(with_altered_ballot([](Forger& f, Bytes& proved) {
             std::ranges::copy(
                 Writer().fixed(dynamic_cast<const RootKey&>(*f.state.key).n(), ciphertext_size(*f.state.key)).view(),
                 proved.begin());
         }))},
        {"a second encoding of a point", Check::ballot_elements,
         paillier(with_altered_ballot(
             [](Forger& f, Bytes& proved) { proved[ciphertext_size(*f.state.key) + 31] |= 0x80U; }))},
        {"a second encoding of a scalar", Check::ballot_elements,
         paillier(with_altered_ballot([](Forger&, Bytes& proved) {
             std::ranges::copy(
                 Writer().fixed(integer_from_bytes(ByteView(proved).last(32)) + Point::order(), 32).view(),
                 proved.end() - 32);
         }))},
        {"a failure deep in a worker's batch", Check::ballot_elements, paillier(with_ballot([](Forger& f) {
             for (std::uint64_t turn = 1; turn <= 16; ++turn) {
                 const Ballot honest(f.honest_ballot(f.header_of(3, turn), f.key_of(3)));
                 f.append(BallotEntry{
                     turn == 13
                         ? Ballot::unsigned_from(honest.header(), Bytes(honest.proved().size())).signed_by(f.key_of(3))
                         : honest.bytes()});
             }
             return f.honest_ballot(f.header_of(3, 17), f.key_of(3));
         }))},
        {"a copied ballot", Check::ballot_proofs, with_altered_ballot(copied)},
        {"a re-randomised ballot", Check::ballot_proofs, with_altered_ballot(rerandomised)},
        {"a re-randomised Paillier ballot", Check::ballot_proofs, paillier(with_altered_ballot(rerandomised))},
        {"an overvote", Check::ballot_proofs, with_ballot(overvote)},
    };
}

std::vector<Forgery> of_the_count() {
    const auto tally_of =
        [](const std::function<void(Forger&, std::vector<std::pair<Ballot, std::uint64_t>>&)>& change) {
            return at<TallyEntry>("tally", [change](Forger& f, TallyEntry& tally) {
                auto terms = f.counted();
                change(f, terms);
                tally.data = f.sum_of(terms);
            });
        };
    return {
        {"a false turnout", Check::turnout,
         paillier(at<CloseEntry>("close", [](Forger&, auto& close) { ++close.by_style[0].voters; }))},
        {"a tally that leaves a ballot out", Check::tally, tally_of([](Forger&, auto& terms) { terms.pop_back(); })},
        {"a tally with an altered weight", Check::tally,
         paillier(tally_of([](Forger&, auto& terms) { ++terms[0].second; }))},
        {"a tally that counts a replaced ballot", Check::tally,
         paillier(tally_of([](Forger& f, auto& terms) { terms.emplace_back(f.ballots[0], 1); }))},
        {"an unrelated tally", Check::tally,
         at<TallyEntry>(
             "tally",
             [](Forger& f, auto& tally) { tally.data = encode_ciphertext(*f.state.key, fresh(*f.state.key, 7)); })},
        {"a false decrypted total", Check::decryption,
         paillier(at<DecryptionEntry>("decryption", [](Forger&, auto& entry) { entry.data[5] ^= 1U; }))},
        {"a decryption outside the group", Check::decryption,
         at<DecryptionEntry>("decryption", [](Forger& f, auto& entry) { twist(*f.state.key, entry.data); })},
        {"a false share", Check::decryption,
         trustees(at<TrusteeEntry>("share", [](Forger& f, auto& share) { share = f.share_of(3, 1); }))},
        {"a false published total", Check::result,
         at<ResultEntry>("result", [](Forger&, auto& result) { ++result.totals.votes[2]; })},
        {"two options' totals swapped", Check::result,
         paillier(at<ResultEntry>(
             "result", [](Forger&, auto& result) { std::swap(result.totals.votes[3], result.totals.votes[4]); }))},
    };
}

} // namespace

std::vector<Forgery> forgeries() {
    std::vector<Forgery> all;
    for (const auto& part : {of_the_record, of_the_key, of_a_ballot, of_the_count}) {
        std::ranges::move(part(), std::back_inserter(all));
    }
    return all;
}

} // namespace ciphertally::testing
