#include "app/model/turnout.hpp"

#include "app/text/reasons/model.hpp"
#include "app/text/words.hpp"

#include <fmt/format.h>

namespace ciphertally {
namespace {

std::uint64_t measure(const TurnoutQuorum& quorum, const Electorate& some) {
    return quorum.by_weight ? some.weight : some.voters;
}

} // namespace

bool Turnout::has_quorum() const {
    return !quorum || measure(*quorum, voted) >= at_least(quorum->share, measure(*quorum, eligible));
}

std::string Turnout::text() const {
    std::string text = fmt::format("{} of {} ({})", with_commas(voted.voters), counted(eligible.voters, "voter"),
                                   percent_text(voted.voters, eligible.voters));
    if (eligible.weight != eligible.voters) {
        text += fmt::format(", with weight {} of {} ({})", with_commas(voted.weight), with_commas(eligible.weight),
                            percent_text(voted.weight, eligible.weight));
    }
    return text;
}

std::optional<Message> Turnout::quorum_standing() const {
    if (!quorum) {
        return std::nullopt;
    }
    const Reason<3>& standing = has_quorum() ? reason::quorum_met : reason::quorum_missed;
    const bool has_weights = eligible.weight != eligible.voters;
    const Reason<1>& amount = quorum->by_weight && has_weights ? reason::so_much_weight : reason::so_many_voters;
    return standing(amount(measure(*quorum, voted)), at_least(quorum->share, measure(*quorum, eligible)),
                    quorum->rule(has_weights));
}

} // namespace ciphertally
