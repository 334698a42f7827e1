#include "app/model/methods/makers.hpp"
#include "app/model/methods/ranking.hpp"
#include "app/text/reasons/digits.hpp"
#include "app/text/reasons/methods.hpp"
#include "app/text/reasons/model.hpp"

#include <bit>

// A ballot says who its first choice is within every set of options. Whichever options go out, the next round
// is then among the totals, and no ballot need be opened.

namespace ciphertally {
namespace {

class InstantRunoff final : public Ranking {
public:
    using Ranking::Ranking;

    [[nodiscard]] MarkingForm form() const override {
        MarkingForm form = Ranking::form();
        form.instruction = reason::may_leave_blank(reason::rank_without_ties());
        form.allows_ties = false;
        return form;
    }

    [[nodiscard]] std::optional<Message> objection_to(ContestMarks marks) const override {
        if (auto objection = Ranking::objection_to(marks); objection || marks.empty()) {
            return objection;
        }
        auto tiers = tiers_of(marks, options());
        if (tiers.size() > 1 || marks.front() == 0) {
            tiers.pop_back();
        }
        for (const std::vector<std::size_t>& tier : tiers) {
            if (tier.size() > 1) {
                return reason::tie_not_allowed(contest().name, names_of(tier), marks[tier.front()]);
            }
        }
        return std::nullopt;
    }

    [[nodiscard]] std::vector<VoteEncoding::Product> products() const override {
        std::vector<VoteEncoding::Product> products = Ranking::products();
        pairs().for_each_triple([&](std::size_t i, std::size_t j, std::size_t k) {
            products.push_back({.left = {{a(i, j, -1), a(j, i, -1)}, 1}, .right = {{a(i, k)}}});
        });
        for_each_first(
            [&](const First& t) { products.push_back({{{{t.without_j, 1}}}, {{{t.above_j, 1}}}, {{{t.bit, 1}}}}); });
        return products;
    }

    [[nodiscard]] Message decision_rule() const override { return reason::irv_rule(); }

    [[nodiscard]] ContestOutcome outcome(std::span<const std::uint64_t> digits, std::uint64_t weight) const override {
        ContestOutcome outcome = counted_pairs(digits, weight);
        FirstChoices counts(only(options()), std::vector<std::uint64_t>(options()));
        pairs().for_each([&](std::size_t i, std::size_t j) { counts[only(i) | only(j)][i] = digits[a(i, j).bit]; });
        for_each_first([&](const First& t) { counts[t.set][t.option] = digits[t.bit]; });
        Runoff runoff = instant_runoff(counts);
        outcome.totals = counts.back();
        outcome.whole = weight;
        outcome.placings = std::move(runoff.placings);
        outcome.workings.rounds = std::move(runoff.rounds);
        outcome.workings.branches = std::move(runoff.branches);
        return outcome;
    }

private:
    /// The bit t_Si, and the two whose product it is: t_(S-j)i and a_ij, where j is the last other member of S.
    struct First {
        OptionSet set;
        std::size_t option;
        std::size_t bit;
        std::size_t without_j;
        std::size_t above_j;
    };

    /// In the order of the bits, so that each comes after its two factors.
    template <typename Visit>
    void for_each_first(const Visit& visit) const {
        std::vector<std::size_t> bit_of(only(options()) * options());
        const auto t = [&](OptionSet set, std::size_t i) -> std::size_t& { return bit_of[set * options() + i]; };
        pairs().for_each([&](std::size_t i, std::size_t j) { t(only(i) | only(j), i) = a(i, j).bit; });
        std::size_t next = pairs().size();
        for (OptionSet set = 1; set < only(options()); ++set) {
            for (const std::size_t i : members_of(std::popcount(set) >= 3 ? set : 0)) {
                const std::size_t j = std::bit_width(set & ~only(i)) - 1;
                t(set, i) = next++;
                visit(First{set, i, t(set, i), t(set & ~only(j), i), a(i, j).bit});
            }
        }
    }

    [[nodiscard]] std::size_t own_bits() const override {
        return options() * only(options() - 1) - options() - pairs().size();
    }

    void append_own_bits(std::vector<bool>& bits) const override {
        for_each_first([&](const First& t) { bits.push_back(bits[t.without_j] && bits[t.above_j]); });
    }

    void append_own_names(Messages& names) const override {
        for_each_first([&](const First& t) {
            names.push_back(reason::digit_of_first(contest().options[t.option], names_of(members_of(t.set))));
        });
    }
};

} // namespace

std::unique_ptr<const VotingMethod> irv_method(const Contest& contest) {
    return std::make_unique<InstantRunoff>(contest);
}

} // namespace ciphertally
