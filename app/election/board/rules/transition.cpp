#include "app/election/board/rules/transition.hpp"

#include "app/model/limits.hpp"
#include "app/model/revisions.hpp"
#include "app/text/reasons/board.hpp"
#include "app/text/reasons/model.hpp"
#include "crypto/proofs/decryption_proof.hpp"
#include "crypto/schemes/ciphertexts.hpp"

namespace ciphertally {
namespace {

constexpr std::size_t most_ceremonies = 20;

/// A decryption's proof is tied to the tally head, so one that fails need not be its maker's fault.
template <typename Verify>
std::invoke_result_t<Verify> proved_for_this_board(const Verify& verify) {
    try {
        return verify();
    } catch (const Error& error) {
        if (error.code() != ErrorCode::refused) {
            throw;
        }
        refuse(reason::decryption_unproved(cause_of(error)));
    }
}

/// The rule for each kind of entry.
class Transition {
public:
    Transition(ElectionState& state, const Digest& hash, Findings& findings)
        : state_(state), hash_(hash), findings_(findings) {}

    bool operator()(const VotersEntry& /*entry*/) { return true; }
    bool operator()(const BallotEntry& /*entry*/) { return true; }

    bool operator()(const ElectionEntry& entry) {
        return findings_.attempt(Check::election, {}, [&] {
            const Choice choice = parse_choice(entry.scheme, entry.security);
            require(choice.text() == entry.scheme, ErrorCode::refused, reason::scheme_misspelled);
            state_.plan =
                std::make_shared<const Plan>(entry.definition, entry.by_style, choice, entry.reserve, entry.version);
            state_.amendments = {entry.reserve, entry.by_style};
            state_.nonce = entry.nonce;
            state_.box = entry.box;
            state_.id = hash_;
            state_.phase = Phase::created;
        });
    }

    bool operator()(const CeremonyEntry& entry) {
        JointParametersPointer parameters;
        const bool sound = findings_.attempt(Check::key_holders, {}, [&] {
            require_sound(entry.quorum, entry.names);
            require(++state_.ceremonies <= most_ceremonies, ErrorCode::refused, reason::too_many_ceremonies);
        }) && findings_.attempt(Check::parameters, reason::the_parameters(), [&] {
            parameters = state_.plan->scheme().load_joint_parameters(state_.key_request(), entry.parameters);
            require(parameters || entry.parameters.empty(), ErrorCode::malformed, reason::split_key_with_parameters);
        });
        if (sound) {
            state_.ceremony.emplace(hash_, entry, parameters);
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
        if (!findings_.attempt(Check::parameters, reason::the_key(), [&] {
                state_.key = state_.plan->scheme().load_public_key(state_.key_request(), entry.key);
                require(state_.key->encode() == entry.key, ErrorCode::malformed, reason::key_misencoded);
            })) {
            return false;
        }
        state_.key_hash = hash_;
        if (!state_.ceremony || state_.ceremony->joint() == nullptr) {
            findings_.attempt(Check::key_proofs, reason::the_key_proof(),
                              [&] { verify_key(*state_.key, entry.proof, state_.key_context()); });
        }
        if (state_.ceremony) {
            state_.ceremony->apply(entry, hash_, findings_);
        } else {
            state_.phase = Phase::ready;
        }
        return true;
    }

    bool operator()(const RevisionEntry& entry) {
        state_.last_revision = hash_;
        Messages& changes = state_.revisions.emplace_back();
        findings_.attempt(Check::election, reason::the_revision(), [&] {
            if (state_.revisions.size() > limits::revisions) {
                reject(reason::past_limit(limits::revisions, "revisions"));
            }
            const Definition& before = state_.plan->definition();
            require(have_one_structure(before, entry.definition), ErrorCode::refused, reason::revision_changes_ballots);
            std::shared_ptr<const Plan> revised = state_.plan->revised(entry.definition);
            changes = changes_between(before, entry.definition);
            state_.plan = std::move(revised);
        });
        return true;
    }

    bool operator()(const AmendmentEntry& entry) {
        if (const auto objection = state_.amendments.objection_to(entry)) {
            findings_.fail(Check::roll, *objection);
        } else {
            state_.amendments.take(entry);
        }
        return true;
    }

    bool operator()(const OpenEntry& entry) {
        if (entry.election != state_.id || entry.revision != state_.last_revision) {
            findings_.fail(Check::election, reason::opened_on_other_definition());
        } else if (state_.version() != FormatVersion::one && entry.key != state_.key_hash) {
            findings_.fail(Check::election, reason::opened_on_other_key());
        }
        state_.opened = entry.time;
        state_.fingerprint = hash_;
        state_.phase = Phase::open;
        return true;
    }

    bool operator()(const CloseEntry& entry) {
        state_.closing = entry;
        if (entry.by_style.size() != state_.plan->by_style().size()) {
            findings_.fail(Check::turnout, reason::turnout_not_by_style());
            state_.closing.by_style.resize(state_.plan->by_style().size());
        }
        state_.phase = Phase::closed;
        return true;
    }

    bool operator()(const TallyEntry& entry) {
        return findings_.attempt(Check::tally, reason::the_tally(), [&] {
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
        findings_.attempt(Check::decryption, reason::the_decryption(), [&] {
            Reader reader(entry.data);
            std::vector<Integer> messages(state_.tally.size());
            for (std::size_t j = 0; j < messages.size(); ++j) {
                messages[j] = proved_for_this_board([&] {
                    return verify_decryption(reader, *state_.key, state_.tally[j], limits()[j],
                                             state_.decryption_context(0, j));
                });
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
        findings_.attempt(Check::decryption, subject_of(entry), [&] {
            (void)ceremony.seat(entry.trustee);
            require(state_.shares.try_emplace(entry.trustee).second, ErrorCode::refused, reason::second_share);
            ceremony.require_signed(entry);
            Reader reader(entry.data);
            std::vector<Element> partials(state_.tally.size());
            for (std::size_t j = 0; j < partials.size(); ++j) {
                partials[j] = proved_for_this_board([&] {
                    return ceremony.joint()->verify_partial(reader, ceremony.commitments(), entry.trustee,
                                                            state_.tally[j],
                                                            state_.decryption_context(entry.trustee, j));
                });
            }
            reader.finish();
            state_.shares[entry.trustee] = std::move(partials);
        });
        if (state_.shares.size() == ceremony.quorum().threshold) {
            state_.phase = Phase::decrypted;
            if (std::ranges::none_of(state_.shares, [](const auto& share) { return share.second.empty(); })) {
                findings_.attempt(Check::decryption, reason::the_shares(), [&] { combine_shares(); });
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
            require(messages[j] < limits()[j], ErrorCode::refused, reason::total_too_large);
        }
        state_.totals = state_.plan->layout().totals_in(messages);
    }

    [[nodiscard]] Message difference(const Totals& published) const {
        const auto [claimed, real] = std::ranges::mismatch(published.votes, state_.totals->votes);
        std::size_t digit = claimed - published.votes.begin();
        for (const Contest& contest : state_.plan->definition().contests) {
            if (contest.method != Method::points || claimed == published.votes.end()) {
                break;
            }
            if (digit < contest.options.size()) {
                return reason::false_total(contest.options[digit], contest.name, *claimed, *real);
            }
            digit -= contest.options.size();
        }
        return reason::false_other_totals();
    }

    ElectionState& state_;
    const Digest& hash_;
    Findings& findings_;
};

} // namespace

bool apply_expected(ElectionState& state, const Entry& entry, const Digest& hash, Findings& findings) {
    return std::visit(Transition(state, hash, findings), entry);
}

} // namespace ciphertally
