#include "app/election/state.hpp"

#include "app/text/escaping.hpp"
#include "app/text/numbers.hpp"
#include "crypto/proofs/decryption_proof.hpp"
#include "crypto/schemes/ciphertexts.hpp"

namespace ciphertally {
namespace {

constexpr std::size_t most_ceremonies = 20;

struct PhaseWords {
    std::string_view name;
    std::string_view situation;
};

constexpr std::array<PhaseWords, 9> phase_words = {{
    {"empty", "the board is empty"},
    {"created", "the election has no key yet"},
    {"ceremony", "the trustees have not finished making the key"},
    {"ready", "the election has its key, and voting has not been opened"},
    {"open", "voting is open"},
    {"closed", "voting is closed, and closing must be run again to finish the tally"},
    {"tallied", "voting is closed, and the tally waits to be decrypted"},
    {"decrypted", "the tally is decrypted"},
    {"finished", "the election is finished"},
}};

std::string situation_in(Phase phase) {
    return std::string(phase_words.at(static_cast<std::size_t>(phase)).situation);
}

/// The rule for each kind of entry.
class Transition {
public:
    Transition(ElectionState& state, const Digest& hash, Findings& findings)
        : state_(state), hash_(hash), findings_(findings) {}

    bool operator()(const VotersEntry& /*entry*/) { return true; }
    bool operator()(const BallotEntry& /*entry*/) { return true; }

    bool operator()(const ElectionEntry& entry) {
        return findings_.attempt(Check::election, "", [&] {
            const Choice choice = parse_choice(entry.scheme, entry.security);
            require(choice.text() == entry.scheme, ErrorCode::refused, "the scheme's name is not in its one spelling");
            state_.plan = std::make_shared<const Plan>(entry.definition, entry.by_style, choice);
            state_.id = hash_;
            state_.phase = Phase::created;
        });
    }

    bool operator()(const CeremonyEntry& entry) {
        JointParametersPointer parameters;
        const bool sound = findings_.attempt(Check::key_holders, "", [&] {
            require_sound(entry.quorum);
            require(++state_.ceremonies <= most_ceremonies, ErrorCode::refused,
                    "the ceremony has been started 20 times, which is the limit");
        }) && findings_.attempt(Check::parameters, "the trustees' parameters", [&] {
            parameters = state_.plan->scheme().load_joint_parameters(state_.key_request(), entry.parameters);
            require(parameters || entry.parameters.empty(), ErrorCode::malformed, "a split key has none");
        });
        if (sound) {
            state_.ceremony.emplace(hash_, entry.quorum, parameters);
            state_.key = nullptr;
            state_.phase = Phase::ceremony;
        }
        return sound;
    }

    bool operator()(const TrusteeEntry& entry) {
        if (entry.act == TrusteeAct::share) {
            return take_share(entry);
        }
        const bool go_on = state_.ceremony->apply(entry, findings_);
        if (state_.ceremony->round() == Ceremony::Round::complete) {
            state_.phase = Phase::ready;
        }
        return go_on;
    }

    bool operator()(const SplitEntry& entry) { return state_.ceremony->apply(entry, findings_); }

    bool operator()(const KeyEntry& entry) {
        if (!findings_.attempt(Check::parameters, "the election's key", [&] {
                state_.key = state_.plan->scheme().load_public_key(state_.key_request(), entry.key);
                require(state_.key->encode() == entry.key, ErrorCode::malformed, "it is not in its one encoding");
            })) {
            return false;
        }
        if (!state_.ceremony || state_.ceremony->joint() == nullptr) {
            findings_.attempt(Check::key_proofs, "the proof that the key's maker knows its secret",
                              [&] { verify_key(*state_.key, entry.proof, state_.key_context()); });
        }
        if (state_.ceremony) {
            state_.ceremony->apply(entry, hash_, findings_);
        } else {
            state_.phase = Phase::ready;
        }
        return true;
    }

    bool operator()(const OpenEntry& entry) {
        if (entry.election != state_.id) {
            findings_.fail(Check::election, "voting was opened on a different definition from the one on this board");
        }
        state_.fingerprint = hash_;
        state_.phase = Phase::open;
        return true;
    }

    bool operator()(const CloseEntry& entry) {
        state_.turnout = entry;
        if (entry.by_style.size() != state_.plan->by_style().size()) {
            findings_.fail(Check::turnout, "the turnout is not given for each ballot style");
            state_.turnout.by_style.resize(state_.plan->by_style().size());
        }
        state_.phase = Phase::closed;
        return true;
    }

