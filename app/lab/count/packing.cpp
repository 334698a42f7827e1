#include "app/lab/count/packing.hpp"

#include "app/text/reasons/lab.hpp"

#include <algorithm>

namespace ciphertally::lab {

Packing::Packing(const Plan& plan, std::size_t part) : layout_(&plan.layout()), part_(part) {
    if (part >= layout_->limits().size()) {
        reject(reason::lab_no_such_part(layout_->limits().size()));
    }
    const std::vector<Contest>& contests = plan.definition().contests;
    for (std::size_t contest = 0; contest < contests.size(); ++contest) {
        const std::span<const Layout::Digit> placed = layout_->digits_of(contest);
        if (part < placed.front().ciphertext || part > placed.back().ciphertext) {
            continue;
        }
        const Messages names = method_of(contests[contest])->digit_names();
        for (std::size_t i = 0; i < placed.size(); ++i) {
            if (placed[i].ciphertext == part) {
                digits_.push_back({contest, i, names.at(i), placed[i].largest + 1, placed[i].place});
            }
        }
    }
}

PackedNumber Packing::packed(const std::vector<std::vector<std::uint64_t>>& by_contest) const {
    PackedNumber packed;
    packed.digits.reserve(digits_.size());
    for (const NamedDigit& digit : digits_) {
        const std::vector<std::uint64_t>& values = by_contest[digit.contest];
        packed.number += digit.place * packed.digits.emplace_back(values.empty() ? 0 : values[digit.index]);
    }
    return packed;
}

PackedNumber Packing::of(const Marks& marks, std::size_t style) const {
    const Definition& definition = layout_->definition();
    std::vector<std::vector<std::uint64_t>> by_contest(definition.contests.size());
    for (const std::size_t contest : contests_of(definition, style)) {
        const std::vector<bool> bits = method_of(definition.contests[contest])->bits_for(marks.at(contest));
        for (const VoteEncoding::Digit& digit : layout_->encoding_of(contest).digits) {
            std::uint64_t& value = by_contest[contest].emplace_back();
            for (const VoteEncoding::Term& term : digit.terms) {
                value += bits[term.bit] ? term.coefficient : 0;
            }
        }
    }
    return packed(by_contest);
}

PackedNumber Packing::of(const Totals& totals) const {
    std::vector<std::vector<std::uint64_t>> by_contest(layout_->definition().contests.size());
    std::size_t vote = 0;
    std::size_t blank = 0;
    for (std::size_t contest = 0; contest < by_contest.size(); ++contest) {
        const VoteEncoding& encoding = layout_->encoding_of(contest);
        for (std::size_t left = encoding.digits.size(); left > 0; --left) {
            const bool is_blank = encoding.counts_blanks && left == 1;
            by_contest[contest].push_back(is_blank ? totals.blanks.at(blank++) : totals.votes.at(vote++));
        }
    }
    return packed(by_contest);
}

std::size_t Packing::style() const {
    for (std::size_t style = 0; style < style_count(layout_->definition()); ++style) {
        if (std::ranges::binary_search(layout_->ciphertexts_of(style), part_)) {
            return style;
        }
    }
    return 0;
}

Marks Packing::made_up_marks(std::size_t turn) const {
    const Definition& definition = layout_->definition();
    Marks marks(definition.contests.size());
    for (const std::size_t contest : contests_of(definition, style())) {
        const std::size_t first = contest == digits_.front().contest ? digits_.front().index : 0;
        marks[contest] = lab::made_up_marks(definition.contests[contest], first + turn);
    }
    return marks;
}

std::vector<std::uint32_t> made_up_marks(const Contest& contest, std::size_t favourite) {
    const auto method = method_of(contest);
    const MarkingForm form = method->form();
    std::vector<std::uint32_t> marks(contest.options.size());
    std::uint32_t left = form.most_in_all;
    for (std::uint32_t place = 0; place < marks.size(); ++place) {
        std::uint32_t& mark = marks[(favourite + place) % marks.size()];
        if (form.kind == MarkingForm::Kind::ranks) {
            mark = place + 1;
        } else if (form.kind == MarkingForm::Kind::scores) {
            mark = form.most_each - std::min(2 * place, form.most_each);
        } else if (place < 2 || method->objection_to(marks)) {
            mark = std::min(form.most_each, left);
            left -= mark;
        } else {
            break;
        }
    }
    return marks;
}

} // namespace ciphertally::lab
