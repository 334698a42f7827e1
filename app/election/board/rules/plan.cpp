#include "app/election/board/rules/plan.hpp"

#include "app/election/board/entries/lines.hpp"
#include "app/text/reasons/board.hpp"

namespace ciphertally {
namespace {

std::vector<Electorate> checked(const Definition& definition, std::vector<Electorate> by_style) {
    validate(definition);
    validate(definition, by_style);
    return by_style;
}

SchemePointer scheme_for_elections(const Choice& choice) {
    SchemePointer scheme = make_scheme(choice);
    if (const Standing standing = scheme->standing(); !standing.fit_for_elections) {
        reject(reason::scheme_for_comparison(choice.text(), standing.explanation));
    }
    return scheme;
}

} // namespace

Plan::Plan(Definition definition, std::vector<Electorate> by_style, Choice choice, FormatVersion version)
    : version_(version), by_style_(checked(definition, std::move(by_style))), choice_(std::move(choice)),
      scheme_(scheme_for_elections(choice_)), layout_(std::move(definition), by_style_, scheme_->widest_message_bits()),
      sizes_(scheme_->sizes(layout_.message_bits())) {
    for (std::size_t style = 0; style < by_style_.size(); ++style) {
        ballot_bytes_ = std::max(ballot_bytes_, ballot_bytes(style));
    }
    if (ballot_bytes_ > most_ballot_bytes) {
        reject(reason::ballot_too_large(ballot_bytes_, choice_.text(), most_ballot_bytes));
    }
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
    if (sizes_.rounds > 1) {
        reasons.push_back(reason::several_rounds(sizes_.rounds));
    }
    return reasons;
}

} // namespace ciphertally
