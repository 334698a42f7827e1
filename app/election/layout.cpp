#include "app/election/layout.hpp"

#include "app/text/words.hpp"

#include <algorithm>
#include <bit>
#include <numeric>

namespace ciphertally {
namespace {

/// A contest's rule as `marks + slack + most · blank = most`.
struct Equation {
    std::uint64_t mark;  ///< The most that an option can really get.
    std::uint64_t most;  ///< The most that the marks can really sum to.
    std::uint64_t slack; ///< The top of the slack.
    bool needed;         ///< Whether any marks could break it.
};

Equation equation_of(const Contest& contest) {
    const std::uint64_t mark = std::min(contest.mark, contest.max);
    const std::uint64_t reach = mark * contest.options.size();
    const std::uint64_t most = std::min<std::uint64_t>(contest.max, reach);
    // Where blanks are counted, marking nothing must set the blank bit, so the marks alone start from 1.
    const std::uint64_t least = std::max<std::uint64_t>(contest.min, contest.blank ? 1 : 0);
    const bool needed = least > 0 || most < reach;
    return {mark, most, needed ? most - least : 0, needed};
}

/// 1, 2, 4, ... and a last one that brings their sum to `top`: the subsets sum to exactly 0..top.
std::vector<std::uint64_t> coefficients(std::uint64_t top) {
    std::vector<std::uint64_t> values;
    for (std::uint64_t next = 1; top > 0; next *= 2) {
        values.push_back(std::min(next, top));
        top -= values.back();
    }
    return values;
}

void append_bits(std::vector<Integer>& bits, std::uint64_t value, std::uint64_t top) {
    const std::vector<std::uint64_t> weights = coefficients(top);
    if (weights.empty()) {
        return;
    }
    const bool uses_last = value > top - weights.back();
    value -= uses_last ? weights.back() : 0;
    for (std::size_t i = 0; i + 1 < weights.size(); ++i) {
        bits.emplace_back(value >> i & 1U);
    }
    bits.emplace_back(uses_last ? 1 : 0);
}

std::uint64_t sum_of(std::span<const std::uint32_t> marks) {
    return std::accumulate(marks.begin(), marks.end(), std::uint64_t{0});
}

} // namespace

std::size_t style_count(const Definition& definition) {
    return std::max<std::size_t>(definition.styles.size(), 1);
}

std::vector<std::size_t> contests_of(const Definition& definition, std::size_t style) {
    if (!definition.styles.empty()) {
        return definition.styles.at(style).contests;
    }
    std::vector<std::size_t> all(definition.contests.size());
    std::iota(all.begin(), all.end(), 0);
    return all;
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

std::string objection_to(const Contest& contest, std::span<const std::uint32_t> marks) {
    if (!marks.empty() && marks.size() != contest.options.size()) {
        return in_quotes(contest.name) + " has " + counted(contest.options.size(), "option");
    }
    for (std::size_t i = 0; i < marks.size(); ++i) {
        if (marks[i] > contest.mark) {
            return "in " + in_quotes(contest.name) + ", " + in_quotes(contest.options[i]) + " may get at most " +
                   with_commas(contest.mark) + ", not " + with_commas(marks[i]);
        }
    }
    const std::uint64_t sum = sum_of(marks);
    const char* unit = contest.mark == 1 ? "choice" : "point";
    if (sum > contest.max) {
        return in_quotes(contest.name) + " allows at most " + counted(contest.max, unit) + ", not " + with_commas(sum);
    }
    if (sum < contest.min && !(sum == 0 && contest.blank)) {
        return in_quotes(contest.name) + " needs at least " + counted(contest.min, unit) +
               (contest.blank ? " or a blank vote" : "") + ", not " + with_commas(sum);
    }
    return {};
}

Layout::Layout(Definition definition, std::span<const Electorate> by_style, std::size_t widest_bits)
    : definition_(std::move(definition)) {
    const std::vector<Electorate> eligible = by_contest(definition_, by_style);
    for (std::size_t i = 0; i < definition_.contests.size(); ++i) {
        const Contest& contest = definition_.contests[i];
        first_digits_.push_back(digits_.size());
        const std::uint64_t largest = equation_of(contest).mark * eligible[i].weight;
        if (std::cmp_greater(std::bit_width(largest), widest_bits)) {
            throw Error(ErrorCode::invalid_input, "a total of " + in_quotes(contest.name) + " can reach " +
                                                      with_commas(largest) + ", but this scheme holds only " +
                                                      counted(widest_bits, "bit") + "; choose another scheme");
        }
        digits_.insert(digits_.end(), contest.options.size(), {largest});
        if (contest.blank) {
            digits_.push_back({eligible[i].weight});
        }
    }
    first_digits_.push_back(digits_.size());

    place_digits(widest_bits);
    const std::size_t fewest = limits_.size();
    std::size_t too_narrow = std::max<std::size_t>(std::bit_width(largest_total()), 1) - 1;
    for (message_bits_ = widest_bits; message_bits_ - too_narrow > 1;) {
        const std::size_t middle = std::midpoint(too_narrow, message_bits_);
        place_digits(middle);
        (limits_.size() == fewest ? message_bits_ : too_narrow) = middle;
    }
    place_digits(message_bits_);
    total_bits_ =
        bit_length(std::accumulate(limits_.begin(), limits_.end(), Integer(1), std::multiplies<Integer>()) - 1);

    for (std::size_t style = 0; style < style_count(definition_); ++style) {
        shapes_.push_back(shape_of(style));
    }
}

void Layout::place_digits(std::size_t bits) {
    const Integer capacity = power_of_two(bits);
    limits_ = {1};
    for (Digit& digit : digits_) {
        if (limits_.back() * (digit.largest + 1) > capacity) {
            limits_.emplace_back(1);
        }
        digit.ciphertext = limits_.size() - 1;
        digit.place = limits_.back();
        limits_.back() *= digit.largest + 1;
    }
}

Layout::Shape Layout::shape_of(std::size_t style) const {
    Shape shape;
    for (const std::size_t i : contests_of(definition_, style)) {
        const Contest& contest = definition_.contests[i];
        const Equation equation = equation_of(contest);
        shape.bits += contest.options.size() * std::bit_width(equation.mark) + (contest.blank ? 1 : 0) +
                      std::bit_width(equation.slack);
        for (std::size_t j = digits_[first_digits_[i]].ciphertext; j <= digits_[first_digits_[i + 1] - 1].ciphertext;
             ++j) {
            if (shape.ciphertexts.empty() || shape.ciphertexts.back() < j) {
                shape.ciphertexts.push_back(j);
            }
        }
    }
    return shape;
}

std::uint64_t Layout::largest_total() const {
    return std::ranges::max(digits_, {}, &Digit::largest).largest;
}

const std::vector<std::size_t>& Layout::ciphertexts_of(std::size_t style) const {
    return shapes_.at(style).ciphertexts;
}

std::size_t Layout::bits_of(std::size_t style) const {
    return shapes_.at(style).bits;
}

const BallotRelation& Layout::relation_of(std::size_t style) const {
    const std::scoped_lock lock(mutex_);
    const auto known = relations_.find(style);
    return known != relations_.end() ? known->second : relations_.emplace(style, build_relation(style)).first->second;
}

BallotRelation Layout::build_relation(std::size_t style) const {
    const std::vector<std::size_t>& ciphertexts = ciphertexts_of(style);
    BallotRelation relation{0, {}, std::vector<LinearForm>(ciphertexts.size())};
    for (const std::size_t i : contests_of(definition_, style)) {
        const Contest& contest = definition_.contests[i];
        const Equation equation = equation_of(contest);
        BallotRelation::Rule rule{{}, equation.most};
        const auto add_bit = [&](std::uint64_t in_rule, const Digit* digit, std::uint64_t in_digit) {
            rule.form.terms.push_back({relation.bits, in_rule});
            if (digit != nullptr) {
                const std::size_t j = std::ranges::lower_bound(ciphertexts, digit->ciphertext) - ciphertexts.begin();
                relation.plaintexts[j].terms.push_back({relation.bits, digit->place * in_digit});
            }
            ++relation.bits;
        };
        const Digit* digit = &digits_[first_digits_[i]];
        for (std::size_t option = 0; option < contest.options.size(); ++option, ++digit) {
            for (const std::uint64_t coefficient : coefficients(equation.mark)) {
                add_bit(coefficient, digit, coefficient);
            }
        }
        if (contest.blank) {
            add_bit(equation.most, digit, 1);
        }
        for (const std::uint64_t coefficient : coefficients(equation.slack)) {
            add_bit(coefficient, nullptr, 0);
        }
        if (equation.needed) {
            relation.rules.push_back(std::move(rule));
        }
    }
    return relation;
}

std::vector<Integer> Layout::bits_for(std::size_t style, const Marks& marks) const {
    require(marks.size() == definition_.contests.size(), ErrorCode::invalid_input,
            "the marks do not cover this election's contests");
    const std::vector<std::size_t> contests = contests_of(definition_, style);
    std::vector<Integer> bits;
    for (std::size_t i = 0; i < marks.size(); ++i) {
        const Contest& contest = definition_.contests[i];
        const std::uint64_t sum = sum_of(marks[i]);
        if (!std::ranges::binary_search(contests, i)) {
            if (sum > 0) {
                throw Error(ErrorCode::invalid_input, in_quotes(contest.name) + " is not on this voter's ballot");
            }
            continue;
        }
        if (const std::string objection = objection_to(contest, marks[i]); !objection.empty()) {
            throw Error(ErrorCode::invalid_input, objection);
        }
        const Equation equation = equation_of(contest);
        for (std::size_t option = 0; option < contest.options.size(); ++option) {
            append_bits(bits, marks[i].empty() ? 0 : marks[i][option], equation.mark);
        }
        const bool is_blank = contest.blank && sum == 0;
        if (contest.blank) {
            bits.emplace_back(is_blank ? 1 : 0);
        }
        append_bits(bits, is_blank ? 0 : equation.most - sum, equation.slack);
    }
    return bits;
}

Marks Layout::marks_in(std::size_t style, std::span<const Integer> bits) const {
    Marks marks(definition_.contests.size());
    std::size_t next = 0;
    for (const std::size_t i : contests_of(definition_, style)) {
        const Contest& contest = definition_.contests[i];
        const Equation equation = equation_of(contest);
        marks[i].resize(contest.options.size());
        for (std::uint32_t& mark : marks[i]) {
            for (const std::uint64_t coefficient : coefficients(equation.mark)) {
                mark += bits[next++] == 0 ? 0 : coefficient;
            }
        }
        next += (contest.blank ? 1 : 0) + std::bit_width(equation.slack);
    }
    return marks;
}

Totals Layout::totals_in(std::span<const Integer> messages) const {
    Totals totals;
    auto digit = digits_.begin();
    const auto next_total = [&] {
        const Integer total = messages[digit->ciphertext] / digit->place % (digit->largest + 1);
        ++digit;
        return total.get_ui();
    };
    for (const Contest& contest : definition_.contests) {
        std::generate_n(std::back_inserter(totals.options), contest.options.size(), next_total);
        if (contest.blank) {
            totals.blanks.push_back(next_total());
        }
    }
    return totals;
}

} // namespace ciphertally
