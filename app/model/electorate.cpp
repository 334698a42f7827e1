#include "app/model/electorate.hpp"

#include "app/model/limits.hpp"
#include "app/text/reasons/model.hpp"

namespace ciphertally {
namespace {

void require_possible(const Electorate& electorate) {
    if (electorate.voters > limits::voters) {
        reject(reason::too_many_voters(limits::voters));
    }
    if (electorate.weight > limits::total_weight) {
        reject(reason::too_much_weight(limits::total_weight));
    }
    require(electorate.weight >= electorate.voters && (electorate.voters > 0 || electorate.weight == 0),
            ErrorCode::invalid_input, reason::weightless_voter);
}

std::uint32_t whole_ballot_style(const Definition& definition) {
    const auto whole = std::ranges::find(definition.styles, definition.contests.size(),
                                         [](const Style& style) { return style.contests.size(); });
    require(definition.styles.empty() || whole != definition.styles.end(), ErrorCode::invalid_input,
            reason::roll_needed);
    return static_cast<std::uint32_t>(whole - definition.styles.begin());
}

} // namespace

void validate(const Reserve& reserve, const Electorate& voters) {
    if (reserve.codes > limits::new_codes) {
        reject(reason::reserve_too_large(limits::new_codes));
    }
    require(reserve.codes > 0 || reserve.weight == 0, ErrorCode::invalid_input, reason::reserve_without_codes);
    if (reserve.weight > limits::total_weight - voters.weight) {
        reject(reason::too_much_weight(limits::total_weight));
    }
    if (reserve.codes > limits::voters - voters.voters) {
        reject(reason::too_many_voters(limits::voters));
    }
}

Reserve proposed_reserve(const Electorate& voters) {
    const std::uint64_t codes = std::min(std::clamp<std::uint64_t>((voters.voters + 9) / 10, 3, limits::new_codes),
                                         limits::voters - voters.voters);
    const std::uint64_t mean_weight = (voters.weight + voters.voters - 1) / voters.voters;
    return {codes, std::min(codes * mean_weight, limits::total_weight - voters.weight)};
}

Electorate sum_of(std::span<const Electorate> parts) {
    Electorate sum;
    for (const Electorate& part : parts) {
        sum += part;
    }
    return sum;
}

std::vector<Electorate> by_contest(const Definition& definition, std::span<const Electorate> by_style) {
    std::vector<Electorate> sums(definition.contests.size());
    for (std::size_t style = 0; style < by_style.size(); ++style) {
        for (const std::size_t contest : contests_of(definition, style)) {
            sums[contest] += by_style[style];
        }
    }
    return sums;
}

void validate(const Definition& definition, std::span<const Electorate> by_style) {
    require(by_style.size() == style_count(definition), ErrorCode::invalid_input, reason::voters_not_by_style);
    std::ranges::for_each(by_style, require_possible);
    require_possible(sum_of(by_style));
    require(sum_of(by_style).voters > 0, ErrorCode::invalid_input, reason::no_voters);
}

std::vector<Electorate> electorate_of(const Definition& definition, const Roll& roll) {
    std::vector<Electorate> by_style(style_count(definition));
    for (const Voter& voter : roll) {
        require(voter.style < by_style.size(), ErrorCode::invalid_input, reason::unknown_style);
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
