#pragma once

#include "crypto/arithmetic/group.hpp"
#include "crypto/arithmetic/progress.hpp"
#include "crypto/arithmetic/random.hpp"

// The one interface to additively homomorphic encryption. Every object here is immutable and safe to share between
// threads. Key generation and table building use all threads; a *_many call runs on its caller's thread alone.

namespace ciphertally {

/// One element for each of PublicKey::groups().
using Ciphertext = std::vector<Element>;

/// One value for each of Sizes::randomness.
using Randomness = std::vector<Integer>;

/// How one random value of an encryption is drawn, and how two of them combine when ciphertexts are multiplied.
struct RandomnessKind {
    enum class Law {
        exponent, ///< An integer below `bound`; values add over the integers.
        residue,  ///< An exponent modulo `bound`, the group's public prime order.
        unit,     ///< A unit modulo `bound`; values multiply.
    };
    Law law = Law::exponent;
    Integer bound;
};

/// What a key for a given message size will be like, known before the key exists. Every real key has these sizes.
struct Sizes {
    std::size_t capacity_bits = 0; ///< Every message below 2^capacity_bits decrypts to itself.
    std::size_t rounds = 1;        ///< Parallel rounds of a proof: see proof_rounds().
    std::size_t ciphertext_bytes = 0;
    std::vector<RandomnessKind> randomness; ///< A bound that the key decides stands here as the next power of two.
    std::string modulus;                    ///< The plaintext modulus in a few words: "a 134-bit prime".
    std::string reason;                     ///< Why that one, in full sentences that an official can follow.
};

/// The rounds that bring a cheat's chance down to 2^-128, where each round stops all but one in `smallest_prime`, the
/// least prime factor of the plaintext modulus.
[[nodiscard]] std::size_t proof_rounds(const Integer& smallest_prime);

struct Standing {
    bool fit_for_elections = true;
    /// If fit, what an auditor must trust; if not, why it is for comparison only. Full sentences.
    std::string explanation;
    /// Whether whoever made the key could have hidden a trapdoor that forges ballots or totals.
    bool trusts_key_maker = false;
};

struct KeyRequest {
    std::size_t message_bits = 0; ///< The capacity must be at least 2^message_bits.
    Digest seed{};                ///< Parameters without a trapdoor derive from it: the hash of the election.
};

/// Encrypts under one key, with tables.
class Encryptor {
public:
    virtual ~Encryptor() = default;

    /// Enc(messages[i]; randomness[i]), a homomorphism in both arguments. A message is any non-negative integer and is
    /// reduced only by the known order of the message base, never by the capacity. An exponent is any non-negative
    /// integer.
    [[nodiscard]] virtual std::vector<Ciphertext> encrypt_many(std::span<const Integer> messages,
                                                               std::span<const Randomness> randomness) const = 0;

    /// With fresh randomness. Throws ErrorCode::invalid_input for a message that is negative or does not fit.
    [[nodiscard]] virtual std::vector<Ciphertext> encrypt_fresh(std::span<const Integer> messages,
                                                                Random& random) const = 0;

    [[nodiscard]] virtual std::size_t table_bytes() const = 0;
};

/// What an Encryptor is sized for.
struct Workload {
    std::size_t encryptions = 1;
    /// How far exponents may outgrow their bound at full speed. The masks of a proof do.
    std::size_t extra_exponent_bits = 0;
};

/// Every public key is also an ExponentKey or a RootKey (key_shapes.hpp). Arithmetic on ciphertexts is the same for all
/// schemes (ciphertexts.hpp).
class PublicKey : public std::enable_shared_from_this<PublicKey> {
public:
    virtual ~PublicKey() = default;

    /// Every message below this decrypts to itself.
    [[nodiscard]] virtual const Integer& capacity() const = 0;
    [[nodiscard]] virtual std::size_t rounds() const = 0;
    [[nodiscard]] virtual std::span<const GroupPointer> groups() const = 0;
    [[nodiscard]] virtual std::span<const RandomnessKind> randomness() const = 0;

    /// The encryptor keeps what it needs alive.
    [[nodiscard]] virtual std::unique_ptr<const Encryptor> encryptor(const Workload& workload,
                                                                     const Progress& progress) const = 0;

