#include "app/election/board/box_key.hpp"

#include "app/election/board/ballots/ballot.hpp"
#include "app/text/reasons/board.hpp"
#include "crypto/arithmetic/random.hpp"

namespace ciphertally {
namespace {

constexpr std::string_view box_topic = "box";

} // namespace

VerifyingKey make_box_key(BoardFile& board) {
    const SecretBytes seed = system_random().bytes(32);
    board.post(box_topic, {0, 0, {seed.begin(), seed.end()}});
    return SigningKey(seed).verifying_key();
}

Receipt sign_receipt(const ElectionFile& election, std::uint64_t entry, const TrackingCode& code) {
    const ElectionState& state = election.state();
    require_format_2(state.version(), reason::a_receipt());
    return naming_file(election.path(), [&] {
        const std::string line = election.board().line(entry);
        const std::optional<Ballot> ballot = ballot_on(line, state.version());
        require(ballot && ballot->tracking_code() == code, ErrorCode::storage, reason::restored_meanwhile);

        Receipt receipt{state.fingerprint, entry, sha256(bytes_of(line)), code};
        const std::vector<Letter> seeds = election.board().letters(box_topic);
        if (seeds.size() == 1 && seeds.front().data.size() == 32) {
            receipt.signature = SigningKey(seeds.front().data).sign(receipt.digest());
        }
        require(receipt.is_signed_by(state.box), ErrorCode::storage, reason::box_key_lost);
        return receipt;
    });
}

} // namespace ciphertally
