#include "app/model/decision_rules.hpp"

#include "app/model/limits.hpp"
#include "app/text/numbers.hpp"
#include "app/text/reasons/model.hpp"

#include <algorithm>

namespace ciphertally {
namespace {

void require_possible_share(std::uint64_t numerator, std::uint64_t denominator) {
    if (numerator == 0 || numerator > denominator || denominator > limits::denominator) {
        reject(reason::impossible_share(numerator, denominator, limits::denominator));
    }
}

} // namespace

std::uint64_t Motion::needed_of(std::uint64_t votes) const {
    return std::max<std::uint64_t>(inclusive ? at_least(share, votes) : more_than(share, votes), 1);
}

Message Motion::majority() const {
    const std::string part = 2 * share.numerator == share.denominator ? "half" : share_text(share);
    return inclusive ? reason::majority_at_least(part) : reason::majority_more_than(part);
}

Message TurnoutQuorum::rule(bool has_weights) const {
    return by_weight && has_weights ? reason::quorum_of_weight(share_text(share))
                                    : reason::quorum_of_voters(share_text(share));
}

std::string share_text(Share share) {
    return std::to_string(share.numerator) + "/" + std::to_string(share.denominator);
}

Share parse_share(std::string_view text) {
    std::string typed(text);
    std::erase(typed, ' ');
    const auto fraction = parse_fraction(typed.ends_with('%') ? typed.substr(0, typed.size() - 1) + "/100" : typed);
    if (!fraction) {
        reject(reason::share_misspelled(text));
    }
    require_possible_share(fraction->first, fraction->second);
    return {static_cast<std::uint32_t>(fraction->first), static_cast<std::uint32_t>(fraction->second)};
}

void validate(Share share) {
    require_possible_share(share.numerator, share.denominator);
}

void validate(const Motion& motion, std::size_t options) {
    require(motion.in_favour < options && motion.against < options && motion.in_favour != motion.against,
            ErrorCode::invalid_input, reason::motion_without_sides);
    validate(motion.share);
    require(motion.inclusive || motion.share.numerator < motion.share.denominator, ErrorCode::invalid_input,
            reason::more_than_all);
}

} // namespace ciphertally
