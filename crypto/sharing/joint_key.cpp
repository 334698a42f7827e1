#include "crypto/sharing/joint_key.hpp"

#include "crypto/arithmetic/exponentiation.hpp"
#include "crypto/arithmetic/fixed_base.hpp"
#include "crypto/proofs/response.hpp"
#include "crypto/sharing/bounds.hpp"

#include <mutex>

namespace ciphertally {
namespace {

Transcript with_ciphertext(Transcript context, const Group& group, const Ciphertext& ciphertext) {
    return context.absorb("ciphertext",
                          Writer().raw(group.encode(ciphertext[0])).raw(group.encode(ciphertext[1])).view());
}

} // namespace

struct JointKey::BaseTable {
    std::once_flag made;
    std::optional<FixedBase> powers;
};

JointKey::JointKey(JointParametersPointer parameters, Quorum quorum)
    : parameters_(std::move(parameters)), group_(parameters_->group()), quorum_(quorum),
      D_(factorial(Integer(quorum.trustees))), base_table_(std::make_shared<BaseTable>()) {
    const SharingBounds bounds(parameters_->exponent_bound(), quorum);
    coefficient_bound_ = bounds.coefficient();
    share_bound_ = bounds.share();
}

const FixedBase& JointKey::base_table() const {
    std::call_once(base_table_->made, [&] {
        const std::size_t longest = bit_length(D_ * quorum_.trustees * share_bound_) + response_bits;
        base_table_->powers.emplace(group_, parameters_->base(), longest, quorum_.trustees * (quorum_.threshold + 1));
    });
    return *base_table_->powers;
}

Element JointKey::base_power(const Integer& exponent) const {
    return base_table().power_many({&exponent, 1}).front();
}

ExponentClaim JointKey::coefficient_claim(const Element& commitment, std::size_t k) const {
    return {.group = group_,
            .bases = {parameters_->base()},
            .values = {commitment},
            .bound = SharingBounds(parameters_->exponent_bound(), quorum_).commitment_exponent(k),
            .first_base_table = &base_table()};
}

ExponentClaim JointKey::share_claim(const Commitments& joint, std::size_t trustee) const {
    return {.group = group_,
            .bases = {parameters_->base()},
            .values = {public_share(joint, trustee)},
            .bound = SharingBounds(parameters_->exponent_bound(), quorum_).decryption_exponent(),
            .first_base_table = &base_table()};
}

JointKey::Dealing JointKey::deal(const Transcript& context, Random& random) const {
    Dealing dealing{{}, std::vector<Integer>(quorum_.trustees)};
    Writer commitments;
    Writer proofs;
    for (std::size_t k = 0; k < quorum_.threshold; ++k) {
        const Integer a = random.below(k == 0 ? parameters_->exponent_bound() : coefficient_bound_);
        const Integer exponent = k == 0 ? a : Integer(D_ * a);
        const Element commitment = base_power(exponent);
        commitments.raw(group_->encode(commitment));
        prove_exponent(proofs, coefficient_claim(commitment, k), exponent, Transcript(context).absorb_integer("k", k),
                       random);
        for (std::size_t j = 1; j <= quorum_.trustees; ++j) {
            dealing.shares[j - 1] += a * (k == 0 ? D_ : integer_power(j, k));
        }
    }
    dealing.published = commitments.raw(proofs.view()).bytes();
    return dealing;
}

JointKey::Commitments JointKey::read_commitments(ByteView published) const {
    Reader reader(published);
    Commitments commitments(quorum_.threshold);
    for (Element& commitment : commitments) {
        commitment = group_->decode(reader.raw(group_->encoded_size()));
    }
    return commitments;
}

void JointKey::verify_dealing(ByteView published, const Transcript& context) const {
    const Commitments commitments = read_commitments(published);
    Reader proofs(published.subspan(commitments.size() * group_->encoded_size()));
    std::vector<ExponentClaim> claims;
    std::vector<Transcript> contexts;
    for (std::size_t k = 0; k < commitments.size(); ++k) {
        claims.push_back(coefficient_claim(commitments[k], k));
        contexts.push_back(Transcript(context).absorb_integer("k", k));
    }
    verify_exponents(proofs, claims, contexts);
    proofs.finish();
}

Element JointKey::public_share(const Commitments& commitments, std::size_t trustee) const {
    std::vector<Integer> exponents = {D_ * D_};
    for (std::size_t k = 1; k < commitments.size(); ++k) {
        exponents.push_back(integer_power(trustee, k));
    }
    return multi_power(*group_, commitments, exponents);
}

bool JointKey::share_holds(const Commitments& dealer, std::size_t trustee, const Integer& share) const {
    // A share past the bound can satisfy the equation, and would make this trustee's later proofs fail or leak.
    return share >= 0 && share < share_bound_ && base_power(D_ * share) == public_share(dealer, trustee);
}

JointKey::Commitments JointKey::combine(std::span<const Commitments> dealers) const {
    Commitments joint(quorum_.threshold, group_->identity());
    for (const Commitments& dealer : dealers) {
        joint = multiply_many(*group_, joint, dealer);
    }
    return joint;
}

void JointKey::prove_share(Writer& proof, const Commitments& joint, std::size_t trustee, const Integer& x,
                           const Transcript& context, Random& random) const {
    prove_exponent(proof, share_claim(joint, trustee), D_ * x, context, random);
}

void JointKey::verify_share(Reader& proof, const Commitments& joint, std::size_t trustee,
                            const Transcript& context) const {
    verify_exponent(proof, share_claim(joint, trustee), context);
}

void JointKey::decrypt_partly(Writer& proof, const Commitments& joint, std::size_t trustee, const Integer& x,
                              const Ciphertext& ciphertext, const Transcript& context, Random& random) const {
    ExponentClaim claim = share_claim(joint, trustee);
    claim.bases.push_back(ciphertext[0]);
    claim.values.push_back(power(*group_, ciphertext[0], D_ * x));
    proof.raw(group_->encode(claim.values.back()));
    prove_exponent(proof, claim, D_ * x, with_ciphertext(context, *group_, ciphertext), random);
}

Element JointKey::verify_partial(Reader& proof, const Commitments& joint, std::size_t trustee,
                                 const Ciphertext& ciphertext, const Transcript& context) const {
    ExponentClaim claim = share_claim(joint, trustee);
    claim.bases.push_back(ciphertext[0]);
    claim.values.push_back(group_->decode(proof.raw(group_->encoded_size())));
    verify_exponent(proof, claim, with_ciphertext(context, *group_, ciphertext));
    return claim.values.back();
}

Integer JointKey::recover(const Ciphertext& ciphertext, const std::map<std::size_t, Element>& partials) const {
    require(partials.size() >= quorum_.threshold, ErrorCode::refused, "fewer trustees than a quorum cannot decrypt");
    const Integer D_cubed = D_ * D_ * D_;
    std::vector<Element> bases = {ciphertext[1]};
    std::vector<Integer> exponents = {D_cubed};
    for (const auto& [j, d_j] : partials) {
        Integer numerator = D_;
        Integer denominator = 1;
        for (const auto& other : partials) {
            if (other.first != j) {
                numerator *= other.first;
                denominator *= Integer(other.first) - j;
            }
        }
        bases.push_back(d_j);
        exponents.emplace_back(-numerator / denominator);
    }
    // That product is F^(m·D³). D³ must go before solving, as m·D³ is out of a logarithm table's reach.
    const Element scaled = multi_power(*group_, bases, exponents);
    return parameters_->solve(power(*group_, scaled, inverse_mod(D_cubed, parameters_->message_order())));
}

} // namespace ciphertally
