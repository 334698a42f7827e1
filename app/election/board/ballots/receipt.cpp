#include "app/election/board/ballots/receipt.hpp"

#include "app/election/board/ballots/codes.hpp"
#include "app/election/board/entries/fields.hpp"
#include "crypto/arithmetic/transcript.hpp"

namespace ciphertally {
namespace {

constexpr std::uint64_t receipt_version = 1;
constexpr std::size_t most_receipt_bytes = 4096;

} // namespace

Digest Receipt::digest() const {
    return Transcript("receipt")
        .absorb("fingerprint", fingerprint)
        .absorb_integer("entry", entry)
        .absorb("hash", hash)
        .absorb("tracking code", code)
        .draw_digest("digest");
}

bool Receipt::is_signed_by(const VerifyingKey& box) const {
    return signature_holds(box, digest(), signature);
}

std::string Receipt::encode() const {
    const nlohmann::ordered_json json = {{"type", "receipt"},
                                         {"version", receipt_version},
                                         {"fingerprint", to_hex(fingerprint)},
                                         {"entry", entry},
                                         {"hash", to_hex(hash)},
                                         {"tracking_code", tracking_text(code)},
                                         {"signature", to_hex(signature)}};
    return json.dump() + "\n";
}

Receipt Receipt::decode(std::string_view text) {
    const nlohmann::json json = nlohmann::json::parse(text, nullptr, false);
    const Field fields(json, "receipt");
    try {
        fields.expect(json.is_object() && fields["type"].text() == "receipt", "a receipt");
        if (fields["version"].number() == receipt_version) {
            return {fields["fingerprint"].digest(), fields["entry"].number(), fields["hash"].digest(),
                    parse_tracking_code(fields["tracking_code"].text()), fields["signature"].signature()};
        }
    } catch (const Error&) {
        reject(reason::not_a_receipt());
    }
    reject(reason::newer_file());
}

Path Receipt::file_name() const {
    return tracking_text(code) + ".receipt";
}

Receipt read_receipt(const Path& file) {
    return naming_file(file, [&] { return Receipt::decode(text_of(read_file(file, most_receipt_bytes))); });
}

} // namespace ciphertally
