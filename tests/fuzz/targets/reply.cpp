#include "app/election/trustees/trustee_files.hpp"
#include "tests/fuzz/fuzzing.hpp"

namespace ciphertally::testing {
namespace {

Seeds reply_seeds() {
    return {contents_of(fixture("v1/trustee2.reply"))};
}

void try_reply(ByteView input) {
    const auto reply = unless_refused([&] { return Reply::decode(input); });
    insist(!reply || std::ranges::equal(reply->encode(), input));
}

const FuzzTarget reply_target("reply", reply_seeds, try_reply);

} // namespace
} // namespace ciphertally::testing
