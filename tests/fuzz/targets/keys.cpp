#include "app/election/board/election_file.hpp"
#include "app/election/trustees/keyring.hpp"
#include "tests/fuzz/fuzzing.hpp"

namespace ciphertally::testing {
namespace {

struct KnownKey {
    ElectionState state;
    Keyring ring;
};

constexpr std::array key_schemes = {"cl-hsm", "paillier", "paillier-3", "bcp", "elgamal-generalized", "cnp"};

const KnownKey& known_key(std::size_t index) {
    static std::array<std::optional<KnownKey>, key_schemes.size()> keys;
    if (!keys.at(index)) {
        const std::string name = fixture("v1/schemes") / key_schemes.at(index);
        keys[index] = {read_state(BoardLines(name + ".jsonl", no_progress())),
                       HeldKey::open(name + ".key", bytes_of("fixture passphrase")).ring};
    }
    return *keys[index];
}

Seeds keys_seeds() {
    Seeds seeds;
    for (std::size_t i = 0; i < key_schemes.size(); ++i) {
        seeds.push_back(static_cast<char>(2 * i) + std::string(text_of(known_key(i).ring.published)));
        seeds.push_back(static_cast<char>(2 * i + 1) + std::string(text_of(known_key(i).ring.secret)));
    }
    return seeds;
}

/// The first byte picks a scheme, and its public or its secret key. A secret that is accepted must decrypt the tally.
void try_keys(ByteView input) {
    if (input.empty()) {
        return;
    }
    const ElectionState& state = known_key(input[0] / 2 % key_schemes.size()).state;
    const Scheme& scheme = state.plan->scheme();
    const ByteView bytes = input.subspan(1);
    if (input[0] % 2 == 0) {
        const auto key = unless_refused([&] { return scheme.load_public_key(state.key_request(), bytes); });
        insist(!key || std::ranges::equal((*key)->encode(), bytes));
    } else if (const auto secret = unless_refused([&] { return scheme.load_secret_key(state.key, bytes); })) {
        may_refuse([&] { insist((*secret)->decrypt_many(state.tally).front() == 1); });
    }
}

const FuzzTarget keys_target("keys", keys_seeds, try_keys);

} // namespace
} // namespace ciphertally::testing
