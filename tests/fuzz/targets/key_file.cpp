#include "app/election/trustees/keyring.hpp"
#include "crypto/arithmetic/wire.hpp"
#include "crypto/sharing/split_secret.hpp"
#include "tests/fuzz/fuzzing.hpp"

namespace ciphertally::testing {
namespace {

Seeds key_file_seeds() {
    Seeds seeds;
    for (const char* name : {"v1/holder.key", "v1/phases/joint/joined1.key", "v1/phases/split/accepted1.key"}) {
        seeds.push_back(contents_of(fixture(name)).substr(0, 100));
        seeds.emplace_back(text_of(KeyFile::open(fixture(name), bytes_of("fixture passphrase")).contents()));
    }
    return seeds;
}

/// No mutation gets past the cipher's tag, so the input is either a sealed file or what one holds, and no passphrase is
/// hashed. The target "keys" has the schemes' own decoders.
void try_key_file(ByteView input) {
    if (text_of(input).starts_with("CT")) {
        const auto header = unless_refused([&] { return KeyFile::read_header(input); });
        insist(!header || (header->passes <= 16 && header->kibibytes <= 1U << 20));
    } else if (const auto ring = unless_refused([&] { return Keyring::decode(input); })) {
        insist(std::ranges::equal(ring->encode(), input));
        if (ring->trustee != 0) {
            may_refuse([&] { (void)join_secret({{1, ring->secret}, {2, ring->secret}}); });
        }
    }
}

const FuzzTarget key_file_target("key_file", key_file_seeds, try_key_file);

} // namespace
} // namespace ciphertally::testing
