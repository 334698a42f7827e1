#include "app/election/board/ballots/receipt.hpp"
#include "app/election/board/election_file.hpp"
#include "tests/fuzz/fuzzing.hpp"

namespace ciphertally::testing {
namespace {

Seeds receipt_seeds() {
    return {contents_of(fixture("v2/waiting.receipt"))};
}

/// Whatever the box's key vouches for must say what the one genuine receipt says.
void try_receipt(ByteView input) {
    static const VerifyingKey box = read_state(BoardLines(fixture("v2/finished.jsonl"), no_progress())).box;
    static const std::string genuine = read_receipt(fixture("v2/waiting.receipt")).encode();
    if (const auto receipt = unless_refused([&] { return Receipt::decode(text_of(input)); })) {
        insist(Receipt::decode(receipt->encode()).digest() == receipt->digest());
        insist(receipt->is_signed_by(box) == (receipt->encode() == genuine));
    }
}

const FuzzTarget receipt_target("receipt", receipt_seeds, try_receipt);

} // namespace
} // namespace ciphertally::testing
