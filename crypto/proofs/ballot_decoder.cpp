#include "crypto/proofs/ballot_proof.hpp"
#include "crypto/proofs/challenges.hpp"
#include "crypto/schemes/ciphertexts.hpp"

namespace ciphertally {
namespace {

/// A ballot with everything read but its ciphertexts, which are left for one batch with those of other ballots.
struct Outline {
    ProvedBallot ballot;
    std::vector<ByteView> ciphertexts; ///< c, then each round's T.
};

void read_responses(Reader& reader, const PublicKey& key, const BallotRelation& relation, ProvedBallot::Round& round) {
    round.z.resize(relation.bits);
    for (Integer& z_i : round.z) {
        z_i = reader.fixed(bit_response_bytes);
    }
    round.u.resize(relation.plaintexts.size());
    for (Randomness& u_j : round.u) {
        for (const RandomnessKind& kind : key.randomness()) {
            u_j.push_back(read_response(reader, kind));
        }
    }
    round.zeta = reader.below(Point::order());
}

Outline read_outline(const PublicKey& key, const ReceivedBallot& received) {
    Outline outline;
    ProvedBallot& ballot = outline.ballot;
    ballot.relation = received.relation;
    ballot.rounds.resize(key.rounds());
    Transcript transcript = received.context;
    Reader reader(received.bytes);
    const auto read_since = [&](ByteView start) { return start.first(start.size() - reader.rest().size()); };
    const auto set_ciphertexts_aside = [&] {
        for (std::size_t j = 0; j < ballot.relation->plaintexts.size(); ++j) {
            outline.ciphertexts.push_back(reader.raw(ciphertext_size(key)));
        }
    };

    set_ciphertexts_aside();
    const ByteView ciphertexts = read_since(received.bytes);
    const ByteView A = reader.raw(Point::size);
    ballot.A = Point::decode(A);
    ballot.y = draw_folding_challenge(transcript, ciphertexts, A);

    const ByteView commitments = reader.rest();
    for (ProvedBallot::Round& round : ballot.rounds) {
        round.S = Point::decode(reader.raw(Point::size));
        set_ciphertexts_aside();
    }
    ballot.U1 = Point::decode(reader.raw(Point::size));
    ballot.U0 = Point::decode(reader.raw(Point::size));
    const std::vector<Integer> e = draw_round_challenges(transcript, read_since(commitments), key.rounds());

    for (std::size_t t = 0; t < e.size(); ++t) {
        ballot.rounds[t].e = e[t];
        read_responses(reader, key, *ballot.relation, ballot.rounds[t]);
    }
    ballot.tau = reader.below(Point::order());
    reader.finish();
    return outline;
}

ProvedBallot complete(const PublicKey& key, Outline& outline, std::span<std::optional<Ciphertext>> decoded) {
    ProvedBallot& ballot = outline.ballot;
    const std::size_t each = ballot.relation->plaintexts.size();
    for (std::size_t i = 0; i < decoded.size(); ++i) {
        // Decoding a bad one alone gives the reason.
        Ciphertext ciphertext = decoded[i] ? std::move(*decoded[i]) : decode_ciphertext(key, outline.ciphertexts[i]);
        (i < each ? ballot.c : ballot.rounds[i / each - 1].T).push_back(std::move(ciphertext));
    }
    return std::move(ballot);
}

} // namespace

std::size_t proved_ballot_size(std::size_t bits, std::size_t ciphertexts, const Sizes& sizes) {
    std::size_t T_and_u = sizes.ciphertext_bytes;
    for (const RandomnessKind& kind : sizes.randomness) {
        T_and_u += response_size(kind);
    }
    const std::size_t round = 2 * Point::size + bits * bit_response_bytes + ciphertexts * T_and_u;
    return ciphertexts * sizes.ciphertext_bytes + 4 * Point::size + sizes.rounds * round;
}

std::vector<DecodedBallot> decode_ballots(const PublicKey& key, std::span<const ReceivedBallot> received) {
    std::vector<DecodedBallot> results(received.size());
    std::vector<Outline> outlines(received.size());
    std::vector<ByteView> encodings;
    for (std::size_t b = 0; b < received.size(); ++b) {
        try {
            outlines[b] = read_outline(key, received[b]);
            encodings.insert(encodings.end(), outlines[b].ciphertexts.begin(), outlines[b].ciphertexts.end());
        } catch (const Error& error) {
            results[b].fault = error.what();
        }
    }
    std::vector<std::optional<Ciphertext>> ciphertexts = decode_ciphertexts(key, encodings);
    std::span rest(ciphertexts);
    for (std::size_t b = 0; b < received.size(); ++b) {
        if (!results[b].fault.empty()) {
            continue;
        }
        const std::size_t count = outlines[b].ciphertexts.size();
        try {
            results[b].ballot = complete(key, outlines[b], rest.first(count));
        } catch (const Error& error) {
            results[b].fault = error.what();
        }
        rest = rest.subspan(count);
    }
    return results;
}

} // namespace ciphertally
