#include "app/election/board/rules/ceremony.hpp"
#include "app/election/inspection/fields.hpp"
#include "app/text/numbers.hpp"
#include "crypto/sharing/bounds.hpp"

namespace ciphertally {
namespace {

void dissect_join(Dissection& data, const Backdrop& backdrop) {
    data.hex({"Signing key", "Ed25519"}, sizeof(VerifyingKey));
    data.hex({"Sealing key", "X25519; shares are sealed to it"}, sizeof(SealingKey));
    if (backdrop.plan ? backdrop.plan->scheme().has_joint_keys() : !data.rest().empty()) {
        data.hex({"Dealing's hash", "binds the trustee to a dealing before any is opened"}, sizeof(Digest));
    }
}

void dissect_dealing(Dissection& data, const JointParameters& joint, Quorum quorum) {
    const SharingBounds bounds(joint.exponent_bound(), quorum);
    data.number({"Length", "of the commitments and their proofs, in bytes"}, 4);
    data.begin("Commitments to the trustee's polynomial");
    data.element({"C_0", "h^a_0; the key is the product of everyone's"}, *joint.group());
    for (std::size_t k = 1; k < quorum.threshold; ++k) {
        data.element({"C_" + std::to_string(k), "h^(D·a_" + std::to_string(k) + "), where D = n! for n trustees"},
                     *joint.group());
    }
    data.begin("Proofs that the trustee knows the exponents");
    for (std::size_t k = 0; k < quorum.threshold; ++k) {
        data.exponent_proof("C_" + std::to_string(k) + ": ", *joint.group(), std::array<std::string, 1>{"h"},
                            bounds.commitment_exponent(k), 1);
    }
    data.begin("Envelopes");
    for (std::size_t j = 1; j <= quorum.trustees; ++j) {
        data.hex({"To trustee " + std::to_string(j), "the hash of the sealed share, which is not in the record"},
                 sizeof(Digest));
    }
}

void dissect_share(Dissection& data, const JointParameters& joint, Quorum quorum, std::size_t ciphertexts) {
    const Integer bound = SharingBounds(joint.exponent_bound(), quorum).decryption_exponent();
    for (std::size_t j = 0; j < ciphertexts; ++j) {
        data.begin("Partial decryption of the tally's " + indexed("c", j, ciphertexts));
        data.element({"d", "c1^(D·x), for the trustee's secret share x"}, *joint.group());
        data.exponent_proof("", *joint.group(), std::array<std::string, 2>{"h", "c1"}, bound, 1);
    }
}

void dissect_step(Dissection& data, TrusteeAct act, const Backdrop& backdrop) {
    if (act == TrusteeAct::join) {
        dissect_join(data, backdrop);
    } else if (act == TrusteeAct::acceptance) {
        data.hex({"Ceremony", "names the key's entry by its hash"}, sizeof(Digest));
    } else if (act == TrusteeAct::complaint) {
        data.number({"Accused dealer", "whose share was bad; 0 is the authority"}, 1);
    } else if (!backdrop.joint) {
        data.give_up("ceremony");
    } else if (act == TrusteeAct::dealing) {
        dissect_dealing(data, *backdrop.joint, backdrop.ceremony->quorum);
    } else {
        dissect_share(data, *backdrop.joint, backdrop.ceremony->quorum, backdrop.plan->layout().limits().size());
    }
}

} // namespace

void add_fields(InspectedEntry& out, const CeremonyEntry& entry, const Backdrop& backdrop) {
    out.begin("The trustees' ceremony starts");
    out.add("Trustees", with_commas(entry.quorum.trustees));
    out.add("Threshold", with_commas(entry.quorum.threshold), "so many of them can decrypt").fault =
        fault_of([&] { require_sound(entry.quorum, entry.names); });
    for (std::size_t i = 0; i < entry.names.size(); ++i) {
        out.add("Trustee " + std::to_string(i + 1), entry.names[i]);
    }
    out.add("Nonce", to_hex(entry.nonce), "random, so that no two ceremonies are alike");
    const bool is_joint = backdrop.plan ? backdrop.plan->scheme().has_joint_keys() : !entry.parameters.empty();
    out.add("Key", is_joint ? "made jointly" : "made by the authority, and split");
    if (is_joint) {
        out.begin("Parameters");
        add_symbols(out, entry.parameters, backdrop, [&] {
            return symbols_of(*backdrop.plan->scheme().load_joint_parameters(backdrop.key_request(), entry.parameters));
        });
    } else {
        Dissection(out, entry.parameters).finish();
    }
}

void add_fields(InspectedEntry& out, const TrusteeEntry& entry, const Backdrop& backdrop) {
    out.begin("A trustee's " + std::string(name_of(entry.act)));
    const bool is_named = backdrop.ceremony && entry.trustee - 1 < backdrop.ceremony->names.size();
    out.add("Trustee",
            std::to_string(entry.trustee) + (is_named ? " (" + backdrop.ceremony->names[entry.trustee - 1] + ")" : ""));
    out.add("Signature", to_hex(entry.signature), "by the key with which the trustee joined");
    Dissection data(out, entry.data);
    dissect_step(data, entry.act, backdrop);
    data.finish();
}

void add_fields(InspectedEntry& out, const SplitEntry& entry, const Backdrop& /*backdrop*/) {
    out.begin("The key is split");
    for (std::size_t i = 0; i < entry.shares.size(); ++i) {
        out.add("Share " + std::to_string(i + 1), to_hex(entry.shares[i]), "the hash of that trustee's secret share");
    }
}

} // namespace ciphertally
