#include "app/election/board/rules/state.hpp"

#include "app/election/board/rules/transition.hpp"
#include "app/text/reasons/board.hpp"

namespace ciphertally {
namespace {

struct PhaseWords {
    std::string_view name;
    const Reason<0>* situation;
};

constexpr std::array<PhaseWords, 9> phase_words = {{
    {"empty", &reason::phase_empty},
    {"created", &reason::phase_created},
    {"ceremony", &reason::phase_ceremony},
    {"ready", &reason::phase_ready},
    {"open", &reason::phase_open},
    {"closed", &reason::phase_closed},
    {"tallied", &reason::phase_tallied},
    {"decrypted", &reason::phase_decrypted},
    {"finished", &reason::phase_finished},
}};

Message situation_in(Phase phase) {
    return (*phase_words.at(static_cast<std::size_t>(phase)).situation)();
}

template <typename... Kinds>
bool is_one_of(const Entry& entry) {
    return (std::holds_alternative<Kinds>(entry) || ...);
}

} // namespace

std::string_view name_of(Phase phase) {
    return phase_words.at(static_cast<std::size_t>(phase)).name;
}

std::optional<Digest> ElectionState::ceremony_hash() const {
    return ceremony && ceremony->round() >= Ceremony::Round::accepting ? std::optional(ceremony->seal()) : std::nullopt;
}

const Ceremony& ElectionState::trustees() const {
    require(ceremony.has_value(), ErrorCode::invalid_input, reason::no_trustees);
    return *ceremony;
}

Turnout ElectionState::turnout() const {
    return {sum_of(closing.by_style), sum_of(amendments.eligible()), plan->definition().quorum};
}

Results ElectionState::results() const {
    require_phase(Phase::finished, reason::to_show_the_result);
    require(totals.has_value(), ErrorCode::refused, reason::no_decryption);
    Results results = results_of(plan->definition(), *totals, amendments.eligible(), closing.by_style);
    results.fingerprint = fingerprint;
    return results;
}

bool ElectionState::expects(const Entry& entry) const {
    switch (phase) {
    case Phase::empty:
        return is_one_of<ElectionEntry>(entry);
    case Phase::created:
        return is_one_of<VotersEntry, KeyEntry, CeremonyEntry>(entry);
    case Phase::ceremony:
        return is_one_of<CeremonyEntry>(entry) || ceremony->expects(entry);
    case Phase::ready:
        return is_one_of<OpenEntry, RevisionEntry, AmendmentEntry>(entry);
    case Phase::open:
        return is_one_of<BallotEntry, AmendmentEntry, CloseEntry>(entry);
    case Phase::closed:
        return is_one_of<TallyEntry>(entry);
    case Phase::tallied:
        return ceremony && ceremony->joint() != nullptr ? type_of(entry) == name_of(TrusteeAct::share)
                                                        : is_one_of<DecryptionEntry>(entry);
    case Phase::decrypted:
        return is_one_of<ResultEntry>(entry);
    default:
        return false;
    }
}

bool ElectionState::apply(const Entry& entry, const Digest& prev, const Digest& hash, Findings& findings) {
    if (!expects(entry)) {
        findings.fail(Check::order, reason::out_of_order(type_of(entry), situation_in(phase)));
        return true;
    }
    if (phase == Phase::created) {
        roll_head = prev;
    }
    return apply_expected(*this, entry, hash, findings);
}

void ElectionState::require_phase(Phase first, Phase last, const Reason<0>& step) const {
    if (phase < first || phase > last) {
        reject(reason::wrong_phase(step(), situation_in(phase)));
    }
}

void ElectionState::require_fingerprint(const std::optional<Digest>& expected) const {
    if (expected && *expected != fingerprint) {
        refuse(reason::other_fingerprint(fingerprint));
    }
}

SigningKey ElectionState::key_of(const VoterCode& code) const {
    return version() == FormatVersion::one ? code.signing_key("election", id) : code.signing_key("nonce", nonce);
}

OpenEntry ElectionState::opening(Moment now) const {
    return {id, last_revision, key_hash, now};
}

Transcript ElectionState::key_context() const {
    return Transcript("key").absorb("election", id);
}

Transcript ElectionState::decryption_context(std::size_t trustee, std::size_t ciphertext) const {
    return Transcript("decryption")
        .absorb("fingerprint", fingerprint)
        .absorb("head", tally_head)
        .absorb_integer("trustee", trustee)
        .absorb_integer("index", ciphertext);
}

} // namespace ciphertally
