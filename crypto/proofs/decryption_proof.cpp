#include "crypto/proofs/decryption_proof.hpp"

#include "crypto/arithmetic/exponentiation.hpp"
#include "crypto/proofs/exponent_proof.hpp"
#include "crypto/proofs/response.hpp"
#include "crypto/schemes/ciphertexts.hpp"
#include "crypto/schemes/key_shapes.hpp"

namespace ciphertally {
namespace {

void require_within(const Integer& message, const Integer& limit) {
    require(message < limit, ErrorCode::refused, "the decrypted value is larger than any sum of valid ballots");
}

ExponentClaim key_claim(const PublicKey& key, const SecretRelation& relation) {
    return {key.groups()[relation.component], {relation.base}, {relation.value}, relation.bound, key.rounds()};
}

ExponentClaim decryption_claim(const PublicKey& key, const SecretRelation& relation, const Ciphertext& ciphertext,
                               const Element& d) {
    ExponentClaim claim = key_claim(key, relation);
    claim.bases.push_back(ciphertext[relation.component]);
    claim.values.push_back(d);
    return claim;
}

Transcript with_ciphertext(Transcript context, const PublicKey& key, const Ciphertext& ciphertext) {
    return context.absorb("ciphertext", encode_ciphertext(key, ciphertext));
}

// Keys of ElGamal's shape publish d = c^w for each secret exponent, and anyone solves for the message.

void prove_powers(Writer& proof, const ExponentKey& key, const ExponentSecret& secret, const Ciphertext& ciphertext,
                  const Transcript& context, Random& random) {
    for (std::size_t i = 0; i < key.relations().size(); ++i) {
        const SecretRelation& relation = key.relations()[i];
        const Group& group = *key.groups()[relation.component];
        const Element d = power(group, ciphertext[relation.component], secret.exponents()[i]);
        proof.raw(group.encode(d));
        prove_exponent(proof, decryption_claim(key, relation, ciphertext, d), secret.exponents()[i], context, random);
    }
}

Integer verify_powers(Reader& proof, const ExponentKey& key, const Ciphertext& ciphertext, const Transcript& context) {
    std::vector<Element> powers;
    for (const SecretRelation& relation : key.relations()) {
        const Group& group = *key.groups()[relation.component];
        powers.push_back(group.decode(proof.raw(group.encoded_size())));
        verify_exponent(proof, decryption_claim(key, relation, ciphertext, powers.back()), context);
    }
    return key.solve(ciphertext, powers);
}

// Keys of Paillier's shape publish m and prove that y = c / g^m is an n-th power, without showing its root.

Element noise_of(const RootKey& key, const Ciphertext& ciphertext, const Integer& message) {
    const Group& group = *key.groups()[0];
    return group.multiply(ciphertext[0], group.invert(key.message_power(message)));
}

Integer root_challenge(Transcript context, const RootKey& key, const Integer& message, ByteView commitment) {
    context.absorb_integer("n", key.n()).absorb_integer("m", message).absorb("commitment", commitment);
    return context.draw_bits("e", challenge_bits);
}

void prove_root(Writer& proof, const RootKey& key, const RootSecret& secret, const Ciphertext& ciphertext,
                const Integer& message, const Transcript& context, Random& random) {
    const Group& group = *key.groups()[0];
    const RandomnessKind units{RandomnessKind::Law::unit, key.n()};
    const Integer v = draw_mask(units, random);
    const Bytes commitment = group.encode(power(group, {v, 0}, key.n()));
    const Integer e = root_challenge(context, key, message, commitment);
    proof.raw(commitment);
    write_response(proof, units, respond(units, v, e, secret.root(noise_of(key, ciphertext, message))));
}

void verify_root(Reader& proof, const RootKey& key, const Ciphertext& ciphertext, const Integer& message,
                 const Transcript& context) {
    const Group& group = *key.groups()[0];
    const ByteView encoded = proof.raw(group.encoded_size());
    const Element commitment = group.decode(encoded);
    const Integer z = read_response(proof, {RandomnessKind::Law::unit, key.n()});
    const Integer e = root_challenge(context, key, message, encoded);
    const Element expected = group.multiply(commitment, power(group, noise_of(key, ciphertext, message), e));
    require(group.equivalent(power(group, {z, 0}, key.n()), expected), ErrorCode::refused, "the proof does not hold");
}

} // namespace

Bytes prove_key(const SecretKey& secret, const Transcript& context, Random& random) {
    Writer proof;
    const PublicKeyPointer key = secret.public_key();
    if (const auto* shaped = dynamic_cast<const ExponentKey*>(key.get())) {
        const auto exponents = dynamic_cast<const ExponentSecret&>(secret).exponents();
        for (std::size_t i = 0; i < exponents.size(); ++i) {
            prove_exponent(proof, key_claim(*key, shaped->relations()[i]), exponents[i], context, random);
        }
    }
    return proof.bytes();
}

void verify_key(const PublicKey& key, ByteView proof, const Transcript& context) {
    Reader reader(proof);
    if (const auto* shaped = dynamic_cast<const ExponentKey*>(&key)) {
        for (const SecretRelation& relation : shaped->relations()) {
            verify_exponent(reader, key_claim(key, relation), context);
        }
    }
    reader.finish();
}

bool has_key_proof(const PublicKey& key) {
    if (const auto* shaped = dynamic_cast<const ExponentKey*>(&key)) {
        return !shaped->relations().empty();
    }
    return dynamic_cast<const RootKey&>(key).proves_modulus();
}

void prove_decryption(Writer& proof, const SecretKey& secret, const Ciphertext& ciphertext, const Integer& limit,
                      const Transcript& context, Random& random) {
    const PublicKeyPointer key = secret.public_key();
    const Transcript transcript = with_ciphertext(context, *key, ciphertext);
    const Integer message = secret.decrypt_many({&ciphertext, 1}).front();
    require_within(message, limit);
    if (const auto* shaped = dynamic_cast<const ExponentKey*>(key.get())) {
        prove_powers(proof, *shaped, dynamic_cast<const ExponentSecret&>(secret), ciphertext, transcript, random);
    } else {
        proof.integer(message);
        prove_root(proof, dynamic_cast<const RootKey&>(*key), dynamic_cast<const RootSecret&>(secret), ciphertext,
                   message, transcript, random);
    }
}

Integer verify_decryption(Reader& proof, const PublicKey& key, const Ciphertext& ciphertext, const Integer& limit,
                          const Transcript& context) {
    const Transcript transcript = with_ciphertext(context, key, ciphertext);
    Integer message;
    if (const auto* shaped = dynamic_cast<const ExponentKey*>(&key)) {
        message = verify_powers(proof, *shaped, ciphertext, transcript);
    } else {
        const auto& root_key = dynamic_cast<const RootKey&>(key);
        message = proof.integer(2 * bit_length(root_key.n()));
        verify_root(proof, root_key, ciphertext, message, transcript);
    }
    // A root proof also holds for m plus any multiple of the plaintext modulus.
    require_within(message, limit);
    return message;
}

} // namespace ciphertally
