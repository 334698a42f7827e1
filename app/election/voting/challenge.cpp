#include "app/election/voting/challenge.hpp"

#include "app/election/board/ballots/ballot_rules.hpp"
#include "app/election/board/election_file.hpp"
#include "app/election/voting/look_up.hpp"
#include "app/text/reasons/voting.hpp"
#include "crypto/schemes/ciphertexts.hpp"

namespace ciphertally {
namespace {

constexpr std::string_view challenge_magic = "CTCHALLENGE";
constexpr std::uint8_t challenge_version = 1;

OpenedChallenge open_challenge(const ElectionState& state, const Path& challenge_file) {
    state.require_phase(Phase::open, Phase::finished, reason::to_check_a_challenge);
    const SecretBytes bytes = read_file(challenge_file, 2 * most_ballot_bytes);
    return naming_file(challenge_file, [&] {
        require(text_of(bytes).starts_with(challenge_magic), ErrorCode::invalid_input, reason::not_a_challenge);
        Reader reader(ByteView(bytes).subspan(challenge_magic.size()));
        require(reader.u8() == challenge_version, ErrorCode::invalid_input, reason::newer_file);
        const Ballot ballot(Writer().raw(reader.sized()).bytes());
        const std::uint32_t style = ballot.header().style;
        if (const auto fault = admission_fault(state, ballot, VoterRow{1, 1, style})) {
            refuse(fault->reason);
        }
        const BallotRelation& relation = state.plan->layout().relation_of(style);
        std::vector<Integer> bits(relation.bits);
        std::ranges::generate(bits, [&] { return reader.below(2); });
        require(relation.holds_for(bits), ErrorCode::refused, reason::challenge_breaks_rules);
        std::vector<Integer> messages;
        std::vector<Randomness> randomness;
        for (const LinearForm& plaintext : relation.plaintexts) {
            messages.push_back(plaintext.at(bits));
            Randomness& values = randomness.emplace_back();
            for (const RandomnessKind& kind : state.key->randomness()) {
                values.push_back(reader.integer(bit_length(kind.bound)));
            }
        }
        reader.finish();

        Reader sent(ballot.proved());
        for (const Ciphertext& expected :
             state.key->encryptor({messages.size()}, no_progress())->encrypt_many(messages, randomness)) {
            require(std::ranges::equal(encode_ciphertext(*state.key, expected), sent.raw(ciphertext_size(*state.key))),
                    ErrorCode::refused, reason::challenge_is_false);
        }
        return OpenedChallenge{state, ballot.tracking_code(), ballot.header().credential, style,
                               state.plan->layout().marks_in(style, bits)};
    });
}

} // namespace

SecretBytes challenge_of(const PreparedBallot& prepared) {
    Writer writer;
    writer.raw(bytes_of(challenge_magic)).u8(challenge_version).sized(prepared.ballot.bytes());
    for (const Integer& bit : prepared.opening.a) {
        writer.fixed(bit, 1);
    }
    for (const Randomness& randomness : prepared.opening.r) {
        for (const Integer& value : randomness) {
            writer.integer(value);
        }
    }
    return writer.secret();
}

OpenedChallenge check_challenge(const Path& election_or_record, const Path& challenge_file, const Expectation& expected,
                                Progress& progress) {
    const ElectionState state = read_state(BoardLines(election_or_record, progress));
    naming_file(election_or_record, [&] { state.require_fingerprint(expected.fingerprint); });
    OpenedChallenge opened = open_challenge(state, challenge_file);
    require_own(state, opened.credential, expected.voter);
    require(look_up(election_or_record, opened.code, std::nullopt, progress).position == 0, ErrorCode::refused,
            reason::challenged_ballot_cast);
    return opened;
}

} // namespace ciphertally
