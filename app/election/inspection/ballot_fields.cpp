#include "app/election/board/ballots/ballot.hpp"
#include "app/election/board/ballots/codes.hpp"
#include "app/election/inspection/fields.hpp"
#include "app/text/reasons/board.hpp"
#include "app/text/reasons/inspection.hpp"
#include "crypto/arithmetic/wire.hpp"
#include "crypto/proofs/ballot_proof.hpp"

namespace ciphertally {
namespace {

/// Returns the style, if the election has it.
std::optional<std::size_t> dissect_header(Dissection& data, const Backdrop& backdrop) {
    data.part({"Format", ""}, 4, [](ByteView bytes) {
        require(text_of(bytes).starts_with("CTB"), ErrorCode::malformed, reason::not_a_ballot);
        require(format_numbered(bytes.back()).has_value(), ErrorCode::malformed, reason::ballot_of_other_format);
        return std::to_string(bytes.back());
    });
    data.hex({"Fingerprint", "of the election that it was made for"}, sizeof(Digest));
    data.hex({"Credential", "the public half of the voter's code"}, sizeof(VerifyingKey));
    std::optional<std::size_t> style;
    data.part({"Style", "which contests it has"}, 4, [&](ByteView bytes) {
        const std::uint32_t number = Reader(bytes).u32();
        if (backdrop.plan && number >= backdrop.plan->by_style().size()) {
            reject(reason::style_unknown(number));
        }
        style = number;
        return backdrop.style_text(number);
    });
    data.number({"Sequence number", "a voter's later ballot has a higher one"}, 8);
    return style;
}

/// What lies between the header and the signature.
class BallotParts {
public:
    BallotParts(Dissection& data, const PublicKey& key, std::size_t ciphertexts, std::size_t bits)
        : data_(data), key_(key), ciphertexts_(ciphertexts), bits_(bits) {}

    void dissect() {
        data_.begin("Ciphertext");
        for (std::size_t j = 0; j < ciphertexts_; ++j) {
            data_.ciphertext({indexed("c", j, ciphertexts_), ""}, key_);
        }
        data_.begin("Proof: commitments");
        data_.point({"A", "commits to the vote's " + std::to_string(bits_) + " bits, on ristretto255"});
        for (std::size_t t = 0; t < key_.rounds() && !data_.has_ended(); ++t) {
            commitments(t);
        }
        data_.point({"U1", "commits to p1, in the polynomial p1·X + p0 that tests the rules"});
        data_.point({"U0", "commits to p0"});
        data_.begin("Proof: responses");
        for (std::size_t t = 0; t < key_.rounds() && !data_.has_ended(); ++t) {
            responses(t);
        }
        data_.scalar({"τ", "the blinding of e·U1 + U0"});
    }

private:
    [[nodiscard]] std::string in_round(const char* symbol, std::size_t t) const {
        return indexed(symbol, t, key_.rounds());
    }

    void commitments(std::size_t t) {
        data_.point({in_round("S", t), "commits to a random mask for each bit"});
        for (std::size_t j = 0; j < ciphertexts_; ++j) {
            data_.ciphertext({indexed(in_round("T", t), j, ciphertexts_), "encrypts the masks, as c does the bits"},
                             key_);
        }
    }

    void responses(std::size_t t) {
        data_.part({in_round("z", t), "for each bit, e·bit + mask, where e is the challenge"},
                   bits_ * bit_response_bytes, [&](ByteView bytes) {
                       Reader reader(bytes);
                       Numbers z(bits_);
                       std::ranges::generate(z, [&] { return reader.fixed(bit_response_bytes); });
                       return numbers_text(z);
                   });
        const std::span<const RandomnessKind> kinds = key_.randomness();
        for (std::size_t j = 0; j < ciphertexts_; ++j) {
            for (std::size_t i = 0; i < kinds.size(); ++i) {
                data_.response(
                    {indexed(indexed(in_round("u", t), j, ciphertexts_), i, kinds.size()), "the randomness of T·c^e"},
                    kinds[i]);
            }
        }
        data_.scalar({in_round("ζ", t), "the blinding of e·A + S"});
    }

    Dissection& data_;
    const PublicKey& key_;
    std::size_t ciphertexts_;
    std::size_t bits_;
};

} // namespace

void add_fields(InspectedEntry& out, const BallotEntry& entry, const Backdrop& backdrop) {
    out.begin("Ballot");
    (void)fault_of([&] { // The parts below say why there is none.
        out.add("Tracking code", tracking_text(Ballot(entry.data).tracking_code()),
                "the start of the hash of all but the signature");
    });
    dissect_ballot(out, entry.data, backdrop);
}

void dissect_ballot(InspectedEntry& out, ByteView bytes, const Backdrop& backdrop) {
    Dissection data(out, bytes);
    const std::optional<std::size_t> style = dissect_header(data, backdrop);
    if (!backdrop.key) {
        return data.give_up(backdrop.plan ? "key" : "election");
    }
    if (!style) {
        return data.hex({"Data", "its parts depend on the style"}, data.rest().size());
    }
    const Layout& layout = backdrop.plan->layout();
    BallotParts(data, *backdrop.key, layout.ciphertexts_of(*style).size(), layout.bits_of(*style)).dissect();
    data.begin("Signature");
    data.hex({"Signature", "the credential's, by Ed25519"}, sizeof(Signature));
    data.finish();
}

} // namespace ciphertally