    /// The one encoding: the parameters, the key, and whatever Scheme::load_public_key() needs to check them.
    [[nodiscard]] virtual Bytes encode() const = 0;
};

using PublicKeyPointer = std::shared_ptr<const PublicKey>;

class SecretKey {
public:
    virtual ~SecretKey() = default;

    [[nodiscard]] virtual PublicKeyPointer public_key() const = 0;

    /// Throws ErrorCode::malformed for a ciphertext that encrypts nothing within the capacity.
    [[nodiscard]] virtual std::vector<Integer> decrypt_many(std::span<const Ciphertext> ciphertexts) const = 0;

    [[nodiscard]] virtual SecretBytes encode() const = 0;
};

using SecretKeyPointer = std::shared_ptr<const SecretKey>;

/// Parameters that nobody holds a trapdoor to, over which trustees make a key together. The key is base()^x for a
/// secret x, and a ciphertext is (base()^r, F^m · key^r) for a message base F.
class JointParameters {
public:
    virtual ~JointParameters() = default;

    [[nodiscard]] virtual GroupPointer group() const = 0;
    [[nodiscard]] virtual const Element& base() const = 0;
    /// R: an exponent drawn below it gives a nearly uniform power of base(). Never the bound for short exponents.
    [[nodiscard]] virtual const Integer& exponent_bound() const = 0;
    /// The order of F.
    [[nodiscard]] virtual const Integer& message_order() const = 0;
    /// The m with F^m = x. Throws ErrorCode::malformed if there is none within the capacity.
    [[nodiscard]] virtual Integer solve(const Element& x) const = 0;
    /// Throws ErrorCode::malformed for the identity.
    [[nodiscard]] virtual PublicKeyPointer public_key(const Element& key) const = 0;
    [[nodiscard]] virtual Bytes encode() const = 0;
};

using JointParametersPointer = std::shared_ptr<const JointParameters>;

/// A scheme with its options, at one security level. catalogue.hpp makes them.
class Scheme {
public:
    virtual ~Scheme() = default;

    [[nodiscard]] virtual Standing standing() const = 0;

    /// False only for ElGamal with its own messages, which multiply when ciphertexts do. Such a scheme is for
    /// comparison only, and its encrypt_many() takes only messages below the capacity.
    [[nodiscard]] virtual bool adds_messages() const { return true; }

    /// The most message bits that an election packs into one ciphertext. sizes() may allow more.
    [[nodiscard]] virtual std::size_t widest_message_bits() const = 0;

    /// Quick: it searches for nothing. Throws ErrorCode::invalid_input, saying why, if such messages cannot fit.
    [[nodiscard]] virtual Sizes sizes(std::size_t message_bits) const = 0;

    [[nodiscard]] virtual SecretKeyPointer generate_key(const KeyRequest& request, Random& random,
                                                        Progress& progress) const = 0;

    /// Makes every check that an auditor can: sizes, derivation from the seed, primality, symbols, membership. Throws
    /// ErrorCode::malformed with the reason.
    [[nodiscard]] virtual PublicKeyPointer load_public_key(const KeyRequest& request, ByteView bytes) const = 0;

    /// Throws ErrorCode::malformed unless the bytes are the secret of this public key, which this scheme made or
    /// loaded.
    [[nodiscard]] virtual SecretKeyPointer load_secret_key(const PublicKeyPointer& key, ByteView bytes) const = 0;

    /// Whether trustees can make a key without a dealer. If not, the two functions below return null.
    [[nodiscard]] virtual bool has_joint_keys() const { return false; }

    [[nodiscard]] virtual JointParametersPointer derive_joint_parameters(const KeyRequest& /*request*/,
                                                                         Progress& /*progress*/) const {
        return nullptr;
    }

    /// Checks as load_public_key() does.
    [[nodiscard]] virtual JointParametersPointer load_joint_parameters(const KeyRequest& /*request*/,
                                                                       ByteView /*bytes*/) const {
        return nullptr;
    }
};

using SchemePointer = std::shared_ptr<const Scheme>;

} // namespace ciphertally
