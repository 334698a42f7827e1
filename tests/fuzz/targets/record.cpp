#include "app/election/audit/ballot_audit.hpp"
#include "app/election/board/replay.hpp"
#include "tests/fuzz/fuzzing.hpp"

namespace ciphertally::testing {
namespace {

/// What an honest record has established before one of its lines.
struct Foothold {
    ElectionState state;
    VotersEntry roll;
};

std::vector<std::string> honest_records() {
    return {contents_of(fixture("v1/schemes/elgamal.jsonl")), contents_of(fixture("v2/finished.jsonl")),
            contents_of(fixture("v2/methods.jsonl")),
            contents_of(tests_folder() / "verifier/records/paillier-1.jsonl")};
}

/// By the hash of the line before, in hex.
using Footholds = std::map<std::string, Foothold, std::less<>>;

Footholds find_footholds() {
    Footholds footholds;
    for (const std::string& record : honest_records()) {
        Foothold foothold;
        Digest head{};
        std::uint64_t position = 0;
        for (const std::string_view line : lines_in(record)) {
            Entry entry;
            std::tie(entry, head) = replay(foothold.state, {++position, line}, head);
            if (const auto* voters = std::get_if<VotersEntry>(&entry)) {
                foothold.roll = *voters;
            }
            footholds[to_hex(head)] = foothold;
        }
    }
    return footholds;
}

const Foothold& foothold_for(std::string_view lines) {
    static const Footholds footholds = find_footholds();
    static const Foothold empty_board;
    constexpr std::string_view field = R"("prev":")";
    const std::size_t at = lines.find(field);
    const auto found = footholds.find(at == std::string_view::npos ? "" : lines.substr(at + field.size(), 64));
    return found == footholds.end() ? empty_board : found->second;
}

bool takes_long_powers(const Entry& entry) {
    const std::string_view type = type_of(entry);
    const auto* ceremony = std::get_if<CeremonyEntry>(&entry);
    return type == "key" || type == "dealing" || type == "share" || type == "decryption" ||
           (ceremony != nullptr && !ceremony->parameters.empty());
}

/// Applies the rules of the board, of the roll and of the ballot box, but verifies no ballot.
class QuickRules {
public:
    explicit QuickRules(const Foothold& start) : state_(start.state) {
        if (!start.roll.voters.empty()) {
            ballots().list(start.roll);
        }
    }

    [[nodiscard]] FormatVersion version() const { return state_.version(); }

    /// Returns whether the board can be followed further.
    bool follow(const ParsedLine& parsed) {
        const Entry& entry = parsed.entry;
        if (state_.expects(entry) && (takes_long_powers(entry) || !pass_to_ballots(entry))) {
            return false;
        }
        const Phase before = state_.phase;
        const bool goes_on = state_.apply(entry, parsed.prev, Digest{}, findings_);
        insist(state_.phase >= before);
        if (before == Phase::open && state_.phase == Phase::closed) {
            ballots().check_turnout();
        }
        return goes_on;
    }

private:
    BallotAudit& ballots() {
        return ballots_ ? *ballots_
                        : ballots_.emplace(state_, findings_, BallotAudit::Scope(), Rigour::batched, no_progress());
    }

    bool pass_to_ballots(const Entry& entry) {
        if (const auto* voters = std::get_if<VotersEntry>(&entry)) {
            ballots().list(*voters);
        } else if (const auto* ballot = std::get_if<BallotEntry>(&entry)) {
            ballots().take(1, ballot->data);
        }
        const auto* amendment = std::get_if<AmendmentEntry>(&entry);
        return amendment == nullptr || ballots().amend(*amendment);
    }

    ElectionState state_;
    Findings findings_{Findings::Mode::note};
    std::optional<BallotAudit> ballots_;
};

Seeds record_seeds() {
    Seeds seeds;
    for (const std::string& record : honest_records()) {
        const std::vector<std::string_view> lines = lines_in(record);
        for (std::size_t i = 0; i < lines.size(); ++i) {
            seeds.emplace_back(lines[i]);
            if (i > 0 && lines[i - 1].size() + lines[i].size() < 1000) {
                seeds.push_back(std::string(lines[i - 1]).append("\n").append(lines[i]));
            }
        }
    }
    return seeds;
}

/// A few lines of a record. Keys and proofs take nearly all of an audit's time, so the lines go on from where the first
/// one's `prev` stands in an honest record, and stop at the next proof. The target "audit" has the rest.
void try_record(ByteView input) {
    QuickRules rules(foothold_for(text_of(input)));
    for (const std::string_view line : lines_in(text_of(input))) {
        const std::optional<ParsedLine> parsed = unless_refused([&] { return parse_line(line, rules.version()); });
        if (!parsed || !rules.follow(*parsed)) {
            return;
        }
    }
}

const FuzzTarget record_target("record", record_seeds, try_record);

} // namespace
} // namespace ciphertally::testing
