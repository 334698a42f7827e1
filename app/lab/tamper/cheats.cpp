#include "app/lab/tamper/cheats.hpp"

#include "app/election/voting/ballot_maker.hpp"
#include "app/lab/count/packing.hpp"
#include "app/text/reasons/cheats.hpp"
#include "crypto/arithmetic/wire.hpp"
#include "crypto/schemes/ciphertexts.hpp"

#include <algorithm>
#include <utility>

namespace ciphertally::lab {
namespace {

/// Changes every entry of one kind, and keeps the others.
template <typename Kind>
Forgery changing(std::function<void(Kind&)> change) {
    return [change = std::move(change)](Entry entry) {
        if (auto* own = std::get_if<Kind>(&entry)) {
            change(*own);
        }
        return std::vector{std::move(entry)};
    };
}

Forgery following_victim(const Scene& scene, Bytes addition) {
    return [victim = scene.victim->ballot.bytes(), addition = std::move(addition)](const Entry& entry) {
        const auto* ballot = std::get_if<BallotEntry>(&entry);
        return ballot != nullptr && ballot->data == victim ? std::vector<Entry>{entry, BallotEntry{addition}}
                                                           : std::vector{entry};
    };
}

/// An encoded ciphertext with 1 more in its lowest digit. That takes only the public key.
Bytes with_one_more(const PublicKey& key, ByteView encoded, const Progress& progress) {
    const Ciphertext one = key.encryptor({}, progress)->encrypt_fresh(std::vector{Integer(1)}, system_random()).front();
    return encode_ciphertext(key, add(key, decode_ciphertext(key, encoded), one));
}

Forgery change_vote(const Scene& scene, const Progress& progress) {
    const Ballot& victim = scene.victim->ballot;
    const PublicKey& key = *scene.state.key;
    const Bytes raised = with_one_more(key, victim.proved().first(ciphertext_size(key)), progress);
    return changing<BallotEntry>([raised, bytes = victim.bytes()](BallotEntry& ballot) {
        if (ballot.data == bytes) {
            std::ranges::copy(raised, ballot.data.begin() + ballot_header_bytes);
        }
    });
}

Forgery repeat_ballot(const Scene& scene, const Progress& /*progress*/) {
    return following_victim(scene, scene.victim->ballot.bytes());
}

Forgery stuff_box(const Scene& scene, const Progress& progress) {
    const ElectionState& state = scene.state;
    const Definition& definition = state.plan->definition();
    const SigningKey stranger(system_random().bytes(32));
    const std::uint32_t style = scene.victim->ballot.header().style;
    BallotMaker::Vote vote{{state.fingerprint, stranger.verifying_key(), style, 1, state.version()},
                           Marks(definition.contests.size())};
    for (const std::size_t contest : contests_of(definition, style)) {
        vote.marks[contest] = made_up_marks(definition.contests[contest], 0);
    }
    const auto prepared = BallotMaker(state, 1, progress).prepare({&vote, 1}, system_random());
    return following_victim(scene, prepared.front().ballot.signed_by(stranger));
}

bool is_ballot_of(const Entry& entry, const VerifyingKey& credential) {
    const auto* ballot = std::get_if<BallotEntry>(&entry);
    return ballot != nullptr && Ballot(ballot->data).header().credential == credential;
}

Forgery drop_voter(const Scene& scene, const Progress& /*progress*/) {
    return [voter = scene.victim->ballot.header().credential](const Entry& entry) {
        return is_ballot_of(entry, voter) ? std::vector<Entry>() : std::vector{entry};
    };
}

Bytes tally_without(const ElectionState& state, const CountedBallot& victim) {
    const PublicKey& key = *state.key;
    Writer writer;
    for (std::size_t part = 0; part < state.tally.size(); ++part) {
        const ByteView encoded = encoded_part(state, victim.ballot, part);
        const Ciphertext own = encoded.empty() ? empty_sum(key) : decode_ciphertext(key, encoded);
        writer.raw(encode_ciphertext(key, add(key, state.tally[part], negate(key, scale(key, own, victim.weight)))));
    }
    return writer.bytes();
}

Forgery drop_and_recount(const Scene& scene, const Progress& /*progress*/) {
    return [voter = scene.victim->ballot.header(), weight = scene.victim->weight,
            tally = tally_without(scene.state, *scene.victim), dropped = std::uint64_t{0}](Entry entry) mutable {
        if (is_ballot_of(entry, voter.credential)) {
            ++dropped;
            return std::vector<Entry>();
        }
        if (auto* close = std::get_if<CloseEntry>(&entry)) {
            close->ballots -= dropped;
            close->by_style[voter.style].voters -= 1;
            close->by_style[voter.style].weight -= weight;
        } else if (auto* sum = std::get_if<TallyEntry>(&entry)) {
            sum->data = tally;
        }
        return std::vector{std::move(entry)};
    };
}

Forgery raise_weight(const Scene& /*scene*/, const Progress& /*progress*/) {
    return changing<VotersEntry>([is_done = false](VotersEntry& roll) mutable {
        roll.voters.front().weight += std::exchange(is_done, true) ? 0 : 1;
    });
}

Forgery reword(const Scene& /*scene*/, const Progress& /*progress*/) {
    return changing<ElectionEntry>([](ElectionEntry& election) {
        std::vector<std::string>& options = election.definition.contests.front().options;
        if (options.size() > 1) {
            std::swap(options[0], options[1]);
        } else {
            options[0] = options[0] == "Mallory" ? "Eve" : "Mallory";
        }
    });
}

Forgery pad_tally(const Scene& scene, const Progress& progress) {
    const PublicKey& key = *scene.state.key;
    return changing<TallyEntry>(
        [raised = with_one_more(key, encode_ciphertext(key, scene.state.tally.front()), progress)](TallyEntry& tally) {
            std::ranges::copy(raised, tally.data.begin());
        });
}

Forgery raise_total(const Scene& /*scene*/, const Progress& /*progress*/) {
    return changing<ResultEntry>([](ResultEntry& result) { ++result.totals.votes.front(); });
}

} // namespace

std::optional<Message> Cheat::obstacle(const Scene& scene) const {
    if (scene.state.phase < earliest) {
        if (earliest <= Phase::open) {
            return needs_ballot ? reason::cheat_needs_ballot() : reason::cheat_needs_key();
        }
        return earliest == Phase::tallied ? reason::cheat_needs_tally() : reason::cheat_needs_result();
    }
    return needs_ballot && !scene.victim ? std::optional(reason::cheat_needs_ballot()) : std::nullopt;
}

std::span<const Cheat> all_cheats() {
    using namespace reason;
    static const std::vector<Cheat> cheats = {
        {.name = "alter", .title = &cheat_alter, .story = &story_alter, .mends_chain = false, .prepare = change_vote},
        {.name = "alter-mended", .title = &cheat_alter_mended, .story = &story_alter_mended, .prepare = change_vote},
        {.name = "repeat", .title = &cheat_repeat, .story = &story_repeat, .prepare = repeat_ballot},
        {.name = "stuff", .title = &cheat_stuff, .story = &story_stuff, .prepare = stuff_box},
        {.name = "drop", .title = &cheat_drop, .story = &story_drop, .voter_looks = true, .prepare = drop_voter},
        {.name = "drop-recounted",
         .title = &cheat_recount,
         .story = &story_recount,
         .earliest = Phase::tallied,
         .voter_looks = true,
         .prepare = drop_and_recount},
        {.name = "weight",
         .title = &cheat_weight,
         .story = &story_weight,
         .earliest = Phase::created,
         .needs_ballot = false,
         .prepare = raise_weight},
        {.name = "wording",
         .title = &cheat_wording,
         .story = &story_wording,
         .earliest = Phase::ready,
         .needs_ballot = false,
         .prepare = reword},
        {.name = "tally",
         .title = &cheat_tally,
         .story = &story_tally,
         .earliest = Phase::tallied,
         .needs_ballot = false,
         .prepare = pad_tally},
        {.name = "result",
         .title = &cheat_result,
         .story = &story_result,
         .earliest = Phase::finished,
         .needs_ballot = false,
         .prepare = raise_total},
    };
    return cheats;
}

} // namespace ciphertally::lab
