#include "app/election/authority.hpp"

#include "app/election/tally.hpp"
#include "app/election/trustee_desk.hpp"
#include "app/text/words.hpp"
#include "crypto/arithmetic/parallel.hpp"

namespace ciphertally {
namespace {

struct Credential {
    VerifyingKey key;
    std::uint32_t voter;
};

/// Sorted by key, so that their order says nothing of the roll's.
std::vector<Credential> credentials_of(std::span<const VoterCode> codes, const Digest& election, Progress& progress) {
    progress.begin("Making the voters' codes", codes.size());
    std::vector<Credential> credentials(codes.size());
    parallel_runs(codes.size(), 4096, [&](std::size_t first, std::size_t count) {
        for (std::size_t i = first; i < first + count; ++i) {
            credentials[i] = {codes[i].signing_key(election).verifying_key(), static_cast<std::uint32_t>(i)};
        }
        progress.step(count);
    });
    std::ranges::sort(credentials, {}, &Credential::key);
    return credentials;
}

void list_voters(ElectionFile& election, const Roll& roll, std::span<const Credential> credentials,
                 Progress& progress) {
    progress.begin("Listing the voters", roll.size());
    for (std::size_t first = 0; first < credentials.size(); first += voters_per_entry) {
        VotersEntry entry;
        for (const Credential& credential :
             credentials.subspan(first, std::min(voters_per_entry, credentials.size() - first))) {
            const Voter& voter = roll[credential.voter];
            entry.voters.push_back({credential.key, voter.weight, voter.style});
            election.board().add_voter(credential.key, voter.name, voter.weight, voter.style);
        }
        election.append(entry);
        progress.step(entry.voters.size());
    }
}

} // namespace

void create_election(const Path& file, const Definition& definition, const Roll& roll, const Choice& choice,
                     const CodeKeeper& keep_codes, Overwrite overwrite, Progress& progress) {
    const Plan plan(definition, electorate_of(definition, roll), choice);
    NewFile draft(file, overwrite);
    std::vector<VoterCode> codes;
    codes.reserve(roll.size());
    std::generate_n(std::back_inserter(codes), roll.size(), [] { return VoterCode(system_random()); });
    {
        ElectionFile election(draft, file);
        election.amend([&] {
            ElectionEntry entry{{}, choice.text(), choice.security, definition, plan.by_style()};
            system_random().fill(entry.nonce);
            election.append(entry);
            list_voters(election, roll, credentials_of(codes, election.state().id, progress), progress);
        });
    }
    keep_codes(codes);
    // A journal left by a replaced election would be played back into this one.
    std::error_code none;
    std::filesystem::remove(file.string() + "-journal", none);
    draft.commit();
}

void write_codes(const Path& file, const Roll& roll, std::span<const VoterCode> codes, Overwrite overwrite) {
    NewFile output(file, overwrite, Readers::owner);
    output.write("voter,code\n");
    for (std::size_t i = 0; i < roll.size(); ++i) {
        output.write(csv_cell(roll[i].name) + "," + codes[i].text() + "\n");
    }
    output.commit();
}

void open_voting(ElectionFile& election) {
    election.amend([&] {
        const ElectionState& state = election.state();
        state.require_phase(Phase::ready, "open voting");
        if (state.ceremony) {
            const TrusteeStatus status = trustee_status(election);
            if (status.done.size() < state.ceremony->quorum().threshold) {
                throw Error(ErrorCode::invalid_input,
                            "cannot open voting: " + counted(state.ceremony->quorum().threshold, "trustee") +
                                " must first show in the rehearsal that their keys work; it waits for " +
                                trustees_named(status.awaited));
            }
        }
        election.append(OpenEntry{state.id});
    });
}

void close_voting(ElectionFile& election, Progress& progress) {
    const ElectionState& state = election.state();
    election.amend([&] {
        state.require_phase(Phase::open, Phase::closed, "close voting");
        if (state.phase == Phase::open) {
            CloseEntry entry{election.board().ballot_count(), std::vector<Electorate>(state.plan->by_style().size())};
            for (const VoterClass& voted : election.board().voter_classes(true)) {
                entry.by_style.at(voted.style) += {voted.voters, voted.voters * voted.weight};
            }
            election.append(entry);
        }
    });

    progress.begin("Adding up the ballots", sum_of(state.turnout.by_style).voters);
    Tally tally(state);
    naming_file(election.path(), [&] {
        election.board().read_counted([&](std::string_view line, std::uint64_t weight) {
            ParsedLine parsed = parse_line(line);
            auto* entry = std::get_if<BallotEntry>(&parsed.entry);
            require(entry != nullptr, ErrorCode::malformed, "a stored ballot is damaged");
            tally.queue(Ballot(std::move(entry->data)), weight, progress);
        });
        tally.flush(progress);
    });
    election.amend([&] {
        if (state.phase == Phase::closed) {
            election.append(TallyEntry{tally.encode()});
        }
    });
}

void write_turnout(const ElectionFile& election, const Path& file, Overwrite overwrite) {
    NewFile output(file, overwrite, Readers::owner);
    output.write("voter,voted\n");
    election.board().read_turnout(
        [&](std::string_view name, bool voted) { output.write(csv_cell(name) + (voted ? ",yes\n" : ",no\n")); });
    output.commit();
}

} // namespace ciphertally
