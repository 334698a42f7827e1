#include "app/election/board/rules/layout.hpp"

#include "app/text/reasons/board.hpp"

#include <algorithm>
#include <bit>
#include <numeric>

namespace ciphertally {
namespace {

AffineForm affine_form(const VoteEncoding::Form& form) {
    AffineForm affine{{}, form.constant};
    affine.terms.reserve(form.terms.size());
    for (const VoteEncoding::Term& term : form.terms) {
        affine.terms.push_back({term.bit, term.coefficient});
    }
    return affine;
}

} // namespace

Layout::Layout(Definition definition, std::span<const Electorate> by_style, std::size_t widest_bits,
               std::uint64_t reserved_weight)
    : definition_(std::move(definition)) {
    const std::vector<Electorate> eligible = by_contest(definition_, by_style);
    for (std::size_t i = 0; i < definition_.contests.size(); ++i) {
        const Contest& contest = definition_.contests[i];
        first_digits_.push_back(digits_.size());
        for (const VoteEncoding::Digit& digit : encodings_.emplace_back(method_of(contest)->encoding()).digits) {
            const std::uint64_t largest = digit.top * (eligible[i].weight + reserved_weight);
            if (std::cmp_greater(std::bit_width(largest), widest_bits)) {
                reject(reason::total_too_wide(contest.name, largest, widest_bits));
            }
            digits_.push_back({largest});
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
        shape.bits += encodings_[i].bits;
        for (std::size_t j = digits_[first_digits_[i]].ciphertext; j <= digits_[first_digits_[i + 1] - 1].ciphertext;
             ++j) {
            if (shape.ciphertexts.empty() || shape.ciphertexts.back() < j) {
                shape.ciphertexts.push_back(j);
            }
        }
    }
    return shape;
}

std::span<const Layout::Digit> Layout::digits_of(std::size_t contest) const {
    return std::span(digits_).first(first_digits_.at(contest + 1)).subspan(first_digits_[contest]);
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
        const auto add_terms = [&](LinearForm& form, std::span<const VoteEncoding::Term> terms, const Integer& factor) {
            for (const VoteEncoding::Term& term : terms) {
                form.terms.push_back({relation.bits + term.bit, factor * term.coefficient});
            }
        };
        const Digit* placed = &digits_[first_digits_[i]];
        for (const VoteEncoding::Digit& digit : encodings_[i].digits) {
            const std::size_t j = std::ranges::lower_bound(ciphertexts, placed->ciphertext) - ciphertexts.begin();
            add_terms(relation.plaintexts[j], digit.terms, placed->place);
            ++placed;
        }
        for (const VoteEncoding::Rule& rule : encodings_[i].rules) {
            relation.rules.push_back({{}, rule.total});
            add_terms(relation.rules.back().form, rule.terms, 1);
        }
        relation.products.push_back({relation.bits, products_of(definition_.contests[i])});
        relation.bits += encodings_[i].bits;
    }
    return relation;
}

Layout::ProductList Layout::products_of(const Contest& contest) const {
    ProductList& known = products_[{contest.method, contest.options.size()}];
    if (!known) {
        std::vector<BitProduct> products;
        for (const VoteEncoding::Product& product : method_of(contest)->products()) {
            products.push_back({affine_form(product.left), affine_form(product.right), affine_form(product.result)});
        }
        known = std::make_shared<const std::vector<BitProduct>>(std::move(products));
    }
    return known;
}

std::vector<Integer> Layout::bits_for(std::size_t style, const Marks& marks) const {
    require(marks.size() == definition_.contests.size(), ErrorCode::invalid_input, reason::marks_for_other_contests);
    const std::vector<std::size_t> contests = contests_of(definition_, style);
    std::vector<Integer> bits;
    for (std::size_t i = 0; i < marks.size(); ++i) {
        const Contest& contest = definition_.contests[i];
        if (!std::ranges::binary_search(contests, i)) {
            if (std::ranges::any_of(marks[i], [](std::uint32_t mark) { return mark > 0; })) {
                reject(reason::not_on_ballot(contest.name));
            }
            continue;
        }
        const auto method = method_of(contest);
        if (const auto objection = method->objection_to(marks[i])) {
            reject(*objection);
        }
        for (const bool bit : method->bits_for(marks[i])) {
            bits.emplace_back(static_cast<int>(bit));
        }
    }
    return bits;
}

Marks Layout::marks_in(std::size_t style, std::span<const Integer> bits) const {
    Marks marks(definition_.contests.size());
    for (const std::size_t i : contests_of(definition_, style)) {
        std::vector<std::uint64_t> values;
        for (const VoteEncoding::Digit& digit : encodings_[i].digits) {
            std::uint64_t& value = values.emplace_back();
            for (const VoteEncoding::Term& term : digit.terms) {
                value += bits[term.bit].get_ui() * term.coefficient;
            }
        }
        marks[i] = method_of(definition_.contests[i])->marks_in(values);
        bits = bits.subspan(encodings_[i].bits);
    }
    return marks;
}

Totals Layout::totals_in(std::span<const Integer> messages) const {
    Totals totals;
    for (std::size_t i = 0; i < definition_.contests.size(); ++i) {
        for (std::size_t index = first_digits_[i]; index < first_digits_[i + 1]; ++index) {
            const Digit& digit = digits_[index];
            const Integer total = messages[digit.ciphertext] / digit.place % (digit.largest + 1);
            const bool is_blank = encodings_[i].counts_blanks && index + 1 == first_digits_[i + 1];
            (is_blank ? totals.blanks : totals.votes).push_back(total.get_ui());
        }
    }
    return totals;
}

} // namespace ciphertally