    bool operator()(const TallyEntry& entry) {
        return findings_.attempt(Check::tally, "the tally", [&] {
            Reader reader(entry.data);
            state_.tally.resize(state_.plan->layout().limits().size());
            for (Ciphertext& ciphertext : state_.tally) {
                ciphertext = decode_ciphertext(*state_.key, reader.raw(ciphertext_size(*state_.key)));
            }
            reader.finish();
            state_.tally_head = hash_;
            state_.phase = Phase::tallied;
        });
    }

    bool operator()(const DecryptionEntry& entry) {
        findings_.attempt(Check::decryption, "the decryption", [&] {
            Reader reader(entry.data);
            std::vector<Integer> messages(state_.tally.size());
            for (std::size_t j = 0; j < messages.size(); ++j) {
                messages[j] = verify_decryption(reader, *state_.key, state_.tally[j], limits()[j],
                                                state_.decryption_context(0, j));
            }
            reader.finish();
            state_.totals = state_.plan->layout().totals_in(messages);
        });
        state_.phase = Phase::decrypted;
        return true;
    }

    bool operator()(const ResultEntry& entry) {
        if (!state_.totals) {
            findings_.skip(Check::result);
        } else if (entry.totals != *state_.totals) {
            findings_.fail(Check::result, difference(entry.totals));
        }
        state_.phase = Phase::finished;
        return true;
    }

private:
    [[nodiscard]] const std::vector<Integer>& limits() const { return state_.plan->layout().limits(); }

    bool take_share(const TrusteeEntry& entry) {
        const Ceremony& ceremony = *state_.ceremony;
        findings_.attempt(Check::decryption, "trustee " + std::to_string(entry.trustee) + "'s share", [&] {
            (void)ceremony.seat(entry.trustee);
            require(state_.shares.try_emplace(entry.trustee).second, ErrorCode::refused,
                    "that trustee has already given one");
            ceremony.require_signed(entry);
            Reader reader(entry.data);
            std::vector<Element> partials(state_.tally.size());
            for (std::size_t j = 0; j < partials.size(); ++j) {
                partials[j] =
                    ceremony.joint()->verify_partial(reader, ceremony.commitments(), entry.trustee, state_.tally[j],
                                                     state_.decryption_context(entry.trustee, j));
            }
            reader.finish();
            state_.shares[entry.trustee] = std::move(partials);
        });
        if (state_.shares.size() == ceremony.quorum().threshold) {
            state_.phase = Phase::decrypted;
            if (std::ranges::none_of(state_.shares, [](const auto& share) { return share.second.empty(); })) {
                findings_.attempt(Check::decryption, "the trustees' shares", [&] { combine_shares(); });
            }
        }
        return true;
    }

    void combine_shares() {
        std::vector<Integer> messages(state_.tally.size());
        for (std::size_t j = 0; j < messages.size(); ++j) {
            std::map<std::size_t, Element> partials;
            for (const auto& [trustee, share] : state_.shares) {
                partials[trustee] = share[j];
            }
            messages[j] = state_.ceremony->joint()->recover(state_.tally[j], partials);
            require(messages[j] < limits()[j], ErrorCode::refused,
                    "the decrypted value is larger than any sum of valid ballots");
        }
        state_.totals = state_.plan->layout().totals_in(messages);
    }

    [[nodiscard]] std::string difference(const Totals& published) const {
        std::size_t i = 0;
        for (const Contest& contest : state_.plan->definition().contests) {
            for (const std::string& option : contest.options) {
                if (i < published.options.size() && published.options[i] != state_.totals->options[i]) {
                    return "the result gives " + in_quotes(option) + " in " + in_quotes(contest.name) + " " +
                           with_commas(published.options[i]) + ", but the tally decrypts to " +
                           with_commas(state_.totals->options[i]);
                }
                ++i;
            }
        }
        return "the result's blank votes, or the number of its totals, are not those that the tally decrypts to";
    }

    ElectionState& state_;
    const Digest& hash_;
    Findings& findings_;
};

template <typename... Kinds>
bool is_one_of(const Entry& entry) {
    return (std::holds_alternative<Kinds>(entry) || ...);
}

} // namespace

std::string_view name_of(Phase phase) {
    return phase_words.at(static_cast<std::size_t>(phase)).name;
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
        return is_one_of<OpenEntry>(entry);
    case Phase::open:
        return is_one_of<BallotEntry, CloseEntry>(entry);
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
        findings.fail(Check::order,
                      "an entry of type " + in_quotes(type_of(entry)) + " cannot stand here: " + situation_in(phase));
        return true;
    }
    if (phase == Phase::created) {
        roll_head = prev;
    }
    return std::visit(Transition(*this, hash, findings), entry);
}

void ElectionState::require_phase(Phase first, Phase last, std::string_view step) const {
    if (phase < first || phase > last) {
        throw Error(ErrorCode::invalid_input, "cannot " + std::string(step) + ": " + situation_in(phase));
    }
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
