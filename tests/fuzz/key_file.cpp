#include "app/election/trustees/keyring.hpp"
#include "tests/fuzz/fuzzing.hpp"
#include "tests/support/files.hpp"

using namespace ciphertally;

namespace {

struct Sample {
    ElectionState state;
    SecretBytes contents;
};

std::vector<Sample> samples() {
    std::vector<Sample> all;
    for (const std::string name : {"cl-hsm", "paillier", "paillier-3", "bcp", "elgamal-generalized", "cnp"}) {
        const Path folder = testing::tests_folder() / "fixtures/v1/schemes";
        all.push_back({read_state(BoardLines(folder / (name + ".jsonl"), no_progress())),
                       KeyFile::open(folder / (name + ".key"), bytes_of("fixture passphrase")).contents()});
    }
    return all;
}

} // namespace

// No mutation gets past the cipher's tag, so each layer is fed on its own: the header as it is, and the decrypted
// contents as a real key's with the input laid over them.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const std::vector<Sample> keys = samples();
    const ByteView input(data, size);
    testing::may_refuse([&] { (void)KeyFile::read_header(input); });
    testing::may_refuse([&] { testing::insist(std::ranges::equal(Keyring::decode(input).encode(), input)); });
    testing::may_refuse([&] {
        Reader reader(input);
        const Sample& sample = keys[reader.u8() % keys.size()];
        SecretBytes contents = sample.contents;
        const std::size_t from = reader.u32() % contents.size();
        std::copy_n(reader.rest().begin(), std::min(reader.rest().size(), contents.size() - from), &contents[from]);
        const Keyring ring = Keyring::decode(contents);
        const Scheme& scheme = sample.state.plan->scheme();
        if (ring.published != sample.state.key->encode()) {
            (void)scheme.load_public_key(sample.state.key_request(), ring.published);
        }
        testing::insist(
            scheme.load_secret_key(sample.state.key, ring.secret)->decrypt_many(sample.state.tally).front() == 1);
    });
    return 0;
}
