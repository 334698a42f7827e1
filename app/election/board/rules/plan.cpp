#include "app/election/board/rules/plan.hpp"

#include "app/election/board/entries/lines.hpp"
#include "app/text/reasons/board.hpp"
#include "app/text/reasons/methods.hpp"

namespace ciphertally {
namespace {

/// The first key of a definition file that format 1 has no place for.
const char* newer_key_in(const Definition& definition) {
    for (const Contest& contest : definition.contests) {
        for (const auto& [is_used, key] :
             {std::pair(contest.method != Method::points, "method"),
              {contest.motion.has_value(), "motion"},
              {contest.shuffle, "shuffle"},
              {!contest.description.empty() || !contest.descriptions.empty(), "description"}}) {
            if (is_used) {
                return key;
            }
        }
    }
    for (const auto& [is_used, key] : {std::pair(!definition.description.empty(), "description"),
                                       {!definition.contact.empty(), "contact"},
                                       {definition.closes.has_value(), "closes"},
                                       {definition.quorum.has_value(), "quorum"}}) {
        if (is_used) {
            return key;
        }
    }
    return nullptr;
}

std::vector<Electorate> checked(const Definition& definition, std::vector<Electorate> by_style, const Reserve& reserve,
                                FormatVersion version) {
    validate(definition);
    validate(definition, by_style);
    validate(reserve, sum_of(by_style));
    if (const char* key = newer_key_in(definition)) {
        require_format_2(version, reason::definitions_key(key));
    }
    if (reserve.codes > 0) {
        require_format_2(version, reason::a_reserve());
    }
    return by_style;
}

Message what_is_totalled(Method method) {
    if (method == Method::star) {
        return reason::scores_and_pairs();
    }
    return method == Method::irv ? reason::choices_in_every_set() : reason::pairs_and_blanks();
}

/// Why a contest has more totals than options, where it has.
std::optional<Message> reason_for_totals(const Contest& contest, const VoteEncoding& encoding) {
    if (summary_of(contest.method).has_limits) {
        return std::nullopt;
    }
    return reason::totals_of_method(contest.name, name_of(contest.method), encoding.digits.size(),
                                    contest.options.size(), what_is_totalled(contest.method));
}

SchemePointer scheme_for_elections(const Choice& choice) {
    SchemePointer scheme = make_scheme(choice);
    if (const Standing standing = scheme->standing(); !standing.fit_for_elections) {
        reject(reason::scheme_for_comparison(choice.text(), standing.explanation));
    }
    return scheme;
}

} // namespace

void require_format_2(FormatVersion version, const Message& what) {
    if (version == FormatVersion::one) {
        reject(reason::needs_format_2(what));
    }
}

Plan::Plan(Definition definition, std::vector<Electorate> by_style, Choice choice, Reserve reserve,
           FormatVersion version)
    : version_(version), reserve_(reserve), by_style_(checked(definition, std::move(by_style), reserve, version)),
      choice_(std::move(choice)), scheme_(scheme_for_elections(choice_)),
      layout_(std::move(definition), by_style_, scheme_->widest_message_bits(), reserve.weight),
      sizes_(scheme_->sizes(layout_.message_bits())) {
    for (std::size_t style = 0; style < by_style_.size(); ++style) {
        ballot_bytes_ = std::max(ballot_bytes_, ballot_bytes(style));
    }
    if (ballot_bytes_ > most_ballot_bytes) {
        reject(reason::ballot_too_large(ballot_bytes_, choice_.text(), most_ballot_bytes));
    }
}

std::shared_ptr<const Plan> Plan::revised(Definition definition) const {
    return std::make_shared<const Plan>(std::move(definition), by_style_, choice_, reserve_, version_);
}

Electorate Plan::electorate() const {
    return sum_of(by_style_);
}

std::size_t Plan::ballot_bytes(std::size_t style) const {
    return ballot_frame_bytes +
           proved_ballot_size(layout_.bits_of(style), layout_.ciphertexts_of(style).size(), sizes_);
}

std::size_t Plan::ballot_line_bytes() const {
    return to_line(BallotEntry{Bytes(ballot_bytes_)}, {}, version_).size() + 1;
}

Messages Plan::reasons() const {
    const Electorate all = electorate();
    const Message voters =
        all.weight == all.voters ? reason::voters(all.voters) : reason::weighted_voters(all.voters, all.weight);
    const std::size_t ciphertexts = layout_.limits().size();
    Messages reasons = {
        reason::room_for_totals(voters, layout_.largest_total(), layout_.digit_count(), layout_.total_bits()),
        ciphertexts == 1
            ? reason::one_ciphertext()
            : reason::several_ciphertexts(scheme_->widest_message_bits(), ciphertexts, layout_.message_bits()),
        reason::verbatim(sizes_.reason)};
    for (std::size_t i = 0; i < definition().contests.size(); ++i) {
        if (const auto why = reason_for_totals(definition().contests[i], layout_.encoding_of(i))) {
            reasons.push_back(*why);
        }
    }
    if (reserve_.codes > 0) {
        reasons.push_back(reason::room_for_reserve(reserve_.codes, reserve_.weight));
    }
    if (sizes_.rounds > 1) {
        reasons.push_back(reason::several_rounds(sizes_.rounds));
    }
    return reasons;
}

} // namespace ciphertally
