#include "app/election/plan.hpp"

#include "app/election/ballot.hpp"
#include "app/election/entries.hpp"
#include "app/model/limits.hpp"
#include "app/text/words.hpp"

namespace ciphertally {
namespace {

void require_possible(const Electorate& electorate) {
    if (electorate.voters > limits::voters) {
        throw Error(ErrorCode::invalid_input, "an election can have at most " + counted(limits::voters, "voter"));
    }
    if (electorate.weight > limits::total_weight) {
        throw Error(ErrorCode::invalid_input,
                    "the voters' weights may sum to at most " + with_commas(limits::total_weight));
    }
    require(electorate.weight >= electorate.voters && (electorate.voters > 0 || electorate.weight == 0),
            ErrorCode::invalid_input, "every voter's weight is at least 1");
}

std::vector<Electorate> checked(const Definition& definition, std::vector<Electorate> by_style) {
    validate(definition);
    require(by_style.size() == style_count(definition), ErrorCode::invalid_input,
            "the voters are not counted for each ballot style");
    std::ranges::for_each(by_style, require_possible);
    require_possible(sum_of(by_style));
    require(sum_of(by_style).voters > 0, ErrorCode::invalid_input, "an election needs at least one voter");
    return by_style;
}

SchemePointer scheme_for_elections(const Choice& choice) {
    SchemePointer scheme = make_scheme(choice);
    if (const Standing standing = scheme->standing(); !standing.fit_for_elections) {
        std::string reason = standing.explanation;
        reason.erase(reason.find_last_not_of('.') + 1);
        throw Error(ErrorCode::invalid_input, choice.text() + " is for comparison only, not for elections. " + reason);
    }
    return scheme;
}

std::uint32_t whole_ballot_style(const Definition& definition) {
    const auto whole = std::ranges::find(definition.styles, definition.contests.size(),
                                         [](const Style& style) { return style.contests.size(); });
    require(definition.styles.empty() || whole != definition.styles.end(), ErrorCode::invalid_input,
            "no ballot style has every contest, so this election needs a roll that gives each voter's style");
    return static_cast<std::uint32_t>(whole - definition.styles.begin());
}

} // namespace

Plan::Plan(Definition definition, std::vector<Electorate> by_style, Choice choice)
    : by_style_(checked(definition, std::move(by_style))), choice_(std::move(choice)),
      scheme_(scheme_for_elections(choice_)), layout_(std::move(definition), by_style_, scheme_->widest_message_bits()),
      sizes_(scheme_->sizes(layout_.message_bits())) {
    for (std::size_t style = 0; style < by_style_.size(); ++style) {
        ballot_bytes_ = std::max(ballot_bytes_, ballot_bytes(style));
    }
    if (ballot_bytes_ > most_ballot_bytes) {
        throw Error(ErrorCode::invalid_input, "a ballot would take " + counted(ballot_bytes_, "byte") + " with " +
                                                  choice_.text() + ", and the limit is " +
                                                  with_commas(most_ballot_bytes) + "; choose another scheme");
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
    return to_line(BallotEntry{Bytes(ballot_bytes_)}, {}).size() + 1;
}

std::vector<std::string> Plan::reasons() const {
    const Electorate all = electorate();
    const std::size_t ciphertexts = layout_.limits().size();
    std::vector<std::string> sentences = {
        "With " + counted(all.voters, "voter") +
            (all.weight == all.voters ? "" : " of total weight " + with_commas(all.weight)) + ", a total can reach " +
            with_commas(layout_.largest_total()) + ". Keeping room for that in each of " +
            counted(layout_.digit_count(), "total") + " takes " + counted(layout_.total_bits(), "bit") +
            ", so nothing can overflow even if everyone picks the same option.",
        ciphertexts == 1 ? "All the totals fit in one ciphertext."
                         : "This scheme packs at most " + counted(scheme_->widest_message_bits(), "bit") +
                               " into a ciphertext, so the totals are spread over " + with_commas(ciphertexts) +
                               " ciphertexts of up to " + counted(layout_.message_bits(), "bit") + ".",
        sizes_.reason};
    if (sizes_.rounds > 1) {
        sentences.push_back("The plaintext modulus has a small prime factor, so each proof runs " +
                            counted(sizes_.rounds, "round") + " to keep a cheat's chance below 2^-128.");
    }
    return sentences;
}

Electorate sum_of(std::span<const Electorate> parts) {
    Electorate sum;
    for (const Electorate& part : parts) {
        sum += part;
    }
    return sum;
}

std::vector<Electorate> electorate_of(const Definition& definition, const Roll& roll) {
    std::vector<Electorate> by_style(style_count(definition));
    for (const Voter& voter : roll) {
        require(voter.style < by_style.size(), ErrorCode::invalid_input, "a voter has a style that is not defined");
        require_possible({1, voter.weight});
        require_possible(by_style[voter.style] += {1, voter.weight});
    }
    return by_style;
}

std::vector<Electorate> electorate_of(const Definition& definition, std::uint64_t count) {
    require_possible({count, count});
    std::vector<Electorate> by_style(style_count(definition));
    by_style[whole_ballot_style(definition)] = {count, count};
    return by_style;
}

Roll numbered_roll(const Definition& definition, std::uint64_t count) {
    require_possible({count, count});
    Roll roll(count, {.style = whole_ballot_style(definition)});
    for (std::size_t i = 0; i < roll.size(); ++i) {
        roll[i].name = std::to_string(i + 1);
    }
    return roll;
}

} // namespace ciphertally
