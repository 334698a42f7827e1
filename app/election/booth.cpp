#include "app/election/booth.hpp"

#include "app/election/ballot_rules.hpp"
#include "app/election/election_file.hpp"
#include "crypto/schemes/ciphertexts.hpp"

#include <chrono>

namespace ciphertally {
namespace {

constexpr std::string_view challenge_magic = "CTCHALLENGE";
constexpr std::uint8_t challenge_version = 1;

/// The ballot on a line, if it is one and can be read.
std::optional<Ballot> ballot_on(std::string_view line) {
    if (starts_as(line, "ballot")) {
        try {
            ParsedLine parsed = parse_line(line);
            if (auto* entry = std::get_if<BallotEntry>(&parsed.entry)) {
                return Ballot(std::move(entry->data));
            }
        } catch (const Error&) {
            return std::nullopt; // Reporting it is the audit's work.
        }
    }
    return std::nullopt;
}

std::uint64_t milliseconds_now() {
    using namespace std::chrono;
    return std::max<std::int64_t>(duration_cast<milliseconds>(system_clock::now().time_since_epoch()).count(), 0);
}

} // namespace

Booth::Booth(const Path& election_or_record, const VoterCode& code) {
    const BoardLines lines(election_or_record);
    if (lines.is_database()) {
        const ElectionFile election(election_or_record, ElectionFile::Access::read);
        state_ = election.state();
        key_ = code.signing_key(state_.id);
        voter_ = election.board().find_voter(key_->verifying_key()).value_or(VoterRow());
    } else {
        admit_from_record(lines, code);
    }
    state_.require_phase(Phase::open, "vote");
    require(voter_.number > 0 && voter_.style < state_.plan->by_style().size(), ErrorCode::refused,
            "this code is not on the roll of this election");
}

void Booth::admit_from_record(const BoardLines& lines, const VoterCode& code) {
    std::string credential;
    state_ = read_state(lines, [&](std::string_view line) {
        if (!key_) {
            key_ = code.signing_key(sha256(bytes_of(line)));
            credential = to_hex(key_->verifying_key());
        } else if (starts_as(line, "voters") && line.find(credential) != std::string_view::npos) {
            const ParsedLine parsed = parse_line(line);
            const auto* entry = std::get_if<VotersEntry>(&parsed.entry);
            for (const ListedVoter& listed :
                 entry != nullptr ? std::span(entry->voters) : std::span<const ListedVoter>()) {
                if (listed.credential == key_->verifying_key()) {
                    voter_ = {1, listed.weight, listed.style};
                }
            }
        } else if (const auto ballot = ballot_on(line);
                   ballot && ballot->header().credential == key_->verifying_key()) {
            voter_.sequence = ballot->header().sequence;
        }
        return false;
    });
}

PreparedBallot Booth::prepare(const Marks& marks) const {
    // A voter's copy of the record may be older than their last ballot, so the clock keeps sequence numbers rising.
    const std::uint64_t sequence =
        state_.plan->definition().revote ? std::max(voter_.sequence + 1, milliseconds_now()) : 1;
    const BallotMaker::Vote vote{{state_.fingerprint, key_->verifying_key(), voter_.style, sequence}, marks};
    return std::move(BallotMaker(state_, 1, no_progress()).prepare({&vote, 1}, system_random()).front());
}

Bytes Booth::sign(const PreparedBallot& prepared) const {
    return prepared.ballot.signed_by(*key_);
}

SecretBytes challenge_of(const PreparedBallot& prepared) {
    Writer writer;
    writer.raw(bytes_of(challenge_magic)).u8(challenge_version).sized(prepared.ballot.bytes());
    for (const Integer& bit : prepared.opening.a) {
        writer.fixed(bit, 1);
    }
    for (const Randomness& randomness : prepared.opening.r) {
        for (const Integer& value : randomness) {
            writer.integer(value);
        }
    }
    return writer.secret();
}

OpenedChallenge open_challenge(const ElectionState& state, const Path& challenge_file) {
    state.require_phase(Phase::open, Phase::finished, "check a challenge");
    const SecretBytes bytes = read_file(challenge_file, 2 * most_ballot_bytes);
    return naming_file(challenge_file, [&] {
        require(text_of(bytes).starts_with(challenge_magic), ErrorCode::invalid_input, "is not a challenge file");
        Reader reader(ByteView(bytes).subspan(challenge_magic.size()));
        require(reader.u8() == challenge_version, ErrorCode::invalid_input,
                "has a format that needs a newer CipherTally");
        const Ballot ballot(Writer().raw(reader.sized()).bytes());
        const std::uint32_t style = ballot.header().style;
        if (const auto fault = admission_fault(state, ballot, VoterRow{1, 1, style})) {
            throw Error(ErrorCode::refused, fault->reason);
        }
        const BallotRelation& relation = state.plan->layout().relation_of(style);
        std::vector<Integer> bits(relation.bits);
        std::ranges::generate(bits, [&] { return reader.below(2); });
        for (const BallotRelation::Rule& rule : relation.rules) {
            require(rule.form.at(bits) == rule.total, ErrorCode::refused,
                    "the booth's marks break the contest's rules");
        }
        std::vector<Integer> messages;
        std::vector<Randomness> randomness;
        for (const LinearForm& plaintext : relation.plaintexts) {
            messages.push_back(plaintext.at(bits));
            Randomness& values = randomness.emplace_back();
            for (const RandomnessKind& kind : state.key->randomness()) {
                values.push_back(reader.integer(bit_length(kind.bound)));
            }
        }
        reader.finish();

        Reader sent(ballot.proved());
        for (const Ciphertext& expected :
             state.key->encryptor({messages.size()}, no_progress())->encrypt_many(messages, randomness)) {
            require(std::ranges::equal(encode_ciphertext(*state.key, expected), sent.raw(ciphertext_size(*state.key))),
                    ErrorCode::refused,
                    "the ballot does not encrypt the marks that the booth claims; do not vote on that machine");
        }
        return OpenedChallenge{ballot.tracking_code(), ballot.header().credential, style,
                               state.plan->layout().marks_in(style, bits)};
    });
}

std::string Whereabouts::sentence() const {
    if (position == 0) {
        return "No ballot on the board has this tracking code.";
    }
    const std::string start = "The ballot is entry " + std::to_string(position) + " of the board, and ";
    if (replaced_by > 0) {
        return start + "was replaced by the same voter's later ballot, entry " + std::to_string(replaced_by) + ".";
    }
    return start + (tallied ? "was counted." : "waits to be counted.");
}

Whereabouts look_up(const BoardLines& lines, const TrackingCode& code, Progress& progress) {
    progress.begin("Looking for the ballot", lines.extent());
    Whereabouts found;
    lines.read([&](std::uint64_t position, std::string_view line) {
        found.tallied = starts_as(line, "tally");
        if (const auto ballot = ballot_on(line)) {
            if (found.position == 0 && ballot->tracking_code() == code) {
                found.position = position;
                found.credential = ballot->header().credential;
            } else if (found.position > 0 && ballot->header().credential == found.credential) {
                found.replaced_by = position;
            }
        }
        progress.step(lines.extent_of(line));
        return !found.tallied && found.replaced_by == 0;
    });
    return found;
}

} // namespace ciphertally
