#include "app/model/methods/comparisons.hpp"

#include "app/model/limits.hpp"
#include "app/text/reasons/methods.hpp"
#include "app/text/reasons/model.hpp"

namespace ciphertally {

PairTable OrderedPairs::table_of(std::span<const std::uint64_t> digits) const {
    PairTable table(options_, std::vector<std::uint64_t>(options_));
    for_each([&](std::size_t i, std::size_t j) { table[i][j] = digits[index(i, j)]; });
    return table;
}

void validate_comparisons(const Contest& contest) {
    const MethodSummary& method = summary_of(contest.method);
    const std::size_t options = contest.options.size();
    if (options < 2) {
        reject(reason::nothing_to_compare(method.name));
    }
    if (options > method.most_options) {
        reject(reason::too_many_for_method(method.name, method.most_options, options,
                                           options <= limits::ranked_options
                                               ? reason::try_schulze(limits::ranked_options)
                                               : reason::try_points(limits::options)));
    }
    if (contest.min != 0 || contest.max != 1 || contest.mark != 1 || contest.blank) {
        reject(reason::limits_unused(method.name));
    }
    if (contest.seats != 1 && !method.has_seats) {
        reject(reason::one_seat_only(method.name, contest.seats));
    }
    if (contest.seats == 0 || contest.seats > options) {
        reject(reason::more_than_options("seats", contest.seats, options));
    }
}

} // namespace ciphertally
