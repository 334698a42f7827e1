#include "app/election/mock/mock_votes.hpp"
#include "app/model/limits.hpp"
#include "app/model/method.hpp"
#include "app/text/reasons/mock.hpp"
#include "crypto/arithmetic/random.hpp"

#include <cmath>

namespace ciphertally {
namespace {

class MadeUpVoters {
public:
    MadeUpVoters(std::size_t options, std::optional<std::size_t> choose) : options_(options), choose_(choose) {}

    [[nodiscard]] Contest contest(Method method) const {
        Contest contest{.name = "election"};
        for (std::size_t option = 1; option <= options_; ++option) {
            contest.options.push_back("Option " + std::to_string(option));
        }
        contest = with_method(std::move(contest), method);
        if (method == Method::points) {
            contest.min = contest.max = contest.seats = static_cast<std::uint32_t>(choose_.value_or(1));
        } else if (method == Method::budget) {
            contest.max = static_cast<std::uint32_t>(choose_.value_or(options_));
            set_prices(contest);
        }
        return contest;
    }

    [[nodiscard]] std::vector<std::uint32_t> marks(std::size_t voter, const MarkingForm& form) const {
        // Each option runs a race at a speed of its own popularity, and the voter likes those best that finish first.
        std::vector<std::pair<double, std::size_t>> race(options_);
        for (std::size_t option = 0; option < options_; ++option) {
            race[option] = {-std::log(chance(voter + 1, option)) / (0.15 + chance(0, option)), option};
        }
        const std::size_t marked =
            choose_.value_or(1 + below(std::min<std::size_t>(form.most_in_all, options_), voter + 1, options_));
        std::ranges::partial_sort(race, race.begin() + static_cast<std::ptrdiff_t>(marked));
        std::vector<std::uint32_t> marks(options_);
        for (std::size_t place = 0; place < marked; ++place) {
            const std::size_t score = form.most_each - place * form.most_each / marked;
            marks[race[place].second] =
                static_cast<std::uint32_t>(form.kind == MarkingForm::Kind::ranks ? place + 1 : score);
        }
        return marks;
    }

private:
    /// A number in (0, 1) that depends only on the seed and these. Made-up votes need no more than SplitMix64's mixing.
    [[nodiscard]] double chance(std::uint64_t row, std::uint64_t column) const {
        std::uint64_t x = seed_ + (row * (limits::options + 1) + column) * 0x9e3779b97f4a7c15U;
        x = (x ^ x >> 30U) * 0xbf58476d1ce4e5b9U;
        x = (x ^ x >> 27U) * 0x94d049bb133111ebU;
        return std::ldexp(static_cast<double>((x ^ x >> 31U) >> 12U) + 0.5, -52);
    }

    [[nodiscard]] std::size_t below(std::size_t bound, std::uint64_t row, std::uint64_t column) const {
        return std::min(static_cast<std::size_t>(chance(row, column) * static_cast<double>(bound)), bound - 1);
    }

    /// The budget pays for about half of the projects, and for any one of them.
    void set_prices(Contest& contest) const {
        for (std::size_t option = 0; option < options_; ++option) {
            contest.costs[option] = 1000 * (1 + below(20, limits::voters + 1, option));
        }
        contest.budget = std::max<std::uint64_t>(5000 * options_, 20'000);
    }

    std::uint64_t seed_ = system_random().bits(64).get_ui();
    std::size_t options_;
    std::optional<std::size_t> choose_;
};

} // namespace

MockVotes made_up_votes(std::uint64_t voters, std::size_t options, std::optional<std::size_t> choose) {
    return made_up_votes(voters, options, choose, {});
}

MockVotes made_up_votes(std::uint64_t voters, std::size_t options, std::optional<std::size_t> choose,
                        std::span<const Method> methods) {
    if (options < 1 || options > limits::options) {
        reject(reason::mock_options(limits::options));
    }
    if (choose && (*choose < 1 || *choose > options)) {
        reject(reason::mock_choices(options));
    }
    const MadeUpVoters crowd(options, choose);
    std::vector<MockVotes> parts;
    for (const Method method :
         methods.empty() ? std::vector{Method::points} : std::vector(methods.begin(), methods.end())) {
        MockVotes& votes =
            parts.emplace_back(MockVotes{{.title = "Mock election", .contests = {crowd.contest(method)}}});
        validate(votes.definition);
        votes.roll = numbered_roll(votes.definition, voters);
        votes.marks_of = [crowd, form = method_of(votes.definition.contests.front())->form()](std::size_t voter) {
            return Marks{crowd.marks(voter, form)};
        };
    }
    return side_by_side(std::move(parts));
}

} // namespace ciphertally
