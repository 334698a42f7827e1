#pragma once

#include "crypto/proofs/exponent_proof.hpp"
#include "crypto/sharing/quorum.hpp"

#include <map>

namespace ciphertally {

/// A key that trustees make together and nobody ever holds: Feldman's verifiable sharing, over the integers because
/// the group's order may be unknown. D = n! clears the denominators of Lagrange's coefficients.
///
/// Trustee i deals F_i(X) = D·a_0 + a_1·X + ... and publishes C_0 = h^a_0 and C_k = h^(D·a_k). The key is the product
/// of everyone's C_0, and trustee j keeps x_j, the sum of everyone's F_i(j).
///
/// The readers and verifiers throw ErrorCode::malformed or ErrorCode::refused.
class JointKey {
public:
    using Commitments = std::vector<Element>;

    struct Dealing {
        Bytes published;             ///< The commitments, then a proof of knowledge for each.
        std::vector<Integer> shares; ///< F(1) to F(n). Secret.
    };

    JointKey(JointParametersPointer parameters, Quorum quorum);

    [[nodiscard]] const JointParameters& parameters() const { return *parameters_; }

    /// `context` names the ceremony and the dealer.
    [[nodiscard]] Dealing deal(const Transcript& context, Random& random) const;
    [[nodiscard]] Commitments read_commitments(ByteView published) const;
    /// Without these proofs, the last dealer could choose a C_0 that cancels the others.
    void verify_dealing(ByteView published, const Transcript& context) const;
    /// Whether this is F(trustee) for the dealer of these commitments.
    [[nodiscard]] bool share_holds(const Commitments& dealer, std::size_t trustee, const Integer& share) const;

    /// The commitments to the sum of all dealers' polynomials. The first is the public key.
    [[nodiscard]] Commitments combine(std::span<const Commitments> dealers) const;

    /// That the trustee knows x_j; and with a ciphertext, also d_j = c1^(D·x_j).
    void prove_share(Writer& proof, const Commitments& joint, std::size_t trustee, const Integer& x,
                     const Transcript& context, Random& random) const;
    void verify_share(Reader& proof, const Commitments& joint, std::size_t trustee, const Transcript& context) const;
    void decrypt_partly(Writer& proof, const Commitments& joint, std::size_t trustee, const Integer& x,
                        const Ciphertext& ciphertext, const Transcript& context, Random& random) const;
    /// Returns d_j.
    [[nodiscard]] Element verify_partial(Reader& proof, const Commitments& joint, std::size_t trustee,
                                         const Ciphertext& ciphertext, const Transcript& context) const;

    /// The message, from each d_j of a quorum by its trustee j.
    [[nodiscard]] Integer recover(const Ciphertext& ciphertext, const std::map<std::size_t, Element>& partials) const;

private:
    struct BaseTable;

    /// A ceremony raises h to many powers. Their table is made for the first, and copies of this key share it.
    [[nodiscard]] const FixedBase& base_table() const;
    [[nodiscard]] Element base_power(const Integer& exponent) const;
    /// h^(D·F(trustee)).
    [[nodiscard]] Element public_share(const Commitments& commitments, std::size_t trustee) const;
    [[nodiscard]] ExponentClaim coefficient_claim(const Element& commitment, std::size_t k) const;
    [[nodiscard]] ExponentClaim share_claim(const Commitments& joint, std::size_t trustee) const;

    JointParametersPointer parameters_;
    GroupPointer group_;
    Quorum quorum_;
    Integer D_;
    Integer coefficient_bound_; ///< For a_1 and up: wide enough to hide a_0 from fewer than a quorum.
    Integer share_bound_;       ///< S, above every honest F(j).
    std::shared_ptr<BaseTable> base_table_;
};

} // namespace ciphertally
